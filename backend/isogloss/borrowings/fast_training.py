"""Fitting the fast tagger by L-BFGS."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from isogloss.borrowings import chain, features
from isogloss.borrowings.clues import Clues, clues
from isogloss.borrowings.fast import FastTagger, presence, summed
from isogloss.borrowings.features import CONTEXT_FEATURES, OFFSETS
from isogloss.borrowings.spans import Sentence
from isogloss.borrowings.words import tagged_words
from isogloss.vectors.space import Space

PENALTY, ITERATIONS, VECTOR_WEIGHT = 1.0, 90, 2.0
_NEIGHBOUR_USES = 10


def fit(sentences: Sequence[Sentence], spaces: Sequence[Space] = ()) -> FastTagger:
    words, gold = tagged_words(sentences)
    tags = chain.tag_set(gold)
    truths, forms = np.array(list(map(tags.index, gold))), list(map(clues, words.forms))
    uses = np.bincount(words.kinds)
    is_tagged = np.bincount(words.kinds, truths > 0) > 0
    own_rows = _rows(forms, features.own_features, uses + 3 * is_tagged, 3)
    window_rows = _rows(forms, features.window_features, uses, _NEIGHBOUR_USES)
    own = presence(forms, features.own_features, own_rows)
    window = presence(forms, features.window_features, window_rows)
    numbers = np.array([form.numbers for form in forms], np.float32)
    dense = np.hstack([numbers, _vectors([form.word for form in forms], spaces)])
    classes = np.array(list(map(features.word_class, forms)))[words.kinds]
    context = _one_hot(features.context_features(words, classes), CONTEXT_FEATURES)
    # Forms by words: which words each form stands at, at no offset and then at each.
    places = [
        _one_hot(words.shifted(words.kinds, offset, len(forms))[:, None], len(forms) + 1).T.tocsr()[
            :-1
        ]
        for offset in (0, *OFFSETS)
    ]

    count = len(tags)
    heights = [
        own.shape[1],
        len(OFFSETS) * window.shape[1],
        dense.shape[1],
        CONTEXT_FEATURES,
        count,
    ]

    def unpacked(flat: np.ndarray) -> list[np.ndarray]:
        parts = np.split(flat.astype(np.float32).reshape(-1, count), np.cumsum(heights)[:-1])
        parts[1] = parts[1].reshape(window.shape[1], -1)
        parts[4] = parts[4] + chain.forbidden(tags)
        return parts

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        by_own, by_window, by_dense, by_context, transitions = unpacked(flat)
        around = (window @ by_window).reshape(len(forms), len(OFFSETS), count)
        scores = summed(words, own @ by_own + dense @ by_dense, around, context @ by_context)
        loss, errors, moves = chain.loss(scores, transitions, words.bounds, truths)
        errors = errors.astype(np.float32)
        here, *near = (place @ errors for place in places)
        slopes = [
            own.T @ here,
            window.T @ np.hstack(near),
            dense.T @ here,
            context.T @ errors,
            moves,
        ]
        slope = np.concatenate([part.ravel() for part in slopes])
        return loss + PENALTY * flat @ flat / 2, slope + PENALTY * flat

    start = np.zeros(sum(heights) * count)
    found = minimize(objective, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS})
    by_own, by_window, by_dense, by_context, transitions = unpacked(found.x)
    by_numbers, by_vectors = np.split(by_dense, [numbers.shape[1]])

    listed = list(dict.fromkeys(word for space in spaces for word in space.words))
    rows = [own_rows.setdefault(f"word {word}", len(own_rows)) for word in listed]
    by_own = np.pad(by_own, ((0, len(own_rows) - len(by_own)), (0, 0)))
    by_own[rows] += _vectors(listed, spaces) @ by_vectors
    return FastTagger(
        tags, own_rows, window_rows, by_own, by_window, by_numbers, by_context, transitions
    )


def _rows(
    forms: Sequence[Clues], features_of: Callable[[Clues], list[str]], uses: np.ndarray, least: int
) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for form, count in zip(forms, uses.tolist(), strict=True):
        counts.update(dict.fromkeys(features_of(form), count))
    return {name: row for row, name in enumerate(n for n in counts if counts[n] >= least)}


def _vectors(words: Sequence[str], spaces: Sequence[Space]) -> np.ndarray:
    """Zeros for a word that a space lacks."""
    blocks = [np.zeros((len(words), 0), np.float32)]
    for space in spaces:
        rows = np.array([space.rows.get(word, -1) for word in words])
        blocks.append(space.directions[rows] * (rows >= 0)[:, None] * np.float32(VECTOR_WEIGHT))
    return np.hstack(blocks)


def _one_hot(columns: np.ndarray, width: int) -> sparse.csr_array:
    bounds = np.arange(len(columns) + 1) * columns.shape[1]
    ones = np.ones(columns.size, np.float32)
    return sparse.csr_array((ones, columns.ravel(), bounds), (len(columns), width))
