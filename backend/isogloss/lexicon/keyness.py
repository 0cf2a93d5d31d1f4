"""The words that one side uses more than another."""

import numpy as np
import pandas as pd
from scipy.special import chdtrc, xlogy


def pooled(
    rows: pd.DataFrame, first: pd.DataFrame, second: pd.DataFrame, *, minimum_rate: float
) -> pd.DataFrame:
    """Columns: word, and count and spread for sides a and b, from rows of word, group_id, count and
    spread. Each side has its groups' tokens and cutoff.

    On the side that uses a word less, a count under its cut-off is taken to be just under it.
    """
    wide = rows.pivot(index="word", columns="group_id", values=["count", "spread"]).astype(float)
    sides, table = {"a": first, "b": second}, pd.DataFrame(index=wide.index)
    rates = pd.DataFrame(
        {
            side: wide["count"].reindex(columns=own.index).sum(axis=1) / own["tokens"].sum()
            for side, own in sides.items()
        }
    )
    for side, own in sides.items():
        for column in ("count", "spread"):
            known = wide[column].reindex(columns=own.index)
            hidden = known.isna().to_numpy() @ (own["cutoff"].to_numpy() - 1)
            is_less = rates[side] < rates.max(axis=1)
            table[f"{column}_{side}"] = (known.sum(axis=1) + hidden * is_less).astype(int)
    return table[rates.max(axis=1) > minimum_rate].reset_index()


def keyness(table: pd.DataFrame, tokens: tuple[float, float]) -> pd.DataFrame:
    """Adds rate_a, rate_b, log_ratio with low and high, g2 and p to count_a, count_b, spread_a and
    spread_b.

    The log ratio is in base 2, with half a use for none (Hardie 2014). Dunning's G² takes every use
    as independent, so it is divided by the uses that each independent one stands for.
    """
    sizes = np.array(tokens, float)
    counts, spreads = (table[[f"{c}_a", f"{c}_b"]].to_numpy(float) for c in ("count", "spread"))
    rates = counts.clip(0.5) / sizes
    log_ratio = np.log2(rates[:, 0] / rates[:, 1])
    margin = 1.96 * np.sqrt((1 / spreads.clip(0.5)).sum(axis=1)) / np.log(2)
    expected = counts.sum(axis=1, keepdims=True) * sizes / sizes.sum()
    # The smaller side sets the variance of a difference in rates.
    burst = (counts.clip(1) / spreads.clip(1)) @ sizes[::-1] / sizes.sum()
    burst = np.maximum(burst, counts.sum(axis=1) / spreads.sum(axis=1).clip(1))
    g2 = (2 * xlogy(counts, counts / expected).sum(axis=1) / burst).clip(0)
    return table.assign(
        rate_a=1e6 * counts[:, 0] / sizes[0],
        rate_b=1e6 * counts[:, 1] / sizes[1],
        log_ratio=log_ratio,
        low=log_ratio - margin,
        high=log_ratio + margin,
        g2=g2,
        p=chdtrc(1, g2),
    )


def key_words(table: pd.DataFrame) -> pd.DataFrame:
    """Adds `side`, which is a or b where p is under 0.05 after Bonferroni's correction, and sorts
    by frequency and the cautious end of the effect together."""
    is_key = table["p"] < 0.05 / max(len(table), 1)
    cautious = np.maximum(table["low"], -table["high"]).clip(lower=0)
    strength = is_key * cautious * table[["rate_a", "rate_b"]].max(axis=1) ** 0.25
    side = np.where(strength > 0, np.where(table["log_ratio"] > 0, "a", "b"), "")
    return table.assign(side=side).iloc[np.argsort(-strength.to_numpy(), kind="stable")]
