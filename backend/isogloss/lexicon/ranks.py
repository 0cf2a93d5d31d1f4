"""Counts inferred from frequency ranks, which is all that CEREAL's layouts give."""

import numpy as np
import pandas as pd

# CEREAL's vectors keep the words with at least this count, so a list's last word has it.
MINIMUM_COUNT = 20
BINS_PER_DOUBLING = 4


def zipf_weight(rank: np.ndarray) -> np.ndarray:
    """Zipf's law with the steeper tail of large corpora: slope 1, then 1.75 past rank 9,000."""
    return 1 / ((rank + 2.7) * (1 + rank / 9000) ** 0.75)


def inferred_counts(ranks: np.ndarray, last_ranks: np.ndarray) -> np.ndarray:
    return MINIMUM_COUNT * zipf_weight(ranks) / zipf_weight(last_ranks)


def with_inferred_counts(web_ranks: pd.DataFrame) -> pd.DataFrame:
    last = web_ranks.groupby("group_id")["rank"].transform("max").to_numpy()
    return web_ranks.assign(count=inferred_counts(web_ranks["rank"].to_numpy(), last))


def binned(ranks: np.ndarray) -> np.ndarray:
    """
    >>> binned(np.array([1, 2, 1000, 1100])).tolist()
    [1, 2, 1024, 1024]
    """
    steps = np.round(np.log2(ranks) * BINS_PER_DOUBLING) / BINS_PER_DOUBLING
    return np.round(2**steps).astype(np.int32)
