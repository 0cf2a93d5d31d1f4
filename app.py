"""The home page."""

import streamlit as st

from isogloss.atlas import distances
from isogloss.figures.distances import colour_map
from isogloss.figures.maps import can_map
from isogloss.widgets import page as pages
from isogloss.widgets.distances import credit
from isogloss.widgets.exhibits import exhibit

TASKS = {
    pages.IDENTIFY: "Paste a text. See where it is from, how sure that is, and which words say so.",
    pages.WORDS: "*Elote*, *choclo* or *mazorca*? See who says which, and how often.",
    pages.VARIETIES: "See which countries write alike, and the words that part any two of them.",
    pages.CONCEPTS: "Start from a thing, and see what speakers in 21 countries call it.",
    pages.GRAMMAR: "*Tenés* or *tienes*? Map the grammar that marks a variety.",
}

with pages.page(pages.HOME) as atlas:
    introduction, picture = st.columns([5, 6], gap="large")
    with introduction:
        st.title("Where is this Spanish or Portuguese from?", anchor=False)
        st.markdown(
            "Isogloss is an atlas of the national varieties of both languages. Start from a text, "
            "click any word in it, and follow that word to its map."
        )
        for script, summary in TASKS.items():
            with st.container(border=True, gap="xsmall"):
                st.page_link(script, label=f"**{pages.TITLES[script]}** →")
                st.markdown(summary)

    if atlas.has("layouts"):
        source = distances.sources(atlas).iloc[0]
        layout = distances.layout(atlas, source["recipe"])
    if atlas.has("layouts") and can_map(layout):
        with picture:
            exhibit(
                colour_map(layout, pages.palette()),
                layout,
                key="overview",
                title="Countries of like colour use like words",
                caption="Colours are a three-dimensional UMAP of lexical distance, and show "
                "neighbourhood, not amount. " + credit(atlas, source),
            )
