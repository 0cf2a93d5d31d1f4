"""Rates per million, with 95% intervals."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import betaincinv, gammaincinv

from isogloss.lexicon.collections import RANKED

OBSERVED, ZERO, BELOW_CUTOFF, NO_DATA = "observed", "zero", "below cut-off", "no data"
# Half a bin of ranks on the steepest part of Zipf's curve.
_RANK_BIN_FACTOR = 2 ** (1.75 / 8)


def count_interval(count: np.ndarray, spread: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An exact Poisson interval on the independent uses, scaled up to the count.

    >>> [round(float(bound), 2) for bound in count_interval(np.array(10), np.array(10))]
    [4.8, 18.39]
    """
    weight = np.maximum(count, 1) / np.maximum(spread, 1)
    # The quantiles are slow, and most counts are repeats of small ones.
    distinct, places = np.unique(spread, return_inverse=True)
    low = np.where(count > 0, gammaincinv(np.maximum(distinct, 1), 0.025)[places], 0)
    return weight * low, weight * gammaincinv(distinct + 1, 0.975)[places]


def share_interval(hits: np.ndarray, misses: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Clopper and Pearson's. The counts need not be whole."""
    low = np.where(hits > 0, betaincinv(hits, misses + 1, 0.025), 0)
    return low, np.where(misses > 0, betaincinv(hits + 1, misses, 0.975), 1)


def rate_table(words: Sequence[str], counts: pd.DataFrame, groups: pd.DataFrame) -> pd.DataFrame:
    """A row for every word in every group, with its status, rate, low and high.

    `counts` has row and column, which number a word and a group, and count, spread and rank.
    `groups` has tokens, cutoff and basis. A missing count is under the cut-off, and has only an
    upper bound. Missing tokens mean no data.
    """
    rows, columns = np.divmod(np.arange(len(words) * len(groups)), len(groups))
    cells = np.full((3, len(rows)), np.nan)
    places = counts["row"].to_numpy() * len(groups) + counts["column"].to_numpy()
    for cell, name in zip(cells, ("count", "spread", "rank"), strict=True):
        cell[places] = counts[name].to_numpy(float, na_value=np.nan)
    count, spread, rank = cells
    about = {name: own.array.take(columns) for name, own in groups.items()}
    tokens, cutoff = (np.asarray(about[name], float) for name in ("tokens", "cutoff"))

    hidden = np.isnan(count)
    low, high = count_interval(*(np.where(hidden, cutoff - 1, x) for x in (count, spread)))
    blur = np.where(groups["basis"].to_numpy() == RANKED, _RANK_BIN_FACTOR, 1)[columns]
    status = np.select([np.isnan(tokens), hidden, count == 0], [0, 1, 2], 3)
    per_million = 1e6 / tokens
    return pd.DataFrame(
        {
            "word": pd.array(words, "str").take(rows),
            **{name: about[name] for name in ("group_id", "label", "outline")},
            "status": pd.array([NO_DATA, BELOW_CUTOFF, ZERO, OBSERVED], "str").take(status),
            "rate": count * per_million,
            "low": np.where(hidden, 0, low / blur) * per_million,
            "high": high * blur * per_million,
            **{"count": count, "tokens": about["tokens"], "rank": rank, "basis": about["basis"]},
        },
        copy=False,
    )
