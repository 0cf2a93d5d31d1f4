"""Tagged sentences, and the spans that their tags mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

OUTSIDE = "O"
ENGLISH, OTHER = "ENG", "OTHER"
_CLOSERS, _OPENERS = set(".,;:?!)]}»”’%…") | {"..."}, set("¿¡([{«“‘")
_STRAIGHT_QUOTES = "\"'"


class Span(NamedTuple):
    """In tokens or in characters. The end is not part of it."""

    start: int
    end: int
    label: str


def spans_of(tags: Iterable[str]) -> list[Span]:
    """A stray I opens a span, as in conlleval.

    >>> [tuple(span) for span in spans_of(["I-ENG", "I-ENG", "B-ENG", "I-OTHER", "O"])]
    [(0, 2, 'ENG'), (2, 3, 'ENG'), (3, 4, 'OTHER')]
    """
    spans: list[Span] = []
    for index, tag in enumerate(tags):
        if tag == OUTSIDE:
            continue
        if tag[0] == "I" and spans and spans[-1][1:] == (index, tag[2:]):
            spans[-1] = spans[-1]._replace(end=index + 1)
        else:
            spans.append(Span(index, index + 1, tag[2:]))
    return spans


def tags_of(spans: Iterable[Span], places: Sequence[tuple[int, int]]) -> list[str]:
    """For tokens at those places in the text. A token that a span touches is in it."""
    tags, index = [OUTSIDE] * len(places), 0
    for span in spans:
        prefix = "B"
        while index < len(places) and places[index][0] < span.end:
            if places[index][1] > span.start:
                tags[index], prefix = f"{prefix}-{span.label}", "I"
            index += 1
    return tags


@dataclass(frozen=True)
class Sentence:
    tokens: tuple[str, ...]
    tags: tuple[str, ...]

    def written(self) -> tuple[str, list[tuple[int, int]]]:
        """The text, and where each token is in it.

        No space precedes a closing mark or follows an opening one, a hyphen
        joins the words beside it, and straight quotes open and close in turn.

        >>> Sentence(("¿", "Un", "'", "look", "'", "?"), ()).written()[0]
        "¿Un 'look'?"
        """
        text, places, is_glued = "", [], True
        is_open = dict.fromkeys(_STRAIGHT_QUOTES, False)
        for token, following in zip(self.tokens, (*self.tokens[1:], ""), strict=False):
            joins = token == "-" and text[-1:].isalnum() and following[:1].isalnum()
            closes = joins or token in _CLOSERS or is_open.get(token, False)
            if text and not (is_glued or closes):
                text += " "
            places.append((len(text), len(text) + len(token)))
            text += token
            if token in is_open:
                is_open[token] = not is_open[token]
            is_glued = joins or token in _OPENERS or is_open.get(token, False)
        return text, places

    def marked(self) -> tuple[str, list[Span]]:
        """The text as people would write it, and its spans in characters."""
        text, places = self.written()
        spans = spans_of(self.tags)
        return text, [Span(places[s.start][0], places[s.end - 1][1], s.label) for s in spans]


def borrowed_in_tweet(sentence: Sentence) -> Sentence:
    """From tags of language: a run of BOR is a span, and a switch to English is none."""
    before = ("", *sentence.tags)
    tags = (
        OUTSIDE if tag != "BOR" else f"{'I' if last == tag else 'B'}-{ENGLISH}"
        for last, tag in zip(before, sentence.tags, strict=False)
    )
    return Sentence(sentence.tokens, tuple(tags))


# By source and split.
Tagged = dict[str, dict[str, list[Sentence]]]
