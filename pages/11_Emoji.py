"""Each country's commonest emoji, and its most distinctive."""

from functools import partial

import streamlit as st

from isogloss.atlas import tables
from isogloss.figures import charts
from isogloss.lexicon.emoji import RANKED, named, shown
from isogloss.lexicon.rates import count_interval
from isogloss.widgets import page as pages
from isogloss.widgets.captions import amount, cited
from isogloss.widgets.choices import group_choice
from isogloss.widgets.exhibits import exhibit, listed, table_download
from isogloss.widgets.words import open_word, word_chips

with pages.page(pages.EMOJI, needs=["emoji"]) as atlas:
    st.header("Emoji", anchor=False)
    st.caption(
        "Emoji are counted by code point, as in the paper, so skin tones, joiners and the letters "
        "of flags rank on their own. Click one to see its map."
    )
    rows = tables.by_group(atlas, "emoji").sort_values(["label", "rank"])
    labels = dict(zip(rows["group_id"], rows["label"], strict=True))
    group = group_choice("Country", labels, key="country", default="es-MX")
    own, on_word = rows[rows["group_id"] == group], partial(open_word, atlas, "es")
    top = own[own["rank"] <= RANKED]
    total = top["messages"].sum() / top["share"].sum()
    left, right = st.columns([6, 5], gap="large")
    with left:
        first = top[:20]
        low, high = count_interval(*[first["messages"].to_numpy()] * 2)
        points = first.assign(
            label=first["emoji"].map(named),
            series="",
            value=first["share"],
            low=low / total,
            high=high / total,
        )
        exhibit(
            charts.dots(
                points,
                pages.palette(),
                x_title="Share of emoji",
                tickformat=".0%",
                rangemode="tozero",
            ),
            top,
            key="emoji",
            title=f"The commonest emoji in {labels[group]}",
            caption=f"Of {amount(total)} uses, one a message. Lines are 95% intervals. "
            + cited(atlas.manifest.artefacts["emoji"].sources),
        )
    with right:
        st.markdown("**Commonest**")
        hints = (f"{share:.1%} of emoji" for share in top["share"])
        word_chips(top["emoji"], hints, key="commonest", on_word=on_word, shown_as=shown)
        st.markdown("**Most distinctive**")
        distinctive = own.dropna(subset="strength").nlargest(RANKED, "strength")
        hints = (f"{ratio:g} times its share elsewhere" for ratio in distinctive["ratio"])
        word_chips(distinctive["emoji"], hints, key="distinctive", on_word=on_word, shown_as=shown)
        st.caption(
            "Against the mean of the other countries, by frequency and lopsidedness together."
        )
        table_download(distinctive, key="distinctive-emoji")
    st.subheader("Every country's ranking", anchor=False)
    ranking = rows[rows["rank"] <= RANKED].groupby("label")["emoji"]
    table = ranking.agg(lambda own: "  ".join(map(shown, own))).reset_index()
    listed(
        table.set_axis(["Country", "Emoji, commonest first"], axis=1),
        key="rankings",
        most_height=900,
    )
