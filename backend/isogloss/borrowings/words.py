"""What a tagger labels: the tokeniser's tokens with compounds made whole, in sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from isogloss.borrowings.spans import Sentence, tags_of
from isogloss.text.markup import blanked_and_joined
from isogloss.text.tokens import scanned

# A transcript without stops is cut here, well inside what an encoder reads.
SENTENCE_WORDS = 120
_WRAPPED_WORDS = 4
_JOINERS, _STOPS, _OPENERS = ([ord(mark) for mark in own] for own in ("-‐‑'’&", ".!?…", "¿¡"))


@dataclass(frozen=True)
class Words:
    """Word i is forms[kinds[i]], at starts[i]:ends[i] in text owners[i]. Sentence j has the words
    bounds[j]:bounds[j + 1]."""

    forms: list[str]
    kinds: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    owners: np.ndarray
    bounds: np.ndarray

    @cached_property
    def sentence_index(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.bounds) - 1), np.diff(self.bounds))

    def shifted(self, values: np.ndarray, offset: int, edge: int) -> np.ndarray:
        """For each word, the value of the one so far on in its sentence, or else `edge`."""
        places = np.arange(len(values)) + offset
        sentences = self.sentence_index
        is_inside = (places >= self.bounds[sentences]) & (places < self.bounds[sentences + 1])
        return np.where(is_inside, values.take(places, mode="clip"), edge)

    def sentence(self, index: int) -> tuple[str, ...]:
        """Its words, each after a space if one parts it from the last."""
        own = slice(self.bounds[index], self.bounds[index + 1])
        is_apart = [False, *(self.starts[own][1:] > self.ends[own][:-1]).tolist()]
        kinds = self.kinds[own].tolist()
        return tuple(" " * gap + self.forms[k] for gap, k in zip(is_apart, kinds, strict=True))

    def of_words(self, sentences: np.ndarray) -> np.ndarray:
        """Marks the words of some sentences."""
        return np.isin(self.sentence_index, sentences)


def words_of(texts: Sequence[str]) -> Words:
    """
    >>> words = words_of(["El e-mail llegó. ¿Y #qué\\nmás?", "No"])
    >>> [words.sentence(index) for index in range(3)]
    [('El', ' e-mail', ' llegó', '.'), ('¿', 'Y', ' #qué', ' más', '?'), ('No',)]
    """
    joined, lengths = blanked_and_joined(list(texts)), list(map(len, texts))
    tokens = scanned(joined, lengths)
    (starts, ends), initials = tokens.spans, tokens.initials
    is_solid = tokens.is_word | ((initials >= ord("0")) & (initials <= ord("9")))
    # Each says that a token goes on into the next.
    touches = np.append(ends[:-1] == starts[1:], False)[: len(starts)]
    leads_on = touches & np.roll(is_solid, -1)
    joins = leads_on & np.isin(initials, _JOINERS) & np.roll(touches & is_solid, 1)
    goes_on = joins | np.roll(joins, -1) | (leads_on & (initials == ord("#")))
    firsts = np.flatnonzero(~np.roll(goes_on, 1))
    starts, ends, initials = starts[firsts], ends[~goes_on], initials[firsts]

    owners, is_capitalised = tokens.text_index[firsts], tokens.is_capitalised[firsts]
    follows_stop = np.roll(np.isin(initials, _STOPS), 1)
    # A line that opens in lower case, after one that is not short, goes on with a wrapped sentence.
    lines = tokens.lines[firsts]
    is_wrapped = (
        tokens.is_word[firsts]
        & ~is_capitalised
        & (np.roll(np.bincount(lines)[lines], 1) >= _WRAPPED_WORDS)
    )
    opens = (np.diff(owners, prepend=-1) > 0) | (np.diff(lines, prepend=0) > is_wrapped)
    opens |= follows_stop & (is_capitalised | np.isin(initials, _OPENERS))
    numbers = np.arange(len(opens))
    opens = (numbers - np.maximum.accumulate(numbers * opens)) % SENTENCE_WORDS == 0

    forms: dict[str, int] = {}
    places = zip(starts.tolist(), ends.tolist(), strict=True)
    kinds = np.array([forms.setdefault(joined[a:b], len(forms)) for a, b in places], int)
    origins = np.cumsum(np.array([0, *lengths]) + 1)[owners] - 1
    bounds = np.append(np.flatnonzero(opens), len(opens))
    return Words(list(forms), kinds, starts - origins, ends - origins, owners, bounds)


def tagged_words(sentences: Sequence[Sentence]) -> tuple[Words, list[str]]:
    """Sentences as a tagger would meet them, whoever tokenised them, and each word's tag."""
    marked = [sentence.marked() for sentence in sentences]
    words = words_of([text for text, _ in marked])
    places = list(zip(words.starts.tolist(), words.ends.tolist(), strict=True))
    edges = np.searchsorted(words.owners, np.arange(len(marked) + 1)).tolist()
    return words, [
        tag
        for (_, spans), (first, last) in zip(marked, pairwise(edges), strict=True)
        for tag in tags_of(spans, places[first:last])
    ]
