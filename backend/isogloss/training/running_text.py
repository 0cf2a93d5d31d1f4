"""Evidence from running text: a ridge classifier on words, pairs and letter sequences."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy import sparse

from isogloss.text.runs import character_runs, joined

RIDGE = 0.7
PAIR_SCALE = 0.9
LETTER_SCALE = 0.45
NAIVE_BAYES_SHARE = 0.004
# A long text shows its variety more surely than a sentence, and weighs up to this much more.
LONG_TEXT_WEIGHT = 8
_LONG_TEXT_FEATURES = 200
_ITERATIONS = 30
_LONGEST_SEQUENCE, _WORDS_A_SEQUENCE = 4, 20


def letter_sequences(words: list[str], features: int) -> sparse.csr_array:
    """Features by the sequences of two to four letters in them; pairs have none.

    Their weights are folded into the words', so endings like *-ico* and *-ção* inform rare
    words at no cost to the finished model.
    """
    rows, keys = joined(character_runs(words, _LONGEST_SEQUENCE)[1:])
    columns, distinct = pd.factorize(keys)
    # A sequence that a word repeats is summed, and stays True.
    cells = rows.astype(np.int32), columns.astype(np.int32)
    has = sparse.csr_array((np.ones(len(rows), bool), cells), (features, len(distinct)))
    is_common = np.bincount(has.indices) >= min(_WORDS_A_SEQUENCE, len(words) // 100 + 1)
    return has[:, is_common].astype(np.float32)


def fit_text_weights(
    presence: sparse.csr_array,
    truths: np.ndarray,
    genres: np.ndarray,
    *,
    letters: sparse.csr_array,
    is_pair: np.ndarray,
) -> np.ndarray:
    """Features by varieties. `truths` is texts by varieties, all zero where a text fits any.

    A text is only ever contrasted with the varieties that have texts of its genre. Otherwise
    anything that looks like a blog would count against Colombia, which has only tweets.
    """
    targets, row_scale = np.zeros_like(truths), np.zeros_like(truths)
    observed = np.zeros((presence.shape[1], truths.shape[1]), np.float32)
    expected = np.zeros_like(observed)
    for genre in np.unique(genres):
        rows = genres == genre
        labels = truths[rows]
        totals = labels.sum(axis=0)
        present = totals > 0
        if present.sum() < 2:
            continue
        targets[rows] = (labels - present / present.sum()) * labels.sum(axis=1, keepdims=True)
        balance = labels @ (totals[present].mean() / np.maximum(totals, 1))
        row_scale[rows] = np.sqrt(np.where(balance > 0, balance, 1))[:, None] * present
        counts = presence[rows].T @ labels
        observed += counts
        expected += np.outer(counts.sum(axis=1), counts.sum(axis=0) / counts.sum())

    variance, log_ratios = _prior_variance(observed, expected, len(truths))
    variance[is_pair] *= PAIR_SCALE**2
    letter_variance, _ = _prior_variance(letters.T @ observed, letters.T @ expected, len(truths))
    letter_variance *= LETTER_SCALE**2
    features = np.diff(presence.indptr).astype(np.float32)[:, None]
    row_scale *= np.sqrt(np.clip(features / _LONG_TEXT_FEATURES, 1, LONG_TEXT_WEIGHT))
    targets *= row_scale
    row_scale /= np.sqrt(features + 10)

    def weights_of(duals: np.ndarray) -> np.ndarray:
        gradient = presence.T @ (duals * row_scale)
        return variance * gradient + letters @ (letter_variance * (letters.T @ gradient))

    duals = _solve(lambda x: row_scale * (presence @ weights_of(x)) + RIDGE * x, targets)
    weights = weights_of(duals) + NAIVE_BAYES_SHARE * log_ratios
    return weights - weights.mean(axis=1, keepdims=True)


def _prior_variance(
    observed: np.ndarray, expected: np.ndarray, texts: int
) -> tuple[np.ndarray, np.ndarray]:
    """A feature may weigh more the rarer it is and the more it leans to a variety."""
    log_ratios = np.log((observed + 1) / (expected + 1))
    frequency = observed.sum(axis=1, keepdims=True)
    rarity = np.log1p(texts / (frequency + 1)) / 5
    return (rarity * (np.abs(log_ratios) + 0.1) * (frequency >= 3)) ** 2, log_ratios


def _solve(multiply: Callable[[np.ndarray], np.ndarray], targets: np.ndarray) -> np.ndarray:
    """Conjugate gradients on every column at once, so that they share each pass over the texts."""
    solution, residual, direction = np.zeros_like(targets), targets.copy(), targets.copy()
    error = (residual**2).sum(axis=0)
    for _ in range(_ITERATIONS):
        product = multiply(direction)
        step = error / ((direction * product).sum(axis=0) + 1e-20)
        solution += step * direction
        residual -= step * product
        previous, error = error, (residual**2).sum(axis=0)
        direction = residual + error / (previous + 1e-20) * direction
    return solution
