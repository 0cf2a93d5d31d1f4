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
    independent = np.maximum(spread, 1)
    weight = np.maximum(count, 1) / independent
    low = np.where(count > 0, gammaincinv(independent, 0.025), 0)
    return weight * low, weight * gammaincinv(spread + 1, 0.975)


def share_interval(hits: np.ndarray, misses: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Clopper and Pearson's. The counts need not be whole."""
    low = np.where(hits > 0, betaincinv(hits, misses + 1, 0.025), 0)
    return low, np.where(misses > 0, betaincinv(hits + 1, misses, 0.975), 1)


def with_rates(counts: pd.DataFrame) -> pd.DataFrame:
    """Adds status, rate, low and high to rows of count, spread, tokens, cutoff and basis.

    A missing count is under the cut-off, and has only an upper bound. Missing tokens mean no data.
    """
    count, spread, tokens, cutoff = (
        counts[column].to_numpy(float, na_value=np.nan)
        for column in ("count", "spread", "tokens", "cutoff")
    )
    hidden = np.isnan(count)
    low, high = count_interval(*(np.where(hidden, cutoff - 1, x) for x in (count, spread)))
    blur = np.where(counts["basis"].eq(RANKED), _RANK_BIN_FACTOR, 1)
    conditions = [np.isnan(tokens), hidden, count == 0]
    per_million = 1e6 / tokens
    return counts.assign(
        status=np.select(conditions, [NO_DATA, BELOW_CUTOFF, ZERO], OBSERVED),
        rate=count * per_million,
        low=np.where(hidden, 0, low / blur) * per_million,
        high=high * blur * per_million,
    )


def rate_table(
    words: Sequence[str], counts: pd.DataFrame, samples: pd.DataFrame, groups: pd.DataFrame
) -> pd.DataFrame:
    """A row for every word in every group, sampled or not."""
    grid = pd.DataFrame({"word": pd.Series(words, dtype="str")}).merge(groups, how="cross")
    rows = grid.merge(samples, on="group_id", how="left")
    return with_rates(rows.merge(counts, on=["word", "group_id"], how="left"))
