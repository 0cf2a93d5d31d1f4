"""Each variety's words for an English word, from a table that needs nothing but NumPy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from isogloss import limits
from isogloss.text.packing import pack_words, unpack_words

_STEPS_PER_NAT = 8
_AROUND_A_WORD = " \t\r\n\ufeff.,;:!?\"'“”‘’"


@dataclass(frozen=True, eq=False)
class Translator:
    """`candidates` and `log_odds` have a row for each English word, and `lifts` one for each
    Spanish word, with a column for each variety."""

    english: Sequence[str]
    spanish: Sequence[str]
    varieties: Sequence[str]
    candidates: np.ndarray
    log_odds: np.ndarray
    lifts: np.ndarray

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.english)}

    def translate(self, word: str, variety: str | None) -> list[dict[str, Any]]:
        """By Bayes' rule: the chance that a candidate is right, times its lift in the variety.

        A score is its share of those, out of the chance that the likeliest candidate is right.
        """
        plain = word.strip(_AROUND_A_WORD).lower()
        if (row := self.rows.get(plain.removeprefix("to "))) is None:
            return []
        candidates, chances = (
            self.candidates[row],
            1 / (1 + np.exp(-self.log_odds[row], dtype=float)),
        )
        lifts = self.lifts[candidates, self.varieties.index(variety)] if variety else 0
        weights = chances * np.exp(lifts)
        best = np.argsort(-weights, kind="stable")[: limits.CANDIDATES]
        scores = (chances.max() * weights[best] / weights.sum()).round(4).tolist()
        texts = map(self.spanish.__getitem__, candidates[best].tolist())
        return [{"text": text, "score": score} for text, score in zip(texts, scores, strict=True)]

    def to_arrays(self) -> dict[str, np.ndarray]:
        words = {
            name: pack_words(getattr(self, name)) for name in ("english", "spanish", "varieties")
        }
        steps = {
            name: np.rint(getattr(self, name) * _STEPS_PER_NAT).clip(-127, 127).astype(np.int8)
            for name in ("log_odds", "lifts")
        }
        smallest = np.min_scalar_type(len(self.spanish))
        return words | steps | {"candidates": self.candidates.astype(smallest)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        return cls(
            english=unpack_words(arrays["english"]),
            spanish=unpack_words(arrays["spanish"]),
            varieties=unpack_words(arrays["varieties"]),
            candidates=arrays["candidates"],
            log_odds=arrays["log_odds"] / np.float32(_STEPS_PER_NAT),
            lifts=arrays["lifts"] / np.float32(_STEPS_PER_NAT),
        )
