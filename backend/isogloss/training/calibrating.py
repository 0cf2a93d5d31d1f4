"""Fitting the scales and the plausible mass on scores of texts that the weights never saw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize

from isogloss.identify.calibration import KNOT_WORDS, Calibration, log_sum_exp, mass_before, softmax

COVERAGE = 0.9
# Log-odds added to the varieties with text, at each of KNOT_WORDS. A long text with little local
# in it is more often from a populous country; a short one gets no push.
HEAD_START = (0.0, 0.0, 0.0, 0.25, 0.8, 1.2)
_SMOOTHING = 0.003


@dataclass(frozen=True)
class HeldOutScores:
    list_sums: np.ndarray
    text_sums: np.ndarray
    words: np.ndarray
    has_text: np.ndarray
    truths: np.ndarray
    weights: np.ndarray

    def logits(self, calibration: Calibration) -> np.ndarray:
        return calibration.logits(self.list_sums, self.text_sums, self.words, self.has_text)


def calibrate(scores: Sequence[HeldOutScores], prior: np.ndarray) -> Calibration:
    knots = len(KNOT_WORDS)
    start = np.log(np.repeat([[1.0], [0.6], [8.0]], knots, axis=1))
    weights = np.concatenate([part.weights for part in scores])

    def candidate(log_scales: np.ndarray) -> Calibration:
        first, second, third = np.exp(log_scales.reshape(3, knots))
        masses = np.full(knots, COVERAGE)
        return Calibration(prior, first, second, third, np.array(HEAD_START), masses)

    def loss(log_scales: np.ndarray) -> float:
        surprise = 0.0
        for part in scores:
            logits = part.logits(candidate(log_scales))
            own = logits[np.arange(len(logits)), part.truths]
            surprise += part.weights @ (log_sum_exp(logits)[:, 0] - own)
        # Keeps a length with few texts near its neighbours, and a perfect fit from running away.
        moves = log_scales.reshape(3, knots) - start
        penalty = (np.diff(moves) ** 2).sum() + 0.05 * (moves**2).sum()
        return surprise / weights.sum() + _SMOOTHING * penalty

    fit = minimize(loss, start.ravel(), method="L-BFGS-B", options={"maxiter": 25})
    calibration = candidate(fit.x)

    needed = np.concatenate(
        [mass_before(softmax(part.logits(calibration)), part.truths) for part in scores]
    )
    lengths = np.log(np.maximum(np.concatenate([part.words for part in scores]), 1))
    masses = []
    for knot in np.log(KNOT_WORDS):
        nearness = weights * np.exp(-(((lengths - knot) / 0.5) ** 2))
        masses.append(np.quantile(needed, COVERAGE, weights=nearness, method="inverted_cdf"))
    # The floor keeps a close runner-up in the set even where the winner alone is usually right.
    return replace(calibration, plausible_mass=np.clip(masses, 0.7, 0.97))
