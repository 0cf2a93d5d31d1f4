"""Choosing a source of distances, and saying what it is."""

import pandas as pd
import streamlit as st

from isogloss.atlas import distances
from isogloss.atlas.folder import Atlas
from isogloss.corpus.documents import RECENT_YEAR
from isogloss.dialectometry.measures import SEMANTIC
from isogloss.lexicon.concepts import SURVEY, bare
from isogloss.widgets.captions import cited, provenance
from isogloss.widgets.choices import group_choice
from isogloss.widgets.page import CONCEPTS, EMBEDDINGS, open_view
from isogloss.widgets.words import open_word


def source_choice(
    atlas: Atlas, *, default: str = "", title: str = "Source", key: str = "source"
) -> pd.Series:
    """A row of the atlas's distance sources."""
    sources = distances.sources(atlas)
    names = {name: name.capitalize() for name in sources["name"]}
    own = sources[sources["name"] == group_choice(title, names, key=key, default=default)]
    if len(own) == 1:
        return own.iloc[0]
    decades = {str(int(year)): recipe for recipe, year in own["since"].items()}
    first = min(decades, key=lambda year: abs(int(year) - RECENT_YEAR))
    options = list(decades)
    decade = st.selectbox(
        "Texts from",
        options,
        options.index(first),
        key=f"{key}_from",
        bind="query-params",
        width=110,
    )
    return own.loc[decades[decade]]


def credit(atlas: Atlas, source: pd.Series) -> str:
    if len(samples := distances.samples(atlas, source["recipe"])):
        return provenance(samples)
    return cited(source["sources"].split())


def described(atlas: Atlas, source: pd.Series) -> str:
    doubt = "CEREAL's authors doubt Chile's entries. " * (source["recipe"] == SURVEY)
    return f"{source['method']} {doubt}{credit(atlas, source)}"


def open_defining(atlas: Atlas, source: pd.Series, word: str) -> None:
    """A form of the survey opens its concept, a meaning its neighbours, and a word its map."""
    if source["recipe"] == SURVEY:
        open_view(CONCEPTS, search=bare(word))
    elif source["name"].startswith(SEMANTIC):
        open_view(EMBEDDINGS, word=word)
    else:
        open_word(atlas, distances.layout(atlas, source["recipe"])["language"].iloc[0], word)
