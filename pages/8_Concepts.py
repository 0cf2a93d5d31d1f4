"""Which form each country uses for a concept, by the survey and by its tweets."""

import streamlit as st

from isogloss import limits
from isogloss.atlas import distances, surveys
from isogloss.figures.distances import colour_map
from isogloss.lexicon.concepts import SURVEY, bare
from isogloss.widgets import concepts, fetching
from isogloss.widgets import page as pages
from isogloss.widgets.choices import controls, group_choice
from isogloss.widgets.distances import described
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import listing, literal

ALL_FORMS = "All forms"

with pages.page(pages.CONCEPTS, needs=["distances", "word_counts"]) as atlas:
    st.header("Concepts", anchor=False)
    if not surveys.has_survey(atlas):
        st.info("This atlas was built without the survey.")
        st.stop()
    st.caption(
        "Speakers in 21 countries were asked what they call over 900 things. Their answers show "
        "which forms a country knows, and the tweets how much it uses them."
    )
    fetch_place, row = st.container(), controls()
    typed = row.text_input(
        "Search in Spanish or English",
        "straw",
        limits.WORD_CHARACTERS,
        key="search",
        bind="query-params",
        width=260,
    )
    with fetch_place:
        survey = fetching.survey()
    if survey is None:
        layout = distances.layout(atlas, SURVEY)
        with st.columns([6, 5])[0]:
            exhibit(
                colour_map(layout, pages.palette()),
                layout,
                key="survey",
                title="Countries of like colour gave like forms",
                caption=described(atlas, distances.sources(atlas).loc[SURVEY]),
            )
        st.stop()
    if not (found := survey.search(typed)):
        st.warning(literal(f"No concept, form or gloss has “{typed}”. Try its singular."))
        st.stop()
    with row:
        titles = {own: survey.titles[own] for own in found}
        concept = group_choice(f"Concept ({len(found):,} found)", titles, key="concept", width=480)
        forms = survey.of(concept)
        choice = group_choice(
            "Map of", {f: f for f in [ALL_FORMS, *forms.index]}, key="form", width=240
        )
    form = None if choice == ALL_FORMS else choice
    gloss, english = survey.concepts.loc[concept]
    rates = concepts.tweet_rates(atlas, forms.loc[[form]] if form else forms[: concepts.GRID_FORMS])
    reasons = concepts.other_senses(survey, concept, forms, rates)
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        st.markdown(f"*{literal(gloss.partition('::')[0].strip())}*", width="content")
        concepts.rivals_link(forms, "These words in the tweets")
        if form:
            pages.link("Its contexts", pages.CONTEXTS, query=bare(form))
    left, right = st.columns([6, 5], gap="large")
    with left:
        concepts.said_map(atlas, forms, form, f"“{english.lower()}”")
    with right:
        if form:
            concepts.tweeted_map(atlas, rates, form)
        else:
            concepts.said_and_tweeted(atlas, forms, rates, list(reasons))
        if reasons:
            notes = [f"{own} ({reason})" for own, reason in reasons.items()]
            st.markdown(f":orange[**† Other senses are counted too:**] {literal(listing(notes))}.")
