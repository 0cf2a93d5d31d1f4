"""The one tokeniser. It works on arrays of code points, so a batch costs no Python per word.

A token is a run of letters and digits, or any other single visible character. Web addresses,
mail domains, @handles and markup are not language, and yield no tokens.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, pairwise

import numpy as np

from isogloss.text.markup import SOFT_HYPHEN, blanked, blanked_and_joined

_UNSEEN, _SPACE, _SYMBOL, _DIGIT, _LETTER, _MARK = range(6)
_LAST_LATIN = 0x24F
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)

# Filled as characters are met: describing all of Unicode would slow every start.
_KIND = np.zeros(0x110000, np.uint8)
_FORM = np.zeros(0x110000, np.uint32)

_HASH_BASE = 0x9E3779B97F4A7C15
_PAIR_BASE = np.uint64(0xC2B2AE3D27D4EB4F)


@dataclass(frozen=True)
class Tokens:
    """The tokens of a batch of texts, end to end. Text i has tokens bounds[i]:bounds[i + 1]."""

    bounds: np.ndarray
    is_word: np.ndarray
    _codes: np.ndarray
    _starts: np.ndarray
    _ends: np.ndarray

    @cached_property
    def text_index(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.bounds) - 1), np.diff(self.bounds))

    @cached_property
    def word_totals(self) -> np.ndarray:
        """Words in each text, leaving out numbers, punctuation and emoji."""
        return self._sums(self.is_word)

    @cached_property
    def keys(self) -> np.ndarray:
        """A 64-bit polynomial hash of each token's form."""
        rising, falling = _powers(len(self._codes))
        sums = _FORM.take(self._codes) * rising
        np.cumsum(sums, out=sums)
        return (sums[self._ends - 1] - sums[self._starts - 1]) * falling[self._starts]

    @property
    def spans(self) -> tuple[np.ndarray, np.ndarray]:
        """Starts and ends in the composed texts, joined by line breaks."""
        return self._starts - 1, self._ends - 1

    @property
    def initials(self) -> np.ndarray:
        """Each token's first code point, as written."""
        return self._codes[self._starts]

    @cached_property
    def lines(self) -> np.ndarray:
        """A number that the tokens of one line share."""
        return np.searchsorted(np.flatnonzero(self._codes == ord("\n")), self._starts)

    def without(self, hidden: np.ndarray) -> Tokens:
        """The same tokens, with the hidden ones made unknown to every vocabulary."""
        codes = self._codes.copy()
        codes[self._starts[hidden]] = ord(" ")
        return replace(self, _codes=codes)

    def forms(self, chosen: np.ndarray | slice = slice(None)) -> list[str]:
        """Tokens in lower case, with composed accents and every digit as 0."""
        text = _FORM.take(self._codes).tobytes().decode("utf-32-le")
        spans = zip(self._starts[chosen].tolist(), self._ends[chosen].tolist(), strict=True)
        return [text[start:end] for start, end in spans]

    def is_mostly_latin(self) -> np.ndarray:
        """For each text, by letters: a Chinese sentence is one long word."""
        lengths = np.where(self._codes[self._starts] > _LAST_LATIN, -1, 1) * (
            self._ends - self._starts
        )
        return self._sums(lengths * self.is_word) >= 0

    def _sums(self, values: np.ndarray) -> np.ndarray:
        return np.diff(np.concatenate([[0], np.cumsum(values)])[self.bounds])

    @cached_property
    def is_capitalised(self) -> np.ndarray:
        first = self.initials
        return self.is_word & (first != _FORM[first])

    @cached_property
    def is_all_capitals(self) -> np.ndarray:
        """Judged by the first letter and the last."""
        last = self._codes[self._ends - 1]
        return self.is_capitalised & (last != _FORM[last])

    @cached_property
    def is_mid_sentence(self) -> np.ndarray:
        """After a word or comma on the same line, where only a name takes a capital."""
        follows = self.is_word | (self._codes[self._starts] == ord(","))
        mid = np.zeros(len(follows), bool)
        mid[1:] = follows[:-1] & (np.diff(self.lines) == 0)
        return mid


def tokenise(texts: Sequence[str]) -> Tokens:
    """Split a batch of texts.

    >>> tokenise(["¿Tenés 25?", "Sí, @ana"]).forms()
    ['¿', 'tenés', '00', '?', 'sí', ',']
    """
    lengths = list(map(len, texts))
    joined = blanked_and_joined(list(texts))
    if SOFT_HYPHEN in joined or not unicodedata.is_normalized("NFC", joined):
        starts = np.cumsum([0, *lengths]) + np.arange(len(lengths) + 1)
        pieces = (joined[start : end - 1] for start, end in pairwise(starts.tolist()))
        composed = [unicodedata.normalize("NFC", p.replace(SOFT_HYPHEN, "")) for p in pieces]
        joined, lengths = "\n".join(composed), list(map(len, composed))
    return scanned(joined, lengths)


def token_spans(text: str) -> list[tuple[int, int]]:
    """Where the tokens of `tokenise([text])` are, in characters of the text as given.

    >>> token_spans("Sí, vos")
    [(0, 2), (2, 3), (4, 7)]
    """
    starts, ends = scanned(blanked(text), [len(text)]).spans
    return list(zip(starts.tolist(), ends.tolist(), strict=True))


def masked(text: str, hidden: np.ndarray) -> str:
    """The text with spaces in place of some of its tokens.

    >>> masked("Sí, Ana", np.array([False, False, True]))
    'Sí,    '
    """
    characters = list(text)
    for start, end in compress(token_spans(text), hidden):
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def pair_keys(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The keys of two-token sequences."""
    return (first ^ (first >> np.uint64(29))) * _PAIR_BASE + second


def scanned(joined: str, lengths: list[int]) -> Tokens:
    padded = f"\n{joined}\n".encode("utf-32-le", "surrogatepass")
    codes = np.frombuffer(padded, np.uint32).astype(np.intp)
    kinds = _KIND.take(codes)
    if not kinds.all():
        for code in np.unique(codes[kinds == _UNSEEN]).tolist():
            _describe(code)
        kinds = _KIND.take(codes)
    _attach_marks(kinds)

    joins = kinds >= _DIGIT
    inside = joins[1:] & joins[:-1]
    visible = kinds != _SPACE
    starts = np.flatnonzero(visible[1:] & ~inside) + 1
    ends = np.flatnonzero(visible[:-1] & ~inside) + 1
    text_starts = np.cumsum(np.array([0, *lengths]) + 1)
    bounds = np.searchsorted(starts, text_starts)
    return Tokens(bounds, kinds[starts] == _LETTER, codes, starts, ends)


def _attach_marks(kinds: np.ndarray) -> None:
    """A combining mark continues a word and is otherwise skipped, as composing would have it."""
    marks = np.flatnonzero(kinds == _MARK)
    if len(marks):
        opens_run = np.diff(marks, prepend=-1) > 1
        base = np.maximum.accumulate(np.where(opens_run, marks - 1, 0))
        kinds[marks] = np.where(kinds[base] >= _DIGIT, _LETTER, _SPACE)


def _describe(code: int) -> None:
    character = chr(code)
    category = unicodedata.category(character)
    form = ord(character.lower()[0])
    if category == "Nd":
        kind, form = _DIGIT, ord("0")
    elif category[0] == "L":
        kind = _LETTER
    elif character == SOFT_HYPHEN:
        kind = _MARK
    elif category[0] == "Z" or category in ("Cc", "Cf", "Cs") or code in _VARIATION_SELECTORS:
        kind, form = _SPACE, ord(" ")
    else:
        kind = _MARK if category[0] == "M" else _SYMBOL
    # The form goes first: another thread may read it as soon as the kind is set.
    _FORM[code] = form
    _KIND[code] = kind


def _compute_powers(length: int) -> tuple[np.ndarray, np.ndarray]:
    inverse = pow(_HASH_BASE, -1, 2**64)
    rising, falling = (np.full(length, base, np.uint64).cumprod() for base in (_HASH_BASE, inverse))
    return rising, falling


_POWERS = _compute_powers(2**19)


def _powers(length: int) -> tuple[np.ndarray, np.ndarray]:
    rising, falling = _POWERS if length <= len(_POWERS[0]) else _compute_powers(length)
    return rising[:length], falling[:length]
