"""VecMap's self-learning as its description reads, in NumPy."""

import numpy as np

from isogloss.induction.vecmap import Pairs

_ROWS_AT_ONCE = 2000


def plain_step(
    x: np.ndarray,
    z: np.ndarray,
    pairs: Pairs,
    words: int,
    share: float,
    random: np.random.Generator,
) -> tuple[Pairs, float]:
    u, _, vt = np.linalg.svd(x[pairs[0]].T @ z[pairs[1]])
    similarities = x[:words] @ u @ vt @ z[:words].T
    chosen, objectives = [], []
    for own in (similarities, similarities.T):
        columns = np.array_split(own.T, len(own.T) // _ROWS_AT_ONCE + 1)
        hubness = np.concatenate([np.partition(c, -10)[:, -10:].mean(axis=1) for c in columns])
        best = [
            ((rows - hubness / 2) * (random.random(rows.shape, np.float32) < share)).argmax(axis=1)
            for rows in np.array_split(own, len(own) // _ROWS_AT_ONCE + 1)
        ]
        chosen.append(np.concatenate(best))
        objectives.append(own.max(axis=1).mean(dtype=float))
    sources = np.concatenate([np.arange(len(chosen[0])), chosen[1]])
    return (sources, np.concatenate([chosen[0], np.arange(len(chosen[1]))])), sum(objectives) / 2


def plainly_learnt(x: np.ndarray, z: np.ndarray, pairs: Pairs, words: int) -> Pairs:
    random, share, best, waited = np.random.default_rng(0), 0.1, -np.inf, 0
    while share < 1 or waited <= 50:
        if waited > 50:
            share, waited = min(2 * share, 1), 0
        pairs, objective = plain_step(x, z, pairs, words, share, random)
        best, waited = (objective, 0) if objective - best >= 1e-6 else (best, waited + 1)
    return pairs
