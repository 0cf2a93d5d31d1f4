"""What every tagger shares: from a score for each word and tag to spans in the user's text."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from isogloss.borrowings import chain
from isogloss.borrowings.clues import english_words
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

    @abstractmethod
    def scores(self, words: Words) -> np.ndarray: ...

    def for_one_run(self) -> "Tagger":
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
                words = words_of([batch[index][start:end] for index, start, end in own])
                english: dict[int, int] = {}
                for first, last, label, confidence in self.decoded(words, self.scores(words)):
                    index, origin, _ = own[words.owners[first]]
                    if (sentence := words.sentence_index[first]) not in english:
                        english[sentence] = english_words(words.sentence(sentence))
                        switched[index] += english[sentence]
                    if not english[sentence]:
                        start, end = (
                            origin + int(words.starts[first]),
                            origin + int(words.ends[last]),
                        )
                        span = {"start": start, "end": end, "text": batch[index][start:end]}
                        found[index].append(span | {"label": label, "confidence": confidence})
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
