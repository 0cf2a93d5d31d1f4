"""The one button that fetches what a view needs of its sources."""

import streamlit as st

from isogloss.atlas import contexts, surveys
from isogloss.atlas.folder import Atlas
from isogloss.contexts.index import Index
from isogloss.lexicon.concepts import Survey
from isogloss.sources import download
from isogloss.sources.catalogue import SOURCES


def text_index(atlas: Atlas) -> Index | None:
    if contexts.is_built(atlas):
        return contexts.open_index(atlas)
    if not (sources := contexts.text_sources(atlas)):
        st.info(contexts.NO_TEXTS)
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
    index = contexts.open_index(atlas, lambda done, step: place.progress(done, step))
    place.empty()
    return index


def is_fetched(name: str, what: str) -> bool:
    """`what` is the part of the source that a view needs, and that the atlas may not hold."""
    if not download.is_at_hand(source := SOURCES[name]):
        place = st.empty()
        with place.container():
            st.markdown(f"The atlas holds only what was computed from {what}.")
            if not st.button(f"Fetch {what} ({source.megabytes} MB)", type="primary", key="fetch"):
                return False
        place.progress(0.1, f"Getting {what} from GitHub")
        download.source_files(source)
        place.empty()
    return True


def survey() -> Survey | None:
    return surveys.survey() if is_fetched(surveys.VARILEX.name, "the survey") else None
