"""The one button that fetches what a view needs of its sources."""

import streamlit as st

from isogloss.atlas import surveys
from isogloss.atlas.folder import Atlas
from isogloss.contexts import store
from isogloss.contexts.index import Index
from isogloss.lexicon.concepts import Survey


def text_index(atlas: Atlas) -> Index | None:
    if store.is_built(atlas):
        return store.open_index(atlas)
    if not (sources := store.text_sources(atlas)):
        st.info("This atlas's texts cannot be downloaded, so it has no contexts.")
        return None
    place = st.empty()
    with place.container():
        st.markdown(
            "The atlas holds no source text. Fetching the corpora from GitHub and indexing them "
            "takes about a minute and 400 MB of disk, once. Some come in larger archives."
        )
        megabytes = sum(source.megabytes for source in sources)
        if not st.button(f"Fetch the texts ({megabytes} MB)", type="primary", key="fetch"):
            return None
    index = store.open_index(atlas, lambda done, step: place.progress(done, step))
    place.empty()
    return index


def survey() -> Survey | None:
    if not surveys.is_at_hand():
        place = st.empty()
        with place.container():
            st.markdown("The atlas holds what was computed from the survey, and not its forms.")
            label = f"Fetch the survey ({surveys.VARILEX.megabytes} MB)"
            if not st.button(label, type="primary", key="fetch"):
                return None
        place.progress(0.1, "Getting the survey from GitHub")
        surveys.survey()
        place.empty()
    return surveys.survey()
