"""Where a word, or each of several rivals, is used."""

import streamlit as st

from isogloss.atlas import catalogue, contexts, words
from isogloss.figures import maps
from isogloss.figures import words as figures
from isogloss.languages import LANGUAGES
from isogloss.lexicon.rivals import leaders, parse_words
from isogloss.widgets import page as pages
from isogloss.widgets.captions import AUTOMATIC, collection_label, larger_sources, provenance
from isogloss.widgets.choices import group_choice
from isogloss.widgets.concepts import word_links
from isogloss.widgets.exhibits import exhibit, table_download
from isogloss.widgets.page import listing, literal
from isogloss.widgets.words import distinctive_chips

LEADER = "Leading word"
SENSES = "All senses of a word are counted."
EXAMPLES = [example for language in LANGUAGES.values() for example in language.example_rivals]


def choose_country(group: str) -> None:
    if group in countries:
        st.session_state["country"] = group


def map_word(word: str) -> None:
    st.session_state["words"] = word


def retype(widget: str) -> None:
    st.session_state["words"], st.session_state[widget] = st.session_state[widget], None
    st.session_state["source"] = AUTOMATIC


def correct(wrong: str, right: str) -> None:
    st.session_state["words"] = ", ".join(right if word == wrong else word for word in asked)


with pages.page(pages.WORDS, needs=["word_counts", "samples", "distinctive_words"]) as atlas:
    st.header("Map a word", anchor=False)
    sources = {collection_label(atlas, c): c for c in catalogue.collection_languages(atlas)}
    box, source_place, example_place = st.columns([5, 3, 3], vertical_alignment="bottom")
    opening = words.opening_words(atlas, EXAMPLES[0])
    typed = box.text_input(
        "A word, or rivals with commas between", opening, key="words", bind="query-params"
    )
    source = source_place.selectbox(
        "Source", [AUTOMATIC, *sources], key="source", bind="query-params"
    )
    example_place.selectbox(
        "Example",
        EXAMPLES,
        index=None,
        placeholder="Or try an example",
        key="example_words",
        on_change=retype,
        args=("example_words",),
        label_visibility="collapsed",
    )

    asked = parse_words(typed)
    collection = sources.get(source) or words.best_collection(atlas, asked)
    source = collection_label(atlas, collection)
    samples = catalogue.collection_samples(atlas, collection).sort_values("label")
    countries = dict(zip(samples["group_id"], samples["label"], strict=True))
    rates = words.rates(atlas, collection, asked)
    known = rates["word"].unique().tolist()

    notes = st.container(gap="xsmall")
    for word in asked:
        if word not in known:
            elsewhere = [collection_label(atlas, c) for c in words.collections_with(atlas, word)]
            remedy = f"It is in {listing(elsewhere)}." if elsewhere else "Check its spelling."
            notes.warning(literal(f"“{word}” is unknown or too rare in {source}. {remedy}"))
            with notes.container(horizontal=True, vertical_alignment="center"):
                for index, near in enumerate(words.suggestions(atlas, collection, word)):
                    key = f"suggestion_{asked.index(word)}_{index}"
                    st.button(f"Try *{literal(near)}*", key, on_click=correct, args=(word, near))
        elif merged := words.merged_spellings(atlas, collection, word):
            notes.info(
                f"Tweets were counted without accents or ñ, so *{literal(word)}* includes "
                f"*{literal(listing(merged))}*. The other sources keep them apart."
            )

    for word in known[:1]:
        language = catalogue.collection_languages(atlas)[collection]
        word_links(atlas, word, language, has_contexts=bool(contexts.text_sources(atlas)))

    shown, has_map = "".join(known[:1]), bool(known) and maps.can_map(rates)
    if has_map and len(known) > 1:
        shown = st.segmented_control(
            "Map of",
            [LEADER, *known],
            default=LEADER,
            required=True,
            format_func=literal,
            key="map",
            bind="query-params",
            label_visibility="collapsed",
        )
        shown = shown or LEADER
    if hint := larger_sources(atlas, rates):
        st.caption(literal(hint))
    left, right = st.columns([6, 5], gap="large")
    st.subheader("Most distinctive words", anchor=False)
    group = group_choice("Choose here, or click the map", countries, key="country", default="es-MX")

    palette, credit = pages.palette(), provenance(samples)
    if has_map:
        if shown == LEADER:
            figure, table = figures.leader_map(rates, palette, selected=group), leaders(rates)
            title = f"{source}: the leading word"
            caption = f"A word leads where its 95% interval clears the others'. {SENSES} {credit}"
        else:
            table = rates[rates["word"] == shown]
            figure, title = figures.rate_map(table, palette, selected=group), f"{source}: “{shown}”"
            caption = f"Darker countries use the word more. {SENSES} {credit}"
        with left:
            exhibit(
                figure, table, key="word-map", title=title, caption=caption, on_click=choose_country
            )
    if known:
        with right if has_map else left:
            exhibit(
                figures.interval_plot(rates, palette),
                rates,
                key="word-rates",
                title=f"{source}: rates of {listing([f'“{word}”' for word in known])}",
                caption=f"Lines are 95% intervals, and open marks upper bounds. {credit}",
            )

    distinctive = words.distinctive_words(atlas, collection, group)
    for column, is_name in zip(st.columns([6, 5], gap="large"), (False, True), strict=True):
        with column:
            st.markdown("**Names**" if is_name else "**Words**")
            own = distinctive[distinctive["is_name"] == is_name]
            if own.empty:
                st.caption("None stands out in a sample of this size.")
            else:
                distinctive_chips(own, key=f"distinctive_{is_name}", on_word=map_word)
    st.caption(
        literal(
            f"In {source}, {countries[group]} uses these at least twice as often as the rest. They "
            "are ordered by frequency and lopsidedness together; click one to see its map."
        )
    )
    table_download(distinctive, key="distinctive-words")
