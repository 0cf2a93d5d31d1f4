"""A linear model over a message's letters, words and pairs of words, and its group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy import sparse

from isogloss.text.key_index import KeyIndex
from isogloss.text.packing import pack_weights, pack_words, unpack_weights, unpack_words
from isogloss.text.runs import Runs, character_runs, joined, runs
from isogloss.text.tokens import tokenise

LONGEST_GRAM = 4


def clues(texts: Sequence[str]) -> Runs:
    """The text and the key of every run of characters, token and pair of tokens."""
    tokens = tokenise(texts)
    letters = character_runs([text.lower() for text in texts], LONGEST_GRAM)
    return joined(letters + runs(tokens.text_index, tokens.keys, 2))


@dataclass(frozen=True, eq=False)
class Features:
    keys: np.ndarray
    rarities: np.ndarray

    @cached_property
    def index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    def of(self, texts: Sequence[str]) -> sparse.csr_array:
        """TF-IDF, in rows of length one."""
        owners, keys = clues(texts)
        columns = self.index.find(keys)
        # Sorting numbers is several times as fast as SciPy's summing of duplicates.
        cells = (owners * len(self.keys) + columns)[columns >= 0]
        cells, counts = np.unique(cells, return_counts=True)
        rows, columns = np.divmod(cells, len(self.keys))
        values = (1 + np.log(counts, dtype=np.float32)) * self.rarities[columns]
        values /= np.sqrt(np.bincount(rows, values**2, len(texts)), dtype=np.float32)[rows]
        starts = np.searchsorted(rows, np.arange(len(texts) + 1))
        return sparse.csr_array((values, columns, starts), (len(texts), len(self.keys)))


@dataclass(frozen=True, eq=False)
class Predictor:
    """`weights` has a row for each feature and `biases` for each group, with a column a label."""

    labels: Sequence[str]
    groups: Sequence[str]
    features: Features
    weights: np.ndarray
    biases: np.ndarray

    def probabilities(self, texts: Sequence[str], groups: Sequence[str]) -> np.ndarray:
        """Of prepared texts. There is a group for each, or one for all, or one text for all."""
        scores = self.features.of(texts) @ self.weights
        scores = scores + self.biases[list(map(self.groups.index, groups))]
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        return shares / shares.sum(axis=1, keepdims=True)

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "labels": pack_words(self.labels),
            "groups": pack_words(self.groups),
            "keys": self.features.keys,
            "rarities": self.features.rarities.astype(np.float16),
            "biases": self.biases.astype(np.float32),
            **pack_weights("weights", self.weights),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        return cls(
            unpack_words(arrays["labels"]),
            unpack_words(arrays["groups"]),
            Features(arrays["keys"], arrays["rarities"].astype(np.float32)),
            unpack_weights("weights", dict(arrays)),
            arrays["biases"],
        )
