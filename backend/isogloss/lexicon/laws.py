"""Heaps' and Zipf's laws, from a group's word counts."""

import numpy as np
import pandas as pd
from scipy.special import bdtrc

ZIPF_RANKS = 10_000
_POINTS = 24
_FIRST_TOKENS = 1000

# Heaps' α and Zipf's β as Tellez et al. (2023) give them. France's α looks to be a misprint.
PUBLISHED = pd.DataFrame(
    {
        **{"AR": (0.7563, 1.8594), "BO": (0.7509, 1.8913), "BR": (0.7681, 1.9389)},
        **{"CA": (0.7652, 1.9331), "CL": (0.7555, 1.8874), "CO": (0.7562, 1.8993)},
        **{"CR": (0.7447, 1.8595), "CU": (0.7640, 1.8677), "DO": (0.7544, 1.8832)},
        **{"EC": (0.7538, 1.8968), "ES": (0.7648, 1.9036), "FR": (0.9372, 1.9324)},
        **{"GB": (0.7687, 1.9129), "GT": (0.7498, 1.9175), "HN": (0.7486, 1.8941)},
        **{"MX": (0.7557, 1.8895), "NI": (0.7445, 1.8535), "PA": (0.7559, 1.8952)},
        **{"PE": (0.7583, 1.8966), "PR": (0.7498, 1.8433), "PY": (0.7511, 1.8815)},
        **{"SV": (0.7494, 1.9066), "US": (0.7666, 1.8929), "UY": (0.7516, 1.8346)},
        **{"VE": (0.7614, 1.8959)},
    },
    index=["published_alpha", "published_beta"],
).T.add_prefix("es-", axis=0)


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
