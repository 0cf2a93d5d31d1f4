"""How well gaps are filled: each group's adapter on each group's authors."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from isogloss.evaluation import scores
from isogloss.vectors.space import POOLED

if TYPE_CHECKING:
    from isogloss.filling.model import RegionalModel
    from isogloss.filling.training import Read

LOCAL, SHARED, BASE = "own adapter", "one adapter for all", "base model alone"

# The place of the right word that each measure allows.
_PLACES = {"accuracy": 1, "among the first ten": 10}


def outcomes(probabilities: np.ndarray, words: np.ndarray) -> np.ndarray:
    """Each gap's loss, and the place of its word among the answers.

    >>> outcomes(np.array([[0.25, 0.75]]), np.array([0])).round(2)
    array([[1.39, 2.  ]])
    """
    own = probabilities[np.arange(len(words)), words]
    places = (probabilities >= own[:, None]).sum(axis=1)
    return np.stack([-np.log(own.clip(1e-30)), places], axis=1)


def rows(
    found: np.ndarray, words: np.ndarray, authors: np.ndarray, **keys: str
) -> Iterator[dict[str, Any]]:
    """The baseline gives the commonest of the words that were hidden, which flatters it."""
    counts = np.sort(np.bincount(words))[::-1]
    for measure, place in _PLACES.items():
        figures = scores.interval(scores.author_means(found[:, 1] <= place, authors))
        figures["baseline"] = counts[:place].sum() / len(words)
        about = {"task": "gaps", "words": 0, "measure": measure, "n": len(words), **keys}
        yield about | scores.percents(**figures)
    if keys["model"] != BASE:
        loss = scores.interval(scores.author_means(found[:, 0], authors))
        yield about | {"measure": "loss"} | {name: round(own, 3) for name, own in loss.items()}


def measured(model: RegionalModel, read: Read) -> dict[str, np.ndarray]:
    """The outcomes of each group's adapter, and of LOCAL, SHARED and BASE."""
    names, parts = [*model.groups, POOLED], []
    for block in read.blocks(np.arange(len(read.words)), model.usage):
        batch, words = block.batch(), read.words[block.rows]
        found = [*model.probabilities(batch, names), model.base_probabilities(batch)]
        parts.append([outcomes(own, words) for own in found])
    table = np.concatenate(parts, axis=1)
    local = table[list(map(names.index, read.groups)), np.arange(len(read.words))]
    return dict(zip([*names, SHARED, BASE, LOCAL], [*table[:-1], *table[-2:], local], strict=True))


def cells(
    found: Mapping[str, np.ndarray], names: list[str], read: Read
) -> Iterator[dict[str, Any]]:
    """Of some adapters. A lead is over the group's own, on the same gaps."""
    for group in pd.unique(read.groups):
        own = read.groups == group
        table = np.stack([found[name][own] for name in names], axis=1)
        for measure, values in {
            "loss": table[..., 0],
            "accuracy": 100 * (table[..., 1] == 1),
        }.items():
            means = scores.author_means(values, read.authors[own])
            for name, figures in zip(names, means.T, strict=True):
                lead = scores.interval(figures - means[:, names.index(group)])
                yield {
                    **{"adapter": name, "group_id": group, "measure": measure, "n": own.sum()},
                    **scores.interval(figures),
                    **{"lead": lead["score"], "lead_low": lead["low"], "lead_high": lead["high"]},
                }


def gains(cells: pd.DataFrame) -> pd.Series:
    """Each adapter's lead over the local one, positive where it is better."""
    return cells["lead"].where(cells["measure"] != "loss", -cells["lead"])


def wins(cells: pd.DataFrame) -> tuple[int, int, int, int]:
    """For how many groups the local adapter beats every other group's, and for how many it does
    beyond chance; then the same against the adapter for all."""
    others = cells[cells["adapter"] != cells["group_id"]]
    is_beaten, is_pooled = gains(others) < 0, others["adapter"] == POOLED
    is_clear = is_beaten & (others["lead_low"] * others["lead_high"] > 0)
    best, clearly, better, surely = (
        int(own[among].groupby(others["group_id"]).all().sum())
        for among in (~is_pooled, is_pooled)
        for own in (is_beaten, is_clear)
    )
    return best, clearly, better, surely
