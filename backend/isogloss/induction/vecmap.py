"""VecMap's self-learning from identically spelt words (Artetxe, Labaka and Agirre 2018)."""

from collections.abc import Callable, Sequence

import numpy as np

from isogloss.errors import UnsupportedError
from isogloss.vectors.alignment import normalised, reduced, rotation
from isogloss.vectors.search import listed_products, nearest
from isogloss.vectors.space import Space, unit

LEARNT_WORDS, HUB_NEIGHBOURS = 20_000, 10
FIRST_SHARE_KEPT, PATIENCE, LEAST_GAIN = 0.1, 50, 1e-6
# Only a word's nearest can win, so just those are scored again, until the map has moved this far.
SHORTLIST, CONTENDERS, STALE_DISTANCE = 48, 4, 0.2
_PROMPT_LISTS, CSLS_SHORTLIST = 12, 200

Pairs = tuple[np.ndarray, np.ndarray]


def vecmap(
    source: Space,
    target: Space,
    *,
    words: int = LEARNT_WORDS,
    learn: Callable[[np.ndarray, np.ndarray, Pairs, int], Pairs] | None = None,
) -> tuple[Space, Space]:
    """Both in one space. The wider is first cut to the other's dimensions."""
    dimensions = min(source.matrix.shape[1], target.matrix.shape[1])
    x, z = (normalised(reduced(own.matrix, dimensions)) for own in (source, target))
    same = [(source.rows[word], target.rows[word]) for word in source.words if word in target]
    if len(same) < 2 * dimensions:
        raise UnsupportedError(f"only {len(same)} words are spelt as in English, too few to align")
    first, second = np.array(same).T
    x, z = joined(x, z, (learn or self_learnt)(x, z, (first, second), words))
    return Space(source.words, x), Space(target.words, z)


def self_learnt(x: np.ndarray, z: np.ndarray, pairs: Pairs, words: int) -> Pairs:
    random, listed_at = np.random.default_rng(0), np.zeros(())
    lists = age = 0
    share, best, waited = FIRST_SHARE_KEPT, -np.inf, 0
    while True:
        turn = rotation(x[pairs[0]], z[pairs[1]])
        mapped = x[:words] @ turn
        sides = (mapped, z[:words]), (z[:words], mapped)
        has_moved = np.linalg.norm(turn - listed_at) > STALE_DISTANCE * len(turn) ** 0.5
        # Axes that carry nothing turn at random for ever, so later lists must last ever longer.
        if has_moved and (age := age + 1) >= 2 ** (lists - _PROMPT_LISTS):
            (near, ranked), listed_at, age, lists = _shortlists(sides), turn, 0, lists + 1
        cosines = [listed_products(*side, rows) for side, rows in zip(sides, near, strict=True)]
        chosen = []
        for side, rows, opposite in zip(sides, ranked, cosines[::-1], strict=True):
            # Dropping each score at random leaves geometric gaps between those that are kept.
            kept = random.geometric(share, (len(rows), CONTENDERS)).cumsum(axis=1) - 1
            rivals = np.take_along_axis(rows, kept.clip(max=rows.shape[1] - 1), 1)
            scores = listed_products(*side, rivals) - opposite.mean(axis=1)[rivals] / 2
            chosen.append(rivals[np.arange(len(rows)), scores.argmax(axis=1)])
        pairs = (
            np.concatenate([np.arange(len(chosen[0])), chosen[1]]),
            np.concatenate([chosen[0], np.arange(len(chosen[1]))]),
        )

        objective = np.mean([own.max(axis=1).mean(dtype=float) for own in cosines])
        waited += 1
        if objective - best >= LEAST_GAIN:
            best, waited = objective, 0
        if waited > PATIENCE:
            if share == 1:
                return pairs
            share, waited = min(2 * share, 1), 0


def _shortlists(sides: Sequence[Pairs]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """For each side: every word's nearest by cosine, and more of them in the order of CSLS."""
    found = [nearest(*side, SHORTLIST) for side in sides]
    ranked = []
    for (rows, cosines), (_, opposite) in zip(found, found[::-1], strict=True):
        scores = cosines - opposite[:, :HUB_NEIGHBOURS].mean(axis=1)[rows] / 2
        ranked.append(np.take_along_axis(rows, np.argsort(-scores, axis=1), 1))
    return [rows[:, :HUB_NEIGHBOURS].copy() for rows, _ in found], ranked


def joined(x: np.ndarray, z: np.ndarray, pairs: Pairs) -> tuple[np.ndarray, np.ndarray]:
    """Whitens both on the pairs, turns them together, weights what they share, and unwhitens."""
    seeds = x[pairs[0]].astype(float), z[pairs[1]].astype(float)
    whitenings = []
    for own in seeds:
        values, axes = np.linalg.eigh(own.T @ own)
        whitenings.append(axes / np.sqrt(values.clip(values[-1] * 1e-9)) @ axes.T)
    u, s, vt = np.linalg.svd(whitenings[0] @ (seeds[0].T @ seeds[1]) @ whitenings[1])
    first, second = (
        (w @ turn * np.sqrt(s) @ turn.T @ np.linalg.inv(w) @ turn).astype(np.float32)
        for w, turn in zip(whitenings, (u, vt.T), strict=True)
    )
    return x @ first, z @ second


def csls(
    queries: np.ndarray, sources: np.ndarray, targets: np.ndarray, shortlist: int = CSLS_SHORTLIST
) -> tuple[np.ndarray, np.ndarray]:
    """The rows of the targets nearest each query, and their scores. All are unit vectors."""
    rows, cosines = nearest(queries, targets, shortlist)
    listed, places = np.unique(rows, return_inverse=True)
    hubness = nearest(targets[listed], sources, HUB_NEIGHBOURS)[1].mean(axis=1)
    return rows, 2 * cosines - hubness[places]


def translations(source: Space, target: Space, words: list[str]) -> dict[str, str]:
    """Of those words that the source has."""
    known = [word for word in words if word in source]
    rows, scores = csls(source.of(known), source.directions, unit(target.matrix))
    best = rows[np.arange(len(rows)), scores.argmax(axis=1)]
    return {word: target.words[row] for word, row in zip(known, best, strict=True)}
