"""A concordance, with collocates and rates."""

from functools import partial

import streamlit as st

from isogloss import limits
from isogloss.atlas import catalogue
from isogloss.contexts import concordance, query
from isogloss.corpus.documents import RECENT_YEAR
from isogloss.figures import charts
from isogloss.languages import LANGUAGES, language_name
from isogloss.widgets import fetching
from isogloss.widgets import page as pages
from isogloss.widgets.captions import amount, cited
from isogloss.widgets.choices import controls, group_choice, one_of, some_of
from isogloss.widgets.exhibits import exhibit, listed, table_download
from isogloss.widgets.words import open_word, word_chips

with pages.page(pages.CONTEXTS, needs=["documents", "groups"]) as atlas:
    st.header("Contexts", anchor=False)
    st.caption(
        "Every use of a word or phrase in the corpora, sorted by what stands beside it. Only the "
        "countries with running text are here."
    )
    with controls():
        box = st.container(width=400)
        spoken = sorted(set(catalogue.languages(atlas).values()) & LANGUAGES.keys())
        language = one_of("Language", spoken or ["es"], key="language", shown_as=language_name)
        typed = box.text_input(
            "Word or phrase", "ahorit*", key="query", bind="query-params", help=query.HELP
        )
        order = one_of("Sort by", concordance.ORDERS, key="sort")
        ignores = st.toggle("Ignore accents", key="ignore_accents", bind="query-params")
    if (index := fetching.text_index(atlas)) is None:
        st.stop()

    labels, documents = catalogue.labels(atlas), index.documents
    own = documents[documents["language"] == language]
    with controls():
        countries = {g: labels[g] for g in sorted(own["group_id"].unique(), key=labels.__getitem__)}
        groups = some_of("Countries", countries, key="countries", placeholder="All", width=400)
        kinds = {genre: genre.capitalize() for genre in sorted(own["genre"].unique())}
        genres = some_of("Genres", kinds, key="genres", placeholder="All", width=320)
        decades = [str(int(year)) for year in sorted((own["year"].dropna() // 10 * 10).unique())]
        since = "0"
        if decades:
            options = {decade: decade for decade in decades}
            since = group_choice(
                "Texts from", options, key="since", default=str(RECENT_YEAR), width=120
            )
    chosen = concordance.choose(
        index, language=language, groups=groups, genres=genres, since=int(since)
    )
    found = concordance.search(index, typed, chosen, ignore_accents=ignores)
    size, hits = amount(documents["words"][chosen].sum()), len(found.hits)
    if not hits:
        st.warning(f"No use in these {size} words. Widen the choice, or try a wildcard.")
        st.stop()
    sample = f"; a random {limits.SHOWN_LINES} are shown" if hits > limits.SHOWN_LINES else ""
    st.markdown(f"**{hits:,} use{'s' * (hits > 1)}** in {size} words{sample}.")
    lines = found.lines(limits.SHOWN_LINES, order)
    column = st.column_config.TextColumn
    listed(
        lines.assign(group_id=lines["group_id"].map(labels)).drop(columns="document"),
        most_height=430,
        left=column("Left", width=410, alignment="right"),
        match=column("Match", alignment="center"),
        right=column("Right", width=410),
        group_id=column("Country"),
        genre=column("Genre"),
    )
    table_download(partial(found.lines, limits.SAVED_LINES, order), key="contexts")

    left, right = st.columns([6, 5], gap="large")
    with left:
        rates = found.rates().sort_values("rate", ascending=False)
        shown = rates.assign(label=rates["group_id"].map(labels), series="", value=rates["rate"])
        exhibit(
            charts.dots(
                shown, pages.palette(), x_title="Uses per million words", rangemode="tozero"
            ),
            rates,
            key="context-rates",
            title=f"Rate of “{typed}”",
            caption=f"Lines are 95% intervals over documents, of {size} words in all. Countries "
            "differ in their genres, so choose one to compare them. "
            + cited(documents["source"][chosen].unique()),
        )
    with right:
        st.markdown("**Collocates**")
        reach = int(one_of("Tokens on each side", ["1", "3", "5"], key="reach", default="3"))
        collocates = found.collocates(reach)
        hints = (f"logDice {r.log_dice}; {r.together:,} times" for r in collocates.itertuples())
        word_chips(
            collocates["word"], hints, key="collocates", on_word=partial(open_word, atlas, language)
        )
        st.caption("By logDice, among words beside it in three documents. Click one for its map.")
        table_download(collocates, key="collocates")
