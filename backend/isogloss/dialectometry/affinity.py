"""Lexical affinity: the cosine distance between countries' word counts (Tellez et al. 2023)."""

from collections.abc import Callable
from itertools import permutations

import numpy as np
import pandas as pd

DROPPED_TOP_WORDS = 100
MINIMUM_OCCURRENCES = 10
PARTING_WORDS = 12


def all_words(counts: pd.DataFrame) -> pd.DataFrame:
    """The paper's recipe: raw message counts, which the hundred commonest tokens dominate."""
    return counts.assign(value=counts["messages"])


def without_top_words(counts: pd.DataFrame) -> pd.DataFrame:
    """The authors' earlier recipe: occurrences, less each country's top 100 and its rare words."""
    rank = counts.groupby("group_id")["count"].rank(ascending=False, method="first")
    kept = counts[(rank > DROPPED_TOP_WORDS) & (counts["count"] >= MINIMUM_OCCURRENCES)]
    return kept.assign(value=kept["count"])


RECIPES: dict[str, Callable[[pd.DataFrame], pd.DataFrame]] = {
    "all words": all_words,
    "without top 100": without_top_words,
}


def unit_vectors(values: pd.DataFrame) -> pd.DataFrame:
    """Words by groups, from rows of word, group_id and value."""
    vectors = values.pivot(index="word", columns="group_id", values="value").fillna(0).astype(float)
    return vectors / np.linalg.norm(vectors, axis=0)


def distance_matrix(vectors: pd.DataFrame) -> pd.DataFrame:
    distances = (1 - vectors.T @ vectors).clip(lower=0)
    return distances.mask(np.eye(len(distances), dtype=bool), 0)


def sampling_noise(values: pd.DataFrame) -> pd.Series:
    """The distance that Poisson noise alone puts between each group and its true vector.

    A pair's floor is the sum of the two. Real words come in bursts, so this is the least it can be.
    """
    squares = (values["value"].astype(float) ** 2).groupby(values["group_id"]).sum()
    return values.groupby("group_id")["value"].sum() / squares / 2


def parting_words(vectors: pd.DataFrame, publishable: pd.Series) -> pd.DataFrame:
    """For each ordered pair, the words commoner in the first that add most to their distance.

    The distance between unit vectors is half their squared difference, so `share` is exact.
    """
    weighty = vectors[(vectors.max(axis=1) > 1e-4) & vectors.index.isin(publishable)]
    weighty = weighty[weighty.index.map(str.isprintable).to_numpy(bool)]
    distances = distance_matrix(vectors)
    tables = []
    for first, second in permutations(vectors.columns, 2):
        gaps = (weighty[first] - weighty[second]).nlargest(PARTING_WORDS)
        shares = gaps[gaps > 0] ** 2 / 2 / distances.loc[first, second]
        table = {"group_id": first, "other_id": second, "word": shares.index, "share": shares}
        tables.append(pd.DataFrame(table))
    return pd.concat(tables, ignore_index=True).round(4)
