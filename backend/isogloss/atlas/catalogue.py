"""Queries about an atlas's groups and samples. They are small, and kept: do not change a result."""

from functools import lru_cache

import pandas as pd

from isogloss.atlas.folder import Atlas
from isogloss.corpus.documents import TEST
from isogloss.lexicon.collections import ESTIMATED


@lru_cache(maxsize=4)
def groups(atlas: Atlas) -> pd.DataFrame:
    return atlas.query("SELECT id AS group_id, label, language, outline, is_variety FROM groups")


@lru_cache(maxsize=4)
def labels(atlas: Atlas) -> dict[str, str]:
    return groups(atlas).set_index("group_id")["label"].to_dict()


@lru_cache(maxsize=4)
def languages(atlas: Atlas) -> dict[str, str]:
    """Each group's language."""
    return groups(atlas).set_index("group_id")["language"].to_dict()


@lru_cache(maxsize=8)
def language_sources(atlas: Atlas, language: str) -> list[str]:
    sql = "SELECT DISTINCT source FROM documents WHERE language = ? ORDER BY source"
    return atlas.query(sql, [language])["source"].tolist()


@lru_cache(maxsize=8)
def genre_sources(atlas: Atlas, language: str, genre: str) -> list[str]:
    sql = "SELECT DISTINCT source FROM documents WHERE language = ? AND genre = ? ORDER BY source"
    return atlas.query(sql, [language, genre])["source"].tolist()


@lru_cache(maxsize=4)
def samples(atlas: Atlas) -> pd.DataFrame:
    """Each collection's groups. An estimated one has a star after its label."""
    return atlas.query(
        """
        SELECT samples.*, language, label || if(basis = ?, '*', '') AS label
        FROM samples JOIN groups ON id = group_id
        ORDER BY samples.rowid
        """,
        [ESTIMATED],
    )


def collection_samples(atlas: Atlas, collection: str) -> pd.DataFrame:
    return samples(atlas)[samples(atlas)["collection"] == collection]


@lru_cache(maxsize=4)
def collection_languages(atlas: Atlas) -> dict[str, str]:
    return dict(zip(samples(atlas)["collection"], samples(atlas)["language"], strict=True))


@lru_cache(maxsize=4)
def tested_groups(atlas: Atlas) -> frozenset[str]:
    sql = "SELECT DISTINCT group_id FROM documents WHERE split = ? AND group_id IS NOT NULL"
    return frozenset(atlas.query(sql, [TEST])["group_id"])
