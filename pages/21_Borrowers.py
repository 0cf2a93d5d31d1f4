"""How much each country borrows, and which words."""

import streamlit as st

from isogloss.atlas import catalogue, tables, words
from isogloss.atlas.borrowings import COUNTING
from isogloss.borrowings import rates
from isogloss.borrowings.spans import ENGLISH, OTHER
from isogloss.figures import charts, maps, shaded
from isogloss.languages.spanish_borrowings import ADAPTED
from isogloss.widgets import page as pages
from isogloss.widgets.borrowings import guidelines, reliability
from isogloss.widgets.captions import amount, cited
from isogloss.widgets.choices import controls, group_choice, one_of, some_of
from isogloss.widgets.exhibits import exhibit, table_download
from isogloss.widgets.page import literal
from isogloss.widgets.words import open_phrase, open_word, word_chips

KINDS = {"From English": [ENGLISH], "From other languages": [OTHER], "All": [ENGLISH, OTHER]}
LISTED, OFFERED = 24, 1000
# Fixed, so that a difference inside the intervals does not get the whole range of colours.
EDGES = (5, 10, 20, 40, 80)


def beside_adapted(word: str) -> str:
    return f"{word} · {ADAPTED[word]}" if ADAPTED.get(word) in in_use else word


def open_borrowing(word: str) -> None:
    if word in ADAPTED:
        open_word(atlas, "es", f"{word}, {ADAPTED[word]}")
    else:
        open_phrase(atlas, "es", word)


def choose(group: str) -> None:
    if group in labels:
        st.session_state["country"] = group


with pages.page(pages.BORROWERS, needs=["borrowers", "borrowing_uses"]) as atlas:
    st.header("Who borrows", anchor=False)
    st.caption(
        "Borrowings per 10,000 words, by a tagger that learnt from news and tweets, with English "
        "sentences left out. Compare countries within a genre, and leave out any word that you "
        "would not count."
    )
    writers, uses = tables.whole(atlas, "borrowers"), tables.whole(atlas, "borrowing_uses")
    with controls():
        sizes = writers.groupby("genre").agg({"group_id": "nunique", "words": "sum"})
        genres = sizes.sort_values("words", ascending=False).index
        compared = genres[sizes["group_id"][genres] > 1].tolist()
        genre = one_of("Genre", compared or genres.tolist(), key="genre")
        kinds = KINDS[one_of("Borrowings", list(KINDS), key="kind")]
        offered = uses["word"][uses["word"] != rates.RARE].value_counts().index[:OFFERED]
        left_out = some_of("Leave out", {w: w for w in offered}, key="without", width=330)
    writers, uses = writers[writers["genre"] == genre], uses[uses["label"].isin(kinds)]
    table = rates.rates(writers, uses, left_out).merge(catalogue.groups(atlas))
    table = table.sort_values("rate", ascending=False).drop(columns=["language", "is_variety"])
    labels = dict(zip(table["group_id"], table["label"], strict=True))
    caption = " ".join(
        [
            f"{amount(table['words'].min())} to {amount(table['words'].max())} words each.",
            f"Without {pages.listing(left_out)}." * bool(left_out),
            *(reliability(atlas, COUNTING, on_tweets=own) for own in (True, False)),
            cited(catalogue.genre_sources(atlas, "es", genre)),
        ]
    )
    left, right = st.columns([6, 5], gap="large")
    title = f"Borrowings per 10,000 words of {genre}"
    if maps.can_map(table):
        notes = [f"{r.rate:g} ({r.low:g} to {r.high:g})" for r in table.itertuples()]
        with left:
            rows = table.assign(value=table["rate"], note=notes)
            figure = shaded.value_map(rows, EDGES, pages.palette(), title="Per 10,000")
            exhibit(
                figure, table, key="borrowing-map", title=title, caption=caption, on_click=choose
            )
            guidelines()
    with right:
        exhibit(
            charts.dots(
                table.assign(series="", value=table["rate"]),
                pages.palette(),
                x_title="Per 10,000 words",
                rangemode="tozero",
            ),
            table,
            key="borrowing-rates",
            title=title,
            caption=f"Lines are 95% intervals by author. {caption}",
        )
        group = group_choice("The borrowings of", labels, key="country", default="es-MX")
        own = rates.word_table(writers, uses[~uses["word"].isin(left_out)], group)
        own["adapted"] = own["word"].map(ADAPTED)
        in_use = words.used_in(atlas, group, tuple(ADAPTED.values()))
        distinctive = own[own["lift"] > 1].sort_values("lift", ascending=False)
        for key, name, shown in (
            ("common", "Commonest", own),
            ("distinctive", "Most distinctive", distinctive),
        ):
            st.markdown(f"**{name} in {literal(labels[group])}**" + ": none" * shown.empty)
            word_chips(
                shown["word"][:LISTED],
                (
                    f"{r.rate:.2f} per 10,000, against {r.rate_elsewhere:.2f} elsewhere"
                    for r in shown.itertuples()
                ),
                key=key,
                on_word=open_borrowing,
                shown_as=beside_adapted,
            )
        st.caption(
            "An adapted spelling follows where the country uses one. Click a word for its map, "
            "beside that spelling, and its contexts."
        )
        table_download(own, key="borrowed-words")
