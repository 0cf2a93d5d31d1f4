"""Scoring translations against dictionaries. A dictionary has the columns english and spanish."""

from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd

from isogloss.lexicon.rates import share_interval
from isogloss.vectors.space import Space

VECMAP, RANKER = "VecMap", "Isogloss"
HIT, ELSEWHERE, MISS, UNCOVERED = "hit", "another country's", "miss", "not covered"
# By the order of its English words, as MUSE's own split has it.
_GENERAL_TEST = slice(5000, 6500)


def general_split(
    general: pd.DataFrame, tested: Collection[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A general dictionary's seed and its test pairs, both less the words tested elsewhere."""
    is_test = general["english"].isin(general["english"].unique()[_GENERAL_TEST])
    is_free = ~general["english"].isin(tested)
    return general[is_free & ~is_test], general[is_free & is_test].assign(dictionary="general")


def outcomes(answers: Mapping[str, str], space: Space, dictionaries: pd.DataFrame) -> pd.DataFrame:
    """A row for each dictionary and English word, with the answer and what came of it.

    A word is covered if it has an answer and the space has one of its translations.
    """
    spelt = dictionaries["spanish"].map(space.spelt)
    rows = dictionaries.assign(answer=dictionaries["english"].map(answers).astype("str"))
    rows = rows.assign(is_known=[word in space for word in spelt], is_hit=spelt == rows["answer"])
    table = rows.groupby(["dictionary", "english"], as_index=False).agg(
        answer=("answer", "first"), is_known=("is_known", "any"), is_hit=("is_hit", "any")
    )
    is_hit, is_covered = table.pop("is_hit"), table.pop("is_known") & table["answer"].notna()
    is_anywhere = is_hit.groupby(table["english"]).transform("any")
    conditions = [~is_covered, is_hit, is_anywhere]
    return table.assign(outcome=np.select(conditions, [UNCOVERED, HIT, ELSEWHERE], MISS))


def sizes(dictionaries: pd.DataFrame) -> pd.DataFrame:
    """Fertility, the Spanish words for each English one, raises every score against it."""
    table = dictionaries.groupby("dictionary", as_index=False).agg(
        words=("english", "nunique"), pairs=("english", "size")
    )
    return table.assign(fertility=(table["pairs"] / table["words"]).round(2))


def accuracies(counts: pd.DataFrame) -> pd.DataFrame:
    """Adds accuracy, low, high and coverage, in percent, to rows of hits, covered and words."""
    hits, covered = counts["hits"].to_numpy(float), counts["covered"].to_numpy(float)
    low, high = share_interval(hits, covered - hits)
    shares = {"accuracy": hits / np.where(covered, covered, np.nan), "low": low, "high": high}
    shares["coverage"] = covered / counts["words"].to_numpy()
    return counts.assign(**{name: (100 * own).round(1) for name, own in shares.items()})
