"""A word's neighbours in each country, and the words whose meanings differ most."""

import streamlit as st

from isogloss.widgets import embeddings
from isogloss.widgets import page as pages
from isogloss.widgets.choices import controls, one_of

NEIGHBOURS, SHIFTS, PUBLISHED = "Neighbours", "Meanings that differ", "Published t-SNE"
VIEWS = {
    NEIGHBOURS: (
        embeddings.neighbours,
        "Words are neighbours if they keep the same company. One is shared if another chosen "
        "country has it among its fifty nearest; click any word to move to it.",
    ),
    SHIFTS: (
        embeddings.shifts,
        "These words keep other company in the two countries, by more than between two halves of "
        "one. That may be another meaning, or only another topic: check the neighbours.",
    ),
    PUBLISHED: (
        embeddings.published_layouts,
        "CEREAL's authors laid out each country's web vocabulary so that like words fall together. "
        "Only nearness means anything; click a word to move to it.",
    ),
}

with pages.page(pages.EMBEDDINGS, needs=["spaces"]) as atlas:
    st.header("Compare embeddings", anchor=False)
    note, row = st.empty(), controls()
    with row:
        offered = [name for name in VIEWS if name != SHIFTS or atlas.has("shifts")]
        draw, how_to_read = VIEWS[one_of("View", offered, key="view")]
    note.caption(how_to_read)
    draw(atlas, row)
