"""The fast tagger: a CRF whose scores are sums of rows in a few tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from scipy import sparse

from isogloss.borrowings import features
from isogloss.borrowings.clues import Clues, clues
from isogloss.borrowings.features import OFFSETS
from isogloss.borrowings.tagger import Tagger
from isogloss.borrowings.words import Words
from isogloss.text.packing import pack_words, unpack_words

_REMEMBERED_FORMS = 400_000
_WEIGHTS = ("own", "window", "numbers", "context", "transitions")


def presence(
    forms: Sequence[Clues], features_of: Callable[[Clues], list[str]], rows: Mapping[str, int]
) -> sparse.csr_array:
    """Forms by features."""
    found = [[rows[name] for name in features_of(form) if name in rows] for form in forms]
    columns = np.array([row for own in found for row in own], np.int32)
    bounds = np.cumsum([0, *map(len, found)])
    ones = np.ones(len(columns), np.float32)
    return sparse.csr_array((ones, columns, bounds), (len(forms), len(rows)))


def summed(words: Words, own: np.ndarray, window: np.ndarray, context: np.ndarray) -> np.ndarray:
    """`own` is forms by tags, `window` forms by offsets by tags, and `context` words by tags."""
    scores = own[words.kinds] + context
    padded = np.concatenate([window, np.zeros((1, *window.shape[1:]), window.dtype)])
    for index, offset in enumerate(OFFSETS):
        scores += padded[words.shifted(words.kinds, offset, len(window)), index]
    return scores


@dataclass(eq=False)
class FastTagger(Tagger):
    """What a word's vectors add is folded into the weights of its `word` feature."""

    tags: tuple[str, ...]
    own_rows: dict[str, int]
    window_rows: dict[str, int]
    own: np.ndarray
    window: np.ndarray
    numbers: np.ndarray
    context: np.ndarray
    transitions: np.ndarray
    skips_english: bool = True
    is_name: Callable[[str], bool] | None = None
    _known: dict[str, bytes] | None = None

    def for_one_run(self) -> FastTagger:
        return replace(self, _known={})

    def knows(self, word: str) -> bool:
        return f"word {word}" in self.own_rows

    def scores(self, words: Words) -> np.ndarray:
        if not words.forms:
            return np.zeros((0, len(self.tags)), np.float32)
        table = self._described(words.forms)
        settings = features.context_features(words, table[words.kinds, 0].astype(int))
        by_offset = table[:, 1:].reshape(len(table), -1, len(self.tags))
        context = sum(self.context.take(column, axis=0) for column in settings.T)
        return summed(words, by_offset[:, 0], by_offset[:, 1:], np.asarray(context))

    def _described(self, forms: list[str]) -> np.ndarray:
        """A row for each form: its class, its own scores, and what it adds to its neighbours'."""
        known = {} if self._known is None else self._known
        if len(known) > _REMEMBERED_FORMS:
            known.clear()
        if new := [form for form in forms if form not in known]:
            found = list(map(clues, new))
            own = presence(found, features.own_features, self.own_rows) @ self.own
            own += np.array([each.numbers for each in found]) @ self.numbers
            window = presence(found, features.window_features, self.window_rows) @ self.window
            table = np.column_stack([list(map(features.word_class, found)), own, window])
            known.update(zip(new, map(np.ndarray.tobytes, table.astype(np.float32)), strict=True))
        return np.frombuffer(b"".join(map(known.__getitem__, forms)), np.float32).reshape(
            len(forms), -1
        )

    def to_arrays(self) -> dict[str, np.ndarray]:
        # Rounded to a step that changes no tag, they compress to a third.
        weights = {
            name: (np.rint(getattr(self, name) * 64) / 64).astype(np.float16) for name in _WEIGHTS
        }
        names = {"own_rows": pack_words(self.own_rows), "window_rows": pack_words(self.window_rows)}
        return {"tags": np.array(self.tags), **names, **weights}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        own, window = (
            {name: row for row, name in enumerate(unpack_words(arrays[key]))}
            for key in ("own_rows", "window_rows")
        )
        weights: dict[str, Any] = {name: arrays[name].astype(np.float32) for name in _WEIGHTS}
        return cls(tuple(arrays["tags"].tolist()), own, window, **weights)
