"""Integrated gradients from the empty text, in closed form but for one small quadrature."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from isogloss.identify.calibration import log_sum_exp, reranked, softmax
from isogloss.identify.varieties import VarietyModel


@dataclass(frozen=True)
class Explanation:
    """`prior` plus the sum of `scores`, one for each token, is `log_odds`."""

    scores: np.ndarray
    prior: float
    log_odds: float


def explain(
    model: VarietyModel, keys: np.ndarray, words: int, *, variety: int, rivals: np.ndarray
) -> Explanation:
    """Share out the log-odds of a variety against `rivals` (indices) among a text's tokens.

    A word counts once, so its repeats share its score; a pair's score goes half to each token.
    """
    if len(rivals) == 0:
        return Explanation(np.zeros(len(keys)), 0.0, 0.0)
    vocabulary, positions = model.vocabulary, np.arange(len(keys))
    pairs = vocabulary.pair_ids(keys, np.zeros(len(keys), int))
    features = np.concatenate([vocabulary.word_ids(keys), pairs, pairs])
    owners = np.concatenate([positions, positions[:-1], positions[1:]])[features >= 0]
    present, which, shares = np.unique(
        features[features >= 0], return_inverse=True, return_counts=True
    )
    weights = model.weights[present].astype(np.float64)

    steps, step_weights = _quadrature()
    path = np.concatenate([steps, [0.0, 1.0]])[:, None] * weights.sum(axis=0)
    length, has_text = np.array([words]), model.has_text
    first, second = model.calibration.two_stages(*model.split(path), length, has_text)
    logits = reranked(first, second, has_text)
    prior, log_odds = (logits[:, variety] - log_sum_exp(logits[:, rivals])[:, 0])[-2:]

    by_logit = np.zeros_like(logits)
    by_logit[:, variety] = 1
    by_logit[:, rivals] = -softmax(logits[:, rivals])
    shared = by_logit[:, has_text].sum(axis=1, keepdims=True)
    by_second = by_logit[:, has_text] - shared * softmax(second)
    by_first = by_logit
    by_first[:, has_text] = shared * softmax(first[:, has_text])

    list_scale, rerank_list_scale, rerank_text_scale = model.calibration.scales(length)
    by_list = list_scale * by_first
    by_list[:, has_text] += rerank_list_scale * by_second
    gradient = step_weights @ np.hstack([by_list, rerank_text_scale * by_second])[:-2]
    scores = np.bincount(owners, (weights @ gradient / shares)[which], minlength=len(keys))
    return Explanation(scores, float(prior), float(log_odds))


@cache
def _quadrature(panels: int = 64, order: int = 8) -> tuple[np.ndarray, np.ndarray]:
    """Gauss-Legendre on [0, 1], in panels that crowd near 0, where a long text's softmax turns."""
    nodes, weights = np.polynomial.legendre.leggauss(order)
    edges = np.linspace(0, 1, panels + 1) ** 2
    halves = np.diff(edges)[:, None] / 2
    return (edges[:-1, None] + halves * (nodes + 1)).ravel(), (halves * weights).ravel()
