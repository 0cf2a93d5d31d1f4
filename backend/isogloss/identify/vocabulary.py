"""Which of a model's words and word pairs each text holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import sparse

from isogloss.text.batches import batches
from isogloss.text.key_index import KeyIndex
from isogloss.text.tokens import Tokens, pair_keys, tokenise


@dataclass(frozen=True)
class Vocabulary:
    """Features are numbered words first, then pairs. `words` has one token a line."""

    words: str
    pairs: np.ndarray = field(default_factory=lambda: np.empty((0, 2), np.int32))

    @cached_property
    def _word_keys(self) -> np.ndarray:
        return tokenise([self.words]).keys

    @cached_property
    def _word_index(self) -> KeyIndex:
        return KeyIndex(self._word_keys)

    @cached_property
    def _pair_index(self) -> KeyIndex:
        return KeyIndex(pair_keys(*self._word_keys[self.pairs.T]))

    @property
    def word_total(self) -> int:
        return len(self._word_keys)

    def __len__(self) -> int:
        return self.word_total + len(self.pairs)

    def word_ids(self, keys: np.ndarray) -> np.ndarray:
        """The feature of each token, or -1."""
        return self._word_index.find(keys)

    def pair_ids(self, keys: np.ndarray, text_index: np.ndarray) -> np.ndarray:
        """The feature of each token with the next one of the same text, or -1."""
        found = self._pair_index.find(pair_keys(keys[:-1], keys[1:]))
        known = (found >= 0) & (text_index[:-1] == text_index[1:])
        return np.where(known, found + self.word_total, -1)

    def presence(self, tokens: Tokens, chosen: np.ndarray | None = None) -> sparse.csr_array:
        """The chosen texts by features: 1 if the text holds it, however often."""
        keys, text_index = tokens.keys, tokens.text_index
        texts = np.arange(len(tokens.bounds) - 1)
        if chosen is not None and not chosen.all():
            kept = chosen[text_index]
            keys, text_index, texts = keys[kept], text_index[kept], texts[chosen]
        features = np.concatenate([self.word_ids(keys), self.pair_ids(keys, text_index)])
        rows = np.concatenate([text_index, text_index[:-1]])
        cells = ((rows << 32) | features)[features >= 0]
        cells.sort()
        cells = cells[np.diff(cells, prepend=-1) != 0]
        bounds = np.append(np.searchsorted(cells, texts << 32), len(cells)).astype(np.int32)
        return sparse.csr_array(
            (np.ones(len(cells), np.float32), cells.astype(np.int32), bounds),
            shape=(len(bounds) - 1, len(self)),
        )


def presence_of(
    vocabulary: Vocabulary, texts: Iterable[str]
) -> tuple[sparse.csr_array, np.ndarray]:
    """Texts by features, and each text's number of words, for any number of texts."""
    matrices, lengths = [], []
    for batch in batches(texts, len):
        tokens = tokenise(batch)
        matrices.append(vocabulary.presence(tokens))
        lengths.append(tokens.word_totals)
    return sparse.vstack(matrices, format="csr"), np.concatenate(lengths)
