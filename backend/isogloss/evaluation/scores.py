"""Scores with bootstrap intervals."""

from collections.abc import Callable, Collection, Sequence

import numpy as np
import pandas as pd

RESAMPLES = 1000

# From a stack of confusion matrices (truth by prediction) to a score for each.
Measure = Callable[[np.ndarray], np.ndarray]


def accuracy(confusion: np.ndarray) -> np.ndarray:
    return np.trace(confusion, axis1=-2, axis2=-1) / confusion.sum(axis=(-2, -1))


def macro_f1(confusion: np.ndarray) -> np.ndarray:
    """Over the labels that are ever true. Predicting any other is simply a miss."""
    return _f1(confusion).sum(axis=-1) / (confusion.sum(axis=-1) > 0).sum(axis=-1)


def weighted_f1(confusion: np.ndarray) -> np.ndarray:
    return np.average(_f1(confusion), axis=-1, weights=confusion.sum(axis=-1))


def _f1(confusion: np.ndarray) -> np.ndarray:
    true, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    return 2 * np.diagonal(confusion, axis1=-2, axis2=-1) / np.maximum(true + predicted, 1)


MEASURES: dict[str, Measure] = {
    "accuracy": accuracy,
    "macro-F1": macro_f1,
    "weighted F1": weighted_f1,
}


def score(truths: Collection, predictions: Collection, measure: str) -> dict[str, float]:
    """The score and its 95% interval, beside always answering the commonest label, in percent."""
    codes, labels = pd.factorize(np.array([*truths, *predictions], object), use_na_sentinel=False)
    confusion = np.zeros((len(labels), len(labels)), int)
    np.add.at(confusion, (codes[: len(truths)], codes[len(truths) :]), 1)
    trivial = np.zeros_like(confusion)
    trivial[:, confusion.sum(axis=1).argmax()] = confusion.sum(axis=1)

    # Resampling texts is the same as drawing the cells of the confusion matrix.
    draws = np.random.default_rng(0).multinomial(
        len(truths), confusion.ravel() / len(truths), RESAMPLES
    )
    found = MEASURES[measure](np.vstack([[confusion], draws.reshape(-1, *confusion.shape)]))
    return percents(**interval(found), baseline=MEASURES[measure](trivial)) | {"n": len(truths)}


def share(hits: Collection[bool]) -> dict[str, float]:
    """How often something holds. It has no baseline."""
    return score([True] * len(hits), hits, "accuracy") | {"baseline": np.nan}


def mean(values: Sequence[float]) -> dict[str, float]:
    draws = np.random.default_rng(0).choice(values, (RESAMPLES, len(values))).mean(axis=1)
    return percents(**interval(np.append(np.mean(values), draws))) | {"n": len(values)}


def reliability(confidences: np.ndarray, hits: np.ndarray) -> list[dict[str, float]]:
    """In each tenth of the range of confidence, its mean and how often the answer was right."""
    tenths = np.minimum(confidences * 10, 9) // 1
    return [
        percents(confidence=confidences[tenths == tenth].mean()) | share(hits[tenths == tenth])
        for tenth in np.unique(tenths[~np.isnan(tenths)])
    ]


def percents(**shares: float | np.floating | np.ndarray) -> dict[str, float]:
    return {name: round(100 * float(value), 1) for name, value in shares.items()}


def author_sums(values: np.ndarray, authors: Sequence[str] | np.ndarray) -> np.ndarray:
    """The sums of the values' rows: over all, then over each resampling of their authors."""
    codes, names = pd.factorize(np.asarray(authors))
    sums = np.zeros((len(names), *values.shape[1:]))
    np.add.at(sums, codes, values)
    chances = np.full(len(names), 1 / len(names))
    draws = np.random.default_rng(0).multinomial(len(names), chances, RESAMPLES)
    return np.tensordot(np.vstack([np.ones(len(names)), draws]), sums, 1)


def author_means(values: np.ndarray, authors: Sequence[str] | np.ndarray) -> np.ndarray:
    """Likewise their means. One author's messages are too alike to count as separate draws.

    >>> author_means(np.array([1, 1, 4]), ["a", "a", "b"])[0].item()
    2.0
    """
    return (author_sums(values, authors).T / author_sums(np.ones(len(values)), authors)).T


def interval(resampled: np.ndarray) -> dict[str, float]:
    """From a whole sample's figure followed by its resamplings'."""
    low, high = np.percentile(resampled[1:], [2.5, 97.5])
    return {"score": float(resampled[0]), "low": float(low), "high": float(high)}
