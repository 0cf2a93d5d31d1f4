"""A vocabulary with a vector for each word."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from isogloss.text.packing import pack_words, unpack_words
from isogloss.text.spelling import strip_accents

POOLED, ENGLISH = "pooled", "en"
POOLED_LABEL = "All countries"
# Either side of zero. More would barely change a neighbour, and compress worse.
_LEVELS = 31
_SAMPLED_WORDS = 5_000


def unit(matrix: np.ndarray) -> np.ndarray:
    """Rows of length one. A row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("...i,...i->...", matrix, matrix))[..., None]
    return matrix / np.maximum(lengths, 1e-12)


def best_columns(scores: np.ndarray, count: int) -> np.ndarray:
    """Of each row, best first.

    >>> best_columns(np.array([[1, 9, 4, 7]]), 2)
    array([[1, 3]])
    """
    count = min(count, scores.shape[-1])
    columns = np.argpartition(scores, -count, axis=-1)[..., -count:]
    order = np.argsort(-np.take_along_axis(scores, columns, -1), axis=-1, kind="stable")
    return np.take_along_axis(columns, order, -1)


@dataclass(frozen=True, eq=False)
class Space:
    """`words` are in order of frequency, with a row of `matrix` each."""

    words: Sequence[str]
    matrix: np.ndarray

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return word in self.rows

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def directions(self) -> np.ndarray:
        return unit(self.matrix)

    @cached_property
    def lacks_accents(self) -> bool:
        """As the published Twitter vectors do."""
        sample = self.words[:_SAMPLED_WORDS]
        return not any(letter in word for word in sample for letter in "áéíóúñ")

    def spelt(self, word: str) -> str:
        """As this space would have it: in lower case, and a phrase joined by underscores."""
        word = "_".join(unicodedata.normalize("NFC", word).lower().split())
        return strip_accents(word) if self.lacks_accents else word

    def of(self, words: Iterable[str]) -> np.ndarray:
        """Unit vectors."""
        return unit(self.matrix[[self.rows[word] for word in words]])

    def only(self, words: Iterable[str]) -> Space:
        """Those of the words that it has, in their order."""
        known = [word for word in words if word in self]
        return Space(known, self.matrix[[self.rows[word] for word in known]])

    def head(self, count: int) -> Space:
        return Space(self.words[:count], self.matrix[:count])

    def nearest(self, direction: np.ndarray, count: int) -> dict[str, float]:
        """Words and their cosines, nearest first."""
        cosines = self.directions @ direction
        return {self.words[row]: float(cosines[row]) for row in best_columns(cosines, count)}

    def neighbours(self, word: str, count: int) -> dict[str, float]:
        found = self.nearest(self.of([word])[0], count + 1)
        return dict([pair for pair in found.items() if pair[0] != word][:count])

    def to_arrays(self) -> dict[str, np.ndarray]:
        """A byte for each number, and a scale for each word."""
        scales = np.maximum(self.matrix.max(axis=1), -self.matrix.min(axis=1)).clip(1e-12) / _LEVELS
        codes = np.rint(self.matrix / scales[:, None]).astype(np.int8)
        return {"words": pack_words(self.words), "codes": codes, "scales": scales}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray], most: int | None = None) -> Self:
        matrix = arrays["codes"][:most] * arrays["scales"][:most, None]
        return cls(unpack_words(arrays["words"])[:most], matrix)
