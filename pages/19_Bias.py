"""CA-WEAT: associations in each space, measured with speakers' own words or the visitor's."""

import streamlit as st

from isogloss.atlas import vectors
from isogloss.vectors.space import POOLED
from isogloss.vectors.weat import TESTS
from isogloss.widgets import bias
from isogloss.widgets import page as pages
from isogloss.widgets.choices import controls, group_choice, one_of

VIEWS = {"Speakers' lists": bias.speakers, "Your own lists": bias.own_lists}

with pages.page(pages.BIAS, needs=["spaces", "weat"]) as atlas:
    st.header("Bias in embeddings", anchor=False)
    st.caption(
        "The effect is positive if the first kind of thing lies nearer pleasant words than the "
        "second does, and is at most 2. It depends on whose words are used, so each speaker's "
        "lists get a score; unknown words are left out, and listed."
    )
    with controls():
        view = one_of("View", list(VIEWS), key="view")
        test = one_of("Test", list(TESTS), key="test")
        space = group_choice(
            "Vectors of", vectors.labels(atlas), key="vectors", default=POOLED, width=240
        )
    VIEWS[view](atlas, space, test)
