"""What encoders learn from: stretches of documents, in equal amounts for each variety."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, zip_longest

from isogloss.corpus.documents import Document
from isogloss.languages import modernised


@dataclass(frozen=True)
class Example:
    """`labels` are all that are true of the text. `among` are those that it could have had.

    With exclusive labels, a text of several is trained to give them equal probability.
    """

    text: str
    labels: tuple[str, ...]
    among: tuple[str, ...] | None = None


# By genre: the words in one example, and in all of them together.
Diet = Mapping[str, tuple[int, float]]


def stretches(text: str, words: int) -> Iterator[str]:
    """Whole lines, up to about so many words. A much longer line is cut.

    >>> list(stretches("a b\\nc\\nd e f g h i j k l m\\nn", 3))
    ['a b\\nc', 'd e f', 'g h i', 'j k l', 'm\\nn']
    """
    lines: list[str] = []
    count = 0
    for line in text.split("\n"):
        pieces = line.split()
        step = words if len(pieces) > 3 * words else 3 * words
        for start in range(0, len(pieces), step):
            lines.append(" ".join(pieces[start : start + step]))
            count += len(pieces[start : start + step])
            if count >= words:
                yield "\n".join(lines)
                lines, count = [], 0
    if lines:
        yield "\n".join(lines)


def drawn(documents: Sequence[Document], words: int, total: float) -> Iterator[str]:
    """A stretch of every document before a second of any, and all again if that is too little.

    Half are put in today's spelling, so that a spelling reform does not pass for a variety.
    """
    draw = random.Random(0)
    shuffled = [list(stretches(document.text, words)) for document in documents]
    for own in shuffled:
        draw.shuffle(own)
    draw.shuffle(shuffled)
    for text in cycle(text for turn in zip_longest(*shuffled) for text in turn if text):
        if total <= 0:
            return
        total -= len(text.split())
        yield modernised(text, documents[0].language) if draw.random() < 0.5 else text


def variety_examples(documents: Sequence[Document], diet: Diet, share: float = 1) -> list[Example]:
    """A text is contrasted only with the varieties of its genre, and one of no group fits all."""
    examples = []
    for genre, (words, total) in diet.items():
        own = [document for document in documents if document.genre == genre]
        rivals = tuple(sorted({document.group for document in own if document.group}))
        if len(rivals) < 2:
            continue
        for group in (*rivals, None):
            cell = [document for document in own if document.group == group]
            amount = share * total / len(rivals)
            if group is None:
                amount = min(amount / 4, sum(len(document.text.split()) for document in cell))
            labels = (group,) if group else rivals
            examples += [Example(text, labels, rivals) for text in drawn(cell, words, amount)]
    return examples


def language_examples(
    documents: Sequence[Document], totals: Mapping[str, int], words: int, share: float = 1
) -> list[Example]:
    """Labels that do not exclude each other. `totals` has the words for each language or variety,
    and a variety's texts carry its language's label too."""
    examples = []
    for tag, total in totals.items():
        if cell := [
            document for document in documents if tag in (document.group, document.language)
        ]:
            labels = tuple(sorted({tag, cell[0].language}))
            examples += [Example(text, labels) for text in drawn(cell, words, share * total)]
    return examples
