"""Heaps' and Zipf's laws by country, and how many countries share a word."""

import streamlit as st

from isogloss.atlas import tables
from isogloss.evaluation.published import LAWS
from isogloss.figures import charts, style
from isogloss.lexicon.laws import ZIPF_RANKS
from isogloss.widgets import page as pages
from isogloss.widgets.captions import amount, cited
from isogloss.widgets.choices import controls, group_choice, some_of
from isogloss.widgets.exhibits import exhibit, listed

COLUMNS = {
    "label": "Country",
    "tokens": "Tokens",
    "types": "Types",
    "heaps_k": "Heaps K",
    "heaps_exponent": "Heaps exponent",
    "heaps_alpha": "log V / log n",
    "published_alpha": "Published α",
    "zipf_slope": "Zipf slope s",
    "zipf_beta": "1 + 1/s",
    "published_beta": "Published β",
}

with pages.page(pages.LAWS, needs=["law_fits", "law_points", "word_sharing"]) as atlas:
    st.header("Corpus laws", anchor=False)
    st.caption(
        "Heaps' law says how a vocabulary grows with a corpus, and Zipf's how frequency falls with "
        "rank. Countries whose curves lie together have corpora that can be compared."
    )
    fits = tables.by_group(atlas, "law_fits")
    with controls():
        corpus = group_choice("Source", {c: c.capitalize() for c in fits["corpus"]}, key="source")
        fits = fits[fits["corpus"] == corpus].sort_values("label")
        labels = dict(zip(fits["group_id"], fits["label"], strict=True))
        opening = ["es-MX", "es-UY", "es-CU"] if len(labels) > 6 else list(labels)
        groups = some_of(
            "Countries", labels, key=f"in {corpus}", default=opening, max_selections=6, width=640
        )
    points = tables.by_group(atlas, "law_points")
    points = points[(points["corpus"] == corpus) & points["group_id"].isin(groups)]
    cutoff, source = int(fits["cutoff"].iloc[0]), cited(fits["sources"].iloc[0].split())
    sizes = f"{amount(fits['tokens'].min())} to {amount(fits['tokens'].max())} tokens a country."
    seen = f" seen {cutoff} times" * (cutoff > 1)
    laws = {
        "Heaps": ("Tokens", f"Types{seen}", "What a random sample of that size would hold."),
        "Zipf": ("Rank", "Uses per million", "Each rank's rate in the whole sample."),
    }
    for column, (law, (x, y, note)) in zip(st.columns(2, gap="large"), laws.items(), strict=True):
        own = points[points["law"] == law]
        figure = charts.lines(
            own.assign(series=own["label"]),
            pages.palette(),
            x_axis=style.axis(x, type="log", dtick=1),
            y_axis=style.axis(y, type="log", dtick=1),
            mode="lines",
        )
        with column:
            caption = f"{note} {sizes} {source}"
            exhibit(figure, own, key=law.lower(), title=f"{law}: {corpus}", caption=caption)

    st.markdown("**Fits**")
    if corpus.startswith("tweet"):
        fits = fits.join(LAWS, "group_id")
    listed(fits.filter(COLUMNS).rename(columns=COLUMNS), key="fits", most_height=400)
    st.caption(
        f"V = K nᵉ is fitted to the Heaps curve, and s to the first {ZIPF_RANKS:,} ranks. "
        "Published values are from Tellez et al. (2023), who release no fitting code: their α "
        "behaves like log V / log n and their β like 1 + 1/s. The tweet counts lack rare words, so "
        "their log V / log n is lower; the running tweets have them."
    )
    sharing = tables.whole(atlas, "word_sharing").query("corpus == @corpus")
    figure = charts.lines(
        sharing.assign(series="types", x=sharing["groups"], value=sharing["types"]),
        pages.palette(),
        x_axis=style.axis("Countries that have the word", dtick=1),
        y_axis=style.axis("Types (log scale)", type="log"),
    )
    with st.columns(2, gap="large")[0]:
        exhibit(
            figure,
            sharing,
            key="sharing",
            title="Words by the number of countries that share them",
            caption=f"The {sharing['types'].iloc[-1]:,} most widely shared make up "
            f"{sharing['share'].iloc[-1]:.0%} of all uses. A small corpus lacks most rare words. "
            f"{sizes} {source}",
        )
