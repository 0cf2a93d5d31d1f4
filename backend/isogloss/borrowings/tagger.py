"""What every tagger shares: from a score for each word and tag to spans in the user's text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from isogloss.borrowings import chain
from isogloss.borrowings.clues import english_words
from isogloss.borrowings.frequencies import frequencies
from isogloss.borrowings.headlines import in_usual_case
from isogloss.borrowings.spans import Sentence, Span, tags_of
from isogloss.borrowings.words import Words, words_of
from isogloss.text.batches import BATCH_CHARACTERS, batches

Found = dict[str, Any]


def as_span(found: Found) -> Span:
    return Span(found["start"], found["end"], found["label"])


class Tagger(ABC):
    """The first of `tags` is O, and B and I of each label follow."""

    tags: tuple[str, ...]
    transitions: np.ndarray
    skips_english: bool
    # Of a word in lower case. With it, headlines are read in their usual case.
    is_name: Callable[[str], bool] | None

    @abstractmethod
    def scores(self, words: Words) -> np.ndarray: ...

    def for_one_run(self) -> Tagger:
        """A copy that may remember the words that it meets, which visitors must not share."""
        return self

    def spans(self, texts: Iterable[str]) -> Iterator[list[Found]]:
        """Each text's, with start, end, text, label and confidence."""
        return (spans for spans, _ in self.tagged(texts))

    def tagged(self, texts: Iterable[str]) -> Iterator[tuple[list[Found], int]]:
        """Each text's spans, and the words of its English sentences, which have none."""
        for batch in batches(texts, len):
            pieces = [(i, *piece) for i, text in enumerate(batch) for piece in _pieces(text)]
            found: list[list[Found]] = [[] for _ in batch]
            switched = [0] * len(batch)
            for own in batches(pieces, lambda piece: piece[2] - piece[1]):
                texts_read = [batch[index][start:end] for index, start, end in own]
                words = words_of(texts_read)
                if self.is_name:
                    words = in_usual_case(words, self.is_name)
                english = _english_sentences(words) if self.skips_english else {}
                for sentence, size in english.items():
                    switched[own[words.owners[words.bounds[sentence]]][0]] += size
                for first, last, label, confidence in self.decoded(words, self.scores(words)):
                    if english.get(words.sentence_index[first]):
                        continue
                    index, origin, _ = own[owner := words.owners[first]]
                    for start, end in _unbroken(texts_read[owner], words, first, last):
                        place = {"start": origin + start, "end": origin + end}
                        span = {"text": texts_read[owner][start:end], "label": label}
                        found[index].append(place | span | {"confidence": confidence})
            yield from zip(found, switched, strict=True)

    def retagged(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        """On their own tokens."""
        written = [sentence.written() for sentence in sentences]
        found = self.spans(text for text, _ in written)
        return [
            Sentence(sentence.tokens, tuple(tags_of(map(as_span, spans), places)))
            for sentence, (_, places), spans in zip(sentences, written, found, strict=True)
        ]

    def decoded(self, words: Words, scores: np.ndarray) -> Iterator[tuple[int, int, str, float]]:
        """Each span's first and last word, its label, and its least sure tag's probability."""
        if not len(scores):
            return
        tags = chain.best_tags(scores, self.transitions, words.bounds)
        chances = chain.marginals(scores, self.transitions, words.bounds)[0]
        goes_on = (tags > 0) & (tags % 2 == 0)
        goes_on[words.bounds[:-1]] = False
        is_inside = tags > 0
        firsts = np.flatnonzero(is_inside & ~goes_on).tolist()
        lasts = np.flatnonzero(is_inside & ~np.roll(goes_on, -1)).tolist()
        for first, last in zip(firsts, lasts, strict=True):
            sureness = min(chances[word, tags[word]] for word in range(first, last + 1))
            yield first, last, self.tags[tags[first]][2:], round(float(sureness), 3)


def _english_sentences(words: Words) -> dict[int, int]:
    """Their words, by sentence. Only those with English function words need a closer look."""
    function_words = frequencies().english_function_words
    is_function = np.array([form.lower() in function_words for form in words.forms], bool)
    doubted = np.flatnonzero(np.bincount(words.sentence_index[is_function[words.kinds]]) >= 2)
    return {index: english_words(words.sentence(index)) for index in doubted.tolist()}


def _unbroken(text: str, words: Words, first: int, last: int) -> Iterator[tuple[int, int]]:
    """A span's stretches between the handles and addresses that a tagger does not see."""
    start = int(words.starts[first])
    for word in range(first, last):
        if text[words.ends[word] : words.starts[word + 1]].strip():
            yield start, int(words.ends[word])
            start = int(words.starts[word + 1])
    yield start, int(words.ends[last])


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    """A long text is tagged a batch at a time, cut at a line or sentence where there is one."""
    start = 0
    while len(text) - start > BATCH_CHARACTERS:
        limit = start + BATCH_CHARACTERS
        cuts: Sequence[int] = [text.rfind(m, limit - 20_000, limit) for m in (".\n", ". ", " ")]
        end = next((cut + 1 for cut in cuts if cut > start), limit)
        yield start, end
        start = end
    yield start, len(text)
