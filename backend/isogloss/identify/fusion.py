"""Adding an encoder's scores to the fast model's.

The encoder knows only the varieties that have running text, so it only shares out what the fast
model gave those. The rest keep their probability: that is the way out for a country it never read.
"""

from dataclasses import dataclass

import numpy as np

from isogloss.identify.calibration import at_length, reranked
from isogloss.identify.explanation import (
    log_odds,
    log_odds_gradient,
    path_steps,
    reranked_gradient,
)


@dataclass(frozen=True)
class Fusion:
    """Each has a value for each of KNOT_WORDS."""

    fast_scale: np.ndarray
    encoder_scale: np.ndarray

    def among_read(self, fast: np.ndarray, encoder: np.ndarray, words: np.ndarray) -> np.ndarray:
        """Both have a column for each variety that the encoder read."""
        fast_scale, encoder_scale = self._scales(words)
        return fast_scale * fast + encoder_scale * encoder

    def logits(
        self, fast: np.ndarray, encoder: np.ndarray, words: np.ndarray, is_read: np.ndarray
    ) -> np.ndarray:
        return reranked(fast, self.among_read(fast[:, is_read], encoder, words), is_read)

    def linearised(
        self,
        fast: np.ndarray,
        encoder: np.ndarray,
        words: int,
        is_read: np.ndarray,
        *,
        variety: int,
        rivals: np.ndarray,
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """`fast` and `encoder` have two rows: for the empty text, and for the text.

        Returns the two log-odds, and a weight for each score of each model, such that the
        weighted changes in the scores add up to the change in the log-odds.
        """
        steps, step_weights = path_steps()
        first, own = (ends[0] + steps * (ends[1] - ends[0]) for ends in (fast, encoder))
        second = self.among_read(first[:, is_read], own, np.array([words]))
        logits = reranked(first, second, is_read)
        by_logit = log_odds_gradient(logits, variety, rivals)
        by_fast, by_second = reranked_gradient(by_logit, first, second, is_read)
        fast_scale, encoder_scale = self._scales(np.array([words]))
        by_fast[:, is_read] += fast_scale * by_second
        ends = log_odds(logits[-2:], variety, rivals)
        return ends, step_weights @ by_fast, step_weights @ (encoder_scale * by_second)

    def _scales(self, words: np.ndarray) -> list[np.ndarray]:
        return [at_length(own, words)[:, None] for own in (self.fast_scale, self.encoder_scale)]
