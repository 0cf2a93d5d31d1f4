"""Proposing further entries for a list, from the lists of other speakers."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pandas as pd

RANK, RATE, PENALTY, PASSES, LEAST_LOSS = 3, 0.0002, 0.02, 5000, 0.001
TOP_SCORE, HIDDEN, PROPOSED = 25, 5, 5

Lists = Sequence[Sequence[str]]


def _popular(scores: np.ndarray, _: np.ndarray) -> np.ndarray:
    return np.broadcast_to((scores > 0).sum(axis=0), scores.shape)


def _alike(scores: np.ndarray, _: np.ndarray) -> np.ndarray:
    """Each speaker votes with the square of the entries that they share."""
    has = (scores > 0).astype(float)
    return (1 + has @ has.T) ** 2 @ has


def _factors(scores: np.ndarray, start: np.ndarray) -> np.ndarray:
    """The paper's: fitted to filled cells alone. Each pass takes all their steps at once."""
    speakers, terms, is_filled = start[: len(scores)], start[len(scores) :], scores > 0
    uses = is_filled.sum(axis=1)[:, None], is_filled.sum(axis=0)[:, None]
    for _ in range(PASSES):
        errors = (scores - speakers @ terms.T) * is_filled
        if np.vdot(errors, errors) < LEAST_LOSS:
            break
        speakers, terms = (
            speakers + RATE * (2 * errors @ terms - PENALTY * uses[0] * speakers),
            terms + RATE * (2 * errors.T @ speakers - PENALTY * uses[1] * terms),
        )
    return speakers @ terms.T


# The baseline, which the others do not beat.
DEFAULT = "most popular"
METHODS: dict[str, Callable[[np.ndarray, np.ndarray], np.ndarray]] = {
    DEFAULT: _popular,
    "like speakers": _alike,
    "matrix factors": _factors,
}


def proposals(lists: Lists, method: str, count: int = PROPOSED) -> list[list[str]]:
    """For each list, the best terms that it lacks."""
    terms = pd.Index(sorted({term for own in lists for term in own}))
    scores = np.zeros((len(lists), len(terms)))
    for row, own in zip(scores, lists, strict=True):
        row[terms.get_indexer(own)] = np.maximum(TOP_SCORE - np.arange(len(own)), 1)
    start = np.random.default_rng(0).random((len(lists) + len(terms), RANK))
    ranked = np.argsort(-METHODS[method](scores, start), axis=1, kind="stable")
    return [
        terms[order[row[order] == 0][:count]].tolist()
        for row, order in zip(scores, ranked, strict=True)
    ]


def hidden_shares(lists: Lists, method: str) -> Iterator[float]:
    """With a few entries of every list hidden: the share of each one's proposals that are those."""
    random = np.random.default_rng(0)
    hidden = [set(random.permutation(own)[:HIDDEN]) for own in lists]
    shown = [
        [term for term in own if term not in gone] for own, gone in zip(lists, hidden, strict=True)
    ]
    for proposed, gone in zip(proposals(shown, method), hidden, strict=True):
        yield len(gone.intersection(proposed)) / PROPOSED
