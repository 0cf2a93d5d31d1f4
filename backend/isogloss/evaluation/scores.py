"""Scores with bootstrap intervals."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

RESAMPLES = 1000

# From a stack of confusion matrices (truth by prediction) to a score for each.
Measure = Callable[[np.ndarray], np.ndarray]


def accuracy(confusion: np.ndarray) -> np.ndarray:
    return np.trace(confusion, axis1=-2, axis2=-1) / confusion.sum(axis=(-2, -1))


def macro_f1(confusion: np.ndarray) -> np.ndarray:
    """Over the labels that are ever true. Predicting any other is simply a miss."""
    true, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    f1 = 2 * np.diagonal(confusion, axis1=-2, axis2=-1) / np.maximum(true + predicted, 1)
    return f1.sum(axis=-1) / (true > 0).sum(axis=-1)


MEASURES: dict[str, Measure] = {"accuracy": accuracy, "macro-F1": macro_f1}


def score(truths: Sequence, predictions: Sequence, measure: str) -> dict[str, float]:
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
    low, high = np.percentile(MEASURES[measure](draws.reshape(-1, *confusion.shape)), [2.5, 97.5])
    values = (MEASURES[measure](confusion), low, high, MEASURES[measure](trivial))
    percents = (round(100 * float(value), 1) for value in values)
    return {
        **dict(zip(("score", "low", "high", "baseline"), percents, strict=True)),
        "n": len(truths),
    }


def share(hits: Sequence[bool]) -> dict[str, float]:
    """How often something holds. It has no baseline."""
    return score([True] * len(hits), hits, "accuracy") | {"baseline": np.nan}
