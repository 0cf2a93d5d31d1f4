"""The transformer tagger: a network's scores added to the CRF's, where the CRF has any doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch

from isogloss.borrowings import chain
from isogloss.borrowings.fast import FastTagger
from isogloss.borrowings.network import Network
from isogloss.borrowings.spans import Sentence
from isogloss.borrowings.tagger import Tagger
from isogloss.borrowings.words import Words, tagged_words

# The network is spared a sentence in which the CRF gives no word this chance of a borrowing.
DOUBT = 0.001
_SENTENCES_AT_ONCE = 256
_NETWORK = "network:"
# The network's scores, the CRF's, and what is added to O.
NETWORK_ALONE = (1.0, 0.0, 0.0)


@dataclass(eq=False)
class JointTagger(Tagger):
    fast: FastTagger
    network: Network
    weights: Sequence[float] = NETWORK_ALONE

    def __post_init__(self) -> None:
        self.skips_english, self.is_name = self.fast.skips_english, self.fast.is_name
        self.tags, self.transitions = self.fast.tags, self._transitions(self.weights)

    def for_one_run(self) -> JointTagger:
        return replace(self, fast=self.fast.for_one_run())

    def scores(self, words: Words) -> np.ndarray:
        return _mixed(*self._both(words), self.weights)

    def fitted(self, validation: Sequence[Sentence], *, is_alone: bool = False) -> JointTagger:
        """With the weights under which the validation tags are likeliest. The network learns from
        far more borrowings than real text has, so even alone it needs them."""
        from scipy.optimize import minimize

        words, gold = tagged_words(validation)
        truths = np.array([self.tags.index(tag) if tag in self.tags else 0 for tag in gold])
        both = self._both(words)

        def loss(weights: np.ndarray) -> float:
            moves = self._transitions(weights.tolist())
            return chain.loss(_mixed(*both, weights.tolist()), moves, words.bounds, truths)[0]

        bounds = [(0.05, 3), (0, 1e-6 if is_alone else 3), (-10, 10)]
        best = minimize(loss, NETWORK_ALONE, bounds=bounds, options={"eps": 1e-4, "maxiter": 20})
        return JointTagger(self.fast, self.network, best.x.round(3).tolist())

    @cached_property
    def _columns(self) -> list[int]:
        return list(map(self.network.tags.index, self.fast.tags))

    def _transitions(self, weights: Sequence[float]) -> np.ndarray:
        own = self.network.transitions[np.ix_(self._columns, self._columns)]
        return (
            weights[0] * own + weights[1] * self.fast.transitions + chain.forbidden(self.fast.tags)
        )

    @torch.inference_mode()
    def _both(self, words: Words) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        fast = self.fast.scores(words)
        outside = chain.marginals(fast, self.fast.transitions, words.bounds)[0][:, 0]
        doubted = np.unique(words.sentence_index[outside < 1 - DOUBT])
        own = [np.zeros((0, len(self.tags)))]
        for start in range(0, len(doubted), _SENTENCES_AT_ONCE):
            sentences = list(map(words.sentence, doubted[start : start + _SENTENCES_AT_ONCE]))
            own.append(self.network(sentences).cpu().numpy()[:, self._columns])
        return np.concatenate(own), fast, words.of_words(doubted)


def _mixed(
    own: np.ndarray, fast: np.ndarray, is_read: np.ndarray, weights: Sequence[float]
) -> np.ndarray:
    scores = np.zeros(fast.shape)
    scores[is_read] = weights[0] * own + weights[1] * fast[is_read]
    scores[:, 0] += np.where(is_read, weights[2], 20)
    return scores


def saved(network: Mapping[str, np.ndarray], weights: Sequence[float]) -> dict[str, np.ndarray]:
    """Under names that can share a file with the CRF's."""
    return {_NETWORK + name: own for name, own in network.items()} | {"weights": np.array(weights)}


def network_arrays(arrays: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {n.removeprefix(_NETWORK): own for n, own in arrays.items() if n.startswith(_NETWORK)}


def restored(fast: FastTagger, arrays: Mapping[str, np.ndarray]) -> JointTagger:
    return JointTagger(
        fast, Network.from_arrays(network_arrays(arrays)), arrays["weights"].tolist()
    )
