"""Dialect areas: a clustering tree, how far to trust it, and how two sources agree."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

RESAMPLES, PERMUTATIONS = 200, 1999
MOST_AREAS = 10


def linkage(distances: np.ndarray, *, is_ordered: bool = True) -> np.ndarray:
    condensed = squareform(distances, checks=False)
    return hierarchy.linkage(condensed, "average", optimal_ordering=is_ordered)


def _clades(links: np.ndarray, groups: Sequence[str]) -> list[frozenset[str]]:
    """The members of every node, leaves first."""
    members = [frozenset([group]) for group in groups]
    for left, right in links[:, :2].astype(int):
        members.append(members[left] | members[right])
    return members


def tree(
    distances: pd.DataFrame, resampled: Callable[[np.random.Generator], np.ndarray]
) -> pd.DataFrame:
    """A row for each node, leaves first: node, members, left, right, height and support.

    Support is the share of resampled trees that have exactly those members under one node.
    """
    groups, random = distances.index.tolist(), np.random.default_rng(0)
    links = linkage(distances.to_numpy())
    seen = Counter(
        clade
        for _ in range(RESAMPLES)
        for clade in _clades(linkage(resampled(random), is_ordered=False), groups)
    )
    members = _clades(links, groups)
    joins = np.vstack([np.tile([-1, -1, 0], (len(groups), 1)), links[:, :3]])
    return pd.DataFrame(
        {
            "node": range(len(members)),
            "members": [sorted(clade) for clade in members],
            "left": joins[:, 0].astype(int),
            "right": joins[:, 1].astype(int),
            "height": joins[:, 2].round(6),
            "support": [seen[clade] / RESAMPLES for clade in members],
        }
    )


def cut(nodes: pd.DataFrame, areas: int) -> pd.DataFrame:
    """The nodes that are left when the highest joins are undone, the largest first."""
    undone = nodes[len(nodes) - areas + 1 :]
    kept = nodes[nodes["node"].isin({*undone["left"], *undone["right"]} - set(undone["node"]))]
    return kept.sort_values("members", key=lambda members: -members.map(len), kind="stable")


def adjusted_rand(first: pd.Series, second: pd.Series) -> float:
    """Hubert and Arabie's index, over the groups that both partitions have.

    It is written out because importing scikit-learn would cost a page a second.
    """
    both = pd.concat([first, second], axis=1, keys=["a", "b"]).dropna()
    is_pair = np.triu(np.ones((len(both), len(both)), bool), 1)
    a, b = (np.equal.outer(*[pd.factorize(both[side])[0]] * 2)[is_pair] for side in "ab")
    chance = a.sum() * b.sum() / max(len(a), 1)
    best = (a.sum() + b.sum()) / 2
    return float(((a & b).sum() - chance) / (best - chance)) if best > chance else np.nan


def mantel(first: pd.DataFrame, second: pd.DataFrame) -> tuple[pd.DataFrame, float, float]:
    """The pairs that both matrices have, Spearman's correlation over them, and its one-sided p
    when the groups are shuffled."""
    groups = first.index.intersection(second.index)
    rows, columns = np.triu_indices(len(groups), 1)
    x, y = (own.loc[groups, groups].to_numpy()[rows, columns] for own in (first, second))
    pairs = pd.DataFrame({"group_id": groups[rows], "other_id": groups[columns], "x": x, "y": y})
    if len(groups) < 4:
        return pairs, np.nan, np.nan
    ranks = pairs[["x", "y"]].rank()
    a, b = ((ranks - ranks.mean()) / ranks.std(ddof=0)).to_numpy().T
    orders = np.tile(np.arange(len(groups)), (PERMUTATIONS, 1))
    orders = np.random.default_rng(0).permuted(orders, axis=1)
    observed, shuffled = a @ b, squareform(b)[orders[:, rows], orders[:, columns]] @ a
    return pairs, observed / len(a), (1 + (shuffled >= observed - 1e-9).sum()) / (1 + PERMUTATIONS)
