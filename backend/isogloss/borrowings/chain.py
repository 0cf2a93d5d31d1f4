"""A linear-chain CRF over many sentences at once. Every tagger decodes and learns with it.

`scores` is words by tags, `transitions` tags by tags, and sentence i has the words
bounds[i]:bounds[i + 1].
"""

from collections.abc import Sequence

import numpy as np

from isogloss.borrowings.spans import OUTSIDE

_NEVER = -30.0


def tag_set(tags: Sequence[str]) -> tuple[str, ...]:
    labels = sorted({tag[2:] for tag in tags if tag != OUTSIDE})
    return (OUTSIDE, *(f"{prefix}-{label}" for label in labels for prefix in "BI"))


def forbidden(tags: Sequence[str]) -> np.ndarray:
    """To add to transitions, so that an I only continues its own kind."""
    return _NEVER * np.array([[b[0] == "I" and a[2:] != b[2:] for b in tags] for a in tags])


def _steps(bounds: np.ndarray) -> list[np.ndarray]:
    """The first word of every sentence, then the second of those that have one, and so on."""
    lengths = np.diff(bounds)
    firsts = bounds[np.argsort(-lengths, kind="stable")]
    return [firsts[: (lengths > step).sum()] + step for step in range(lengths.max(initial=0))]


def best_tags(scores: np.ndarray, transitions: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    totals, steps = scores.copy(), _steps(bounds)
    for words in steps[1:]:
        totals[words] += (totals[words - 1, :, None] + transitions).max(axis=1)
    tags = totals.argmax(axis=1)
    for words in steps[:0:-1]:
        tags[words - 1] = (totals[words - 1] + transitions.T[tags[words]]).argmax(axis=1)
    return tags


def marginals(
    scores: np.ndarray, transitions: np.ndarray, bounds: np.ndarray
) -> tuple[np.ndarray, np.ndarray, float]:
    """Each tag's probability at each word, the transitions expected, and the log of the sum over
    all taggings."""
    peaks, steps = scores.max(axis=1, keepdims=True), _steps(bounds)
    own, moves = np.exp(scores - peaks, dtype=float), np.exp(transitions, dtype=float)
    forward, backward, scales = own.copy(), np.ones_like(own), np.ones((len(own), 1))
    for step, words in enumerate(steps):
        reached = own[words] * (forward[words - 1] @ moves if step else 1)
        scales[words] = reached.sum(axis=1, keepdims=True)
        forward[words] = reached / scales[words]
    expected = np.zeros_like(moves)
    for words in steps[:0:-1]:
        onward = own[words] * backward[words] / scales[words]
        backward[words - 1] = onward @ moves.T
        expected += forward[words - 1].T @ onward
    return forward * backward, expected * moves, float(np.log(scales).sum() + peaks.sum())


def loss(
    scores: np.ndarray, transitions: np.ndarray, bounds: np.ndarray, truths: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """The true tags' negative log-probability, and its gradients by scores and by transitions."""
    by_scores, by_transitions, total = marginals(scores, transitions, bounds)
    words = np.arange(len(truths))
    later = np.delete(words, bounds[:-1])
    moves = truths[later - 1], truths[later]
    by_scores[words, truths] -= 1
    np.subtract.at(by_transitions, moves, 1)
    return total - scores[words, truths].sum() - transitions[moves].sum(), by_scores, by_transitions
