"""The survey behind an atlas. Its forms are source data, so they are read from the source."""

from functools import cache

from isogloss.atlas.folder import Atlas
from isogloss.lexicon.concepts import Survey, from_rows
from isogloss.sources import download, word_lists
from isogloss.sources.catalogue import SOURCES

VARILEX = SOURCES["varilex"]


def has_survey(atlas: Atlas) -> bool:
    return atlas.has("distances") and VARILEX.name in atlas.manifest.artefacts["distances"].sources


def is_at_hand() -> bool:
    return download.is_at_hand(VARILEX)


@cache
def survey() -> Survey:
    """Downloads it if need be."""
    return from_rows(word_lists.survey(download.source_files(VARILEX)))
