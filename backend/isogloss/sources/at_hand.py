"""Source data that pages show and an atlas may not hold. Each is read once: do not change it."""

from functools import cache, lru_cache

import pandas as pd

from isogloss.sources import download, word_lists
from isogloss.sources.catalogue import SOURCES
from isogloss.vectors.weat import entries

CEREAL, WEAT = "cereal", "ca-weat"


@cache
def _cereal() -> download.Files:
    return download.source_files(SOURCES[CEREAL])


def layout_groups() -> list[str]:
    return list(word_lists.layout_files(_cereal()))


@lru_cache(maxsize=4)
def layout(group: str) -> pd.DataFrame:
    return word_lists.layout(word_lists.layout_files(_cereal())[group])


@cache
def translations() -> pd.Series:
    """By dictionary and English word."""
    pairs = word_lists.dictionaries(_cereal())
    return (pairs["spanish"] + ", ").groupby([pairs["dictionary"], pairs["english"]]).sum().str[:-2]


@cache
def weat_lists() -> dict[str, dict[str, list[str]]]:
    speakers = word_lists.weat_lists(download.source_files(SOURCES[WEAT]))
    return {name: {kind: entries(own[kind]) for kind in own} for name, own in speakers.items()}
