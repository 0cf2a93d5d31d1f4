"""Queries about distances between groups. Results are kept: do not change them."""

from functools import lru_cache

import pandas as pd

from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas
from isogloss.lexicon.collections import TWEETS


@lru_cache(maxsize=4)
def recipes(atlas: Atlas) -> list[str]:
    return atlas.query("SELECT DISTINCT recipe FROM layouts ORDER BY recipe DESC")[
        "recipe"
    ].tolist()


@lru_cache(maxsize=16)
def layout(atlas: Atlas, recipe: str) -> pd.DataFrame:
    sql = "SELECT layouts.*, outline FROM layouts JOIN groups ON id = group_id WHERE recipe = ?"
    labels = catalogue.collection_samples(atlas, TWEETS)[["group_id", "label"]]
    return atlas.query(sql, [recipe]).merge(labels).sort_values("label", ignore_index=True)


@lru_cache(maxsize=16)
def matrix(atlas: Atlas, recipe: str) -> pd.DataFrame:
    pairs = atlas.query("FROM distances WHERE recipe = ?", [recipe])
    return pairs.pivot(index="group_id", columns="other_id", values="distance")


def parting_words(atlas: Atlas, recipe: str, first: str, second: str) -> pd.DataFrame:
    sql = """
        SELECT group_id, word, share FROM parting_words
        WHERE recipe = $1 AND group_id IN ($2, $3) AND other_id IN ($2, $3) ORDER BY share DESC
    """
    return atlas.query(sql, [recipe, first, second])
