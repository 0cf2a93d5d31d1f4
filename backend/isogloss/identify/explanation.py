"""Integrated gradients from the empty text, in closed form but for one small quadrature."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from isogloss.identify.calibration import log_sum_exp, reranked, softmax
from isogloss.identify.varieties import VarietyModel


@dataclass(frozen=True)
class Explanation:
    """`prior` plus the sum of `scores`, one for each token, is `log_odds` less `gap`."""

    scores: np.ndarray
    prior: float
    log_odds: float

    @property
    def gap(self) -> float:
        return self.log_odds - self.prior - float(self.scores.sum())


def explain(
    model: VarietyModel, keys: np.ndarray, words: int, *, variety: int, rivals: np.ndarray
) -> Explanation:
    """Share out the log-odds of a variety against `rivals` (indices) among a text's tokens."""
    path = WordPath(model, keys, words)
    scores = path.scores(lambda logits: log_odds_gradient(logits, variety, rivals))
    return Explanation(scores, *log_odds(path.ends, variety, rivals).tolist())


class WordPath:
    """The fast model's logits on the way from the empty text to this one.

    A word counts once, so its repeats share its score; a pair's score goes half to each token.
    """

    def __init__(self, model: VarietyModel, keys: np.ndarray, words: int) -> None:
        self._model, self._tokens, self._length = model, len(keys), np.array([words])
        vocabulary, positions = model.vocabulary, np.arange(len(keys))
        pairs = vocabulary.pair_ids(keys, np.zeros(len(keys), int))
        features = np.concatenate([vocabulary.word_ids(keys), pairs, pairs])
        self._owners = np.concatenate([positions, positions[:-1], positions[1:]])[features >= 0]
        present, self._which, self._uses = np.unique(
            features[features >= 0], return_inverse=True, return_counts=True
        )
        self._weights = model.weights[present].astype(np.float64)
        sums = model.split(path_steps()[0] * self._weights.sum(axis=0))
        self._stages = model.calibration.two_stages(*sums, self._length, model.has_text)
        self._logits = reranked(*self._stages, model.has_text)
        self.ends = self._logits[-2:]

    def scores(self, gradient_at: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """Each token's share of the change in a function of the logits, given its gradient."""
        has_text = self._model.has_text
        by_first, by_second = reranked_gradient(gradient_at(self._logits), *self._stages, has_text)
        list_scale, rerank_list_scale, text_scale = self._model.calibration.scales(self._length)
        by_list = list_scale * by_first
        by_list[:, has_text] += rerank_list_scale * by_second
        gradient = path_steps()[1] @ np.hstack([by_list, text_scale * by_second])
        shares = (self._weights @ gradient / self._uses)[self._which]
        return np.bincount(self._owners, shares, minlength=self._tokens)


def log_odds(logits: np.ndarray, variety: int, rivals: np.ndarray) -> np.ndarray:
    return logits[:, variety] - log_sum_exp(logits[:, rivals])[:, 0]


def log_odds_gradient(logits: np.ndarray, variety: int, rivals: np.ndarray) -> np.ndarray:
    gradient = np.zeros_like(logits)
    gradient[:, variety] = 1
    gradient[:, rivals] = -softmax(logits[:, rivals])
    return gradient


def reranked_gradient(
    by_logit: np.ndarray, first: np.ndarray, second: np.ndarray, has_text: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """From a gradient on the result of `reranked`, those on its first and second stages."""
    shared = by_logit[:, has_text].sum(axis=1, keepdims=True)
    by_first = by_logit.copy()
    by_first[:, has_text] = shared * softmax(first[:, has_text])
    return by_first, by_logit[:, has_text] - shared * softmax(second)


@cache
def path_steps(panels: int = 64, order: int = 8) -> tuple[np.ndarray, np.ndarray]:
    """A column of points of [0, 1], and their weights. The last two are its ends, and weigh 0.

    Gauss-Legendre, in panels that crowd near 0, where a long text's softmax turns.
    """
    nodes, weights = np.polynomial.legendre.leggauss(order)
    edges = np.linspace(0, 1, panels + 1) ** 2
    halves = np.diff(edges)[:, None] / 2
    steps = np.append(edges[:-1, None] + halves * (nodes + 1), [0, 1])
    return steps[:, None], np.append(halves * weights, [0, 0])
