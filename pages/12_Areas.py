"""Dialect areas from any source, and how well two sources agree."""

import streamlit as st

from isogloss.widgets import areas
from isogloss.widgets import page as pages
from isogloss.widgets.choices import controls, one_of
from isogloss.widgets.distances import source_choice

VIEWS = {
    "Areas": "The tree joins the nearest countries first, and cutting it gives the areas. A number "
    "on a branch is how often, in percent, it survives drawing the words or concepts again.",
    "Agreement": "Each point is a pair of countries. Two sources that see the same dialects put "
    "the pairs in the same order.",
}

with pages.page(pages.AREAS, needs=["trees", "area_words"]) as atlas:
    st.header("Dialect areas", anchor=False)
    row = controls()
    with row:
        view = one_of("View", list(VIEWS), key="view")
        source = source_choice(atlas, default="survey")
    st.caption(VIEWS[view])
    (areas.partition if view == "Areas" else areas.agreement)(atlas, source, row)
