"""From summed word weights to probabilities that hold at the text's length."""

from dataclasses import dataclass

import numpy as np

KNOT_WORDS = np.array([6, 20, 60, 200, 600, 2000])


@dataclass(frozen=True)
class Calibration:
    """`prior` has a log-weight for each variety. The rest have a value for each of KNOT_WORDS."""

    prior: np.ndarray
    list_scale: np.ndarray
    rerank_list_scale: np.ndarray
    rerank_text_scale: np.ndarray
    head_start: np.ndarray
    plausible_mass: np.ndarray

    def scales(self, words: np.ndarray) -> list[np.ndarray]:
        """The three scales, as columns. Evidence is discounted by √length, as words correlate."""
        fields = (self.list_scale, self.rerank_list_scale, self.rerank_text_scale)
        return [(at_length(values, words) * damping(words))[:, None] for values in fields]

    def logits(
        self, list_sums: np.ndarray, text_sums: np.ndarray, words: np.ndarray, has_text: np.ndarray
    ) -> np.ndarray:
        return reranked(*self.two_stages(list_sums, text_sums, words, has_text), has_text)

    def two_stages(
        self, list_sums: np.ndarray, text_sums: np.ndarray, words: np.ndarray, has_text: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Scores for all varieties from the word lists, and for those with text from both."""
        list_scale, rerank_list_scale, rerank_text_scale = self.scales(words)
        prior = self.prior + at_length(self.head_start, words)[:, None] * has_text
        first = prior + list_scale * list_sums
        second = rerank_list_scale * list_sums[:, has_text] + rerank_text_scale * text_sums
        return first, second


def at_length(values: np.ndarray, words: np.ndarray) -> np.ndarray:
    return np.interp(np.log(np.maximum(words, 1)), np.log(KNOT_WORDS), values)


def damping(words: np.ndarray) -> np.ndarray:
    return (words + 20.0) ** -0.5


def reranked(first: np.ndarray, second: np.ndarray, has_text: np.ndarray) -> np.ndarray:
    """The second stage shares out what the first gave the varieties with text, and adds nothing.

    So knowing Argentina's texts can never take probability from Uruguay, which has none.
    """
    logits = first.copy()
    logits[:, has_text] = second - log_sum_exp(second) + log_sum_exp(first[:, has_text])
    return logits


# scipy.special has both of these, but its logsumexp is ten times slower on small batches.
def log_sum_exp(logits: np.ndarray) -> np.ndarray:
    top = logits.max(axis=1, keepdims=True)
    return top + np.log(np.exp(logits - top).sum(axis=1, keepdims=True))


def softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def mass_before(probabilities: np.ndarray, truths: np.ndarray) -> np.ndarray:
    """The probability ranked above each truth. It is plausible if this is under the set's mass."""
    own = probabilities[np.arange(len(truths)), truths][:, None]
    return (probabilities * (probabilities > own)).sum(axis=1)
