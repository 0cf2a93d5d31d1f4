"""Heaps' and Zipf's laws, from a group's word counts."""

import numpy as np
import pandas as pd
from scipy.special import bdtrc

ZIPF_RANKS = 10_000
_POINTS = 24
_FIRST_TOKENS = 1000


def heaps_curve(counts: np.ndarray, cutoff: int = 1) -> pd.DataFrame:
    """Columns x and value: the types that a random sample of x tokens is expected to hold at
    least `cutoff` times. Counts that lack rarer words can tell no more than that."""
    values, types = np.unique(counts.astype(int), return_counts=True)
    total = counts.sum()
    sizes = np.geomspace(min(_FIRST_TOKENS * cutoff, total / 10), total, _POINTS)
    is_enough = values >= cutoff
    chances = bdtrc(cutoff - 1, values[is_enough], np.minimum(sizes / total, 1)[:, None])
    return pd.DataFrame({"x": sizes.round(), "value": (chances @ types[is_enough]).round(1)})


def zipf_curve(counts: np.ndarray) -> pd.DataFrame:
    """Columns x (rank) and value (uses per million)."""
    ranks = np.unique(np.geomspace(1, len(counts), 2 * _POINTS).round().astype(int))
    rates = 1e6 * np.sort(counts)[::-1][ranks - 1] / counts.sum()
    return pd.DataFrame({"x": ranks, "value": rates.round(4)})


def fits(counts: np.ndarray, heaps: pd.DataFrame) -> dict[str, float]:
    """Least squares on logarithms. `zipf_beta` is 1 + 1/s, which is what the paper's β seems to be,
    and `heaps_alpha` is log V / log n at the whole sample, like its α."""
    top = np.sort(counts)[::-1][:ZIPF_RANKS]
    slope = -np.polyfit(np.log(np.arange(1, len(top) + 1)), np.log(top), 1)[0]
    exponent, constant = np.polyfit(np.log(heaps["x"]), np.log(heaps["value"].clip(lower=0.1)), 1)
    return {
        "tokens": int(counts.sum()),
        "types": len(counts),
        "zipf_slope": round(slope, 4),
        "zipf_beta": round(1 + 1 / slope, 4) if slope > 1e-9 else np.nan,
        "heaps_k": round(np.exp(constant), 4),
        "heaps_exponent": round(exponent, 4),
        "heaps_alpha": round(np.log(len(counts)) / np.log(counts.sum()), 4),
    }


def sharing(counts: pd.DataFrame) -> pd.DataFrame:
    """Columns: groups, types, and their `share` of all uses."""
    words = counts.groupby("word", observed=True)["count"].agg(groups="size", uses="sum")
    table = words.groupby("groups")["uses"].agg(types="size", share="sum").reset_index()
    return table.assign(share=(table["share"] / table["share"].sum()).round(6))
