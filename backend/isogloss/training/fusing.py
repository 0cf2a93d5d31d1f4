"""Fitting the weights that join an encoder to the fast model, on texts that neither learnt from."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from scipy.optimize import minimize

from isogloss.corpus.documents import Document
from isogloss.corpus.excerpts import WHOLE, excerpts
from isogloss.identify.calibration import KNOT_WORDS, log_sum_exp
from isogloss.identify.fusion import Fusion
from isogloss.identify.varieties import VarietyModel
from isogloss.identify.vocabulary import presence_of
from isogloss.training.trainer import example_weights

if TYPE_CHECKING:
    from isogloss.encoders.documents import DocumentClassifier

LENGTHS = (WHOLE, 20, 150)
_SMOOTHING = 0.02


def fit_fusion(
    fast: VarietyModel, encoder: DocumentClassifier, documents: Sequence[Document]
) -> Fusion:
    documents = [document for document in documents if document.group in encoder.labels]
    texts, owners, _ = excerpts(documents, LENGTHS)
    presence, words = presence_of(fast.vocabulary, texts)
    columns = [fast.varieties.index(label) for label in encoder.labels]
    return fitted(
        fast.logits(presence, words)[:, columns],
        encoder.logits(texts),
        words,
        truths=np.array([encoder.labels.index(str(documents[i].group)) for i in owners]),
        genres=np.array([documents[i].genre for i in owners]),
    )


def fitted(
    fast: np.ndarray, own: np.ndarray, words: np.ndarray, *, truths: np.ndarray, genres: np.ndarray
) -> Fusion:
    """A text is contrasted only with the varieties of its genre, as in all training."""
    weights = example_weights(genres, truths)
    present = pd.crosstab(genres, truths).reindex(columns=range(own.shape[1]), fill_value=0)
    absent = np.where(present.loc[genres] > 0, 0, -1e4)

    def loss(log_scales: np.ndarray) -> float:
        log_scales = log_scales.reshape(2, -1)
        logits = Fusion(*np.exp(log_scales)).among_read(fast, own, words) + absent
        surprise = log_sum_exp(logits)[:, 0] - logits[np.arange(len(truths)), truths]
        # Keeps a length with few texts near its neighbours.
        roughness = (np.diff(log_scales) ** 2).sum() + 0.01 * (log_scales**2).sum()
        return weights @ surprise / weights.sum() + _SMOOTHING * roughness

    best = minimize(loss, np.full(2 * len(KNOT_WORDS), -0.5), method="L-BFGS-B").x
    return Fusion(*np.exp(best.reshape(2, -1)).round(3))
