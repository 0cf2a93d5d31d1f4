"""The short texts that language models learn from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from isogloss.corpus.documents import TEST, TRAINING, VALIDATION, Document
from isogloss.corpus.splits import author_draw
from isogloss.text.markup import blanked
from isogloss.text.spelling import duplicate_key

_FEWEST_WORDS, _MOST_WORDS = 4, 40
# Hashtags name a country's events rather than its words, and "Espa…" was cut by a machine.
_NOT_LANGUAGE = re.compile(r"#\w+|\w+…")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    group: str
    author: str


def _plain(text: str) -> str:
    """
    >>> _plain("@ana ya  voy #lunes https://t.co/x")
    'ya voy'
    """
    return " ".join(_NOT_LANGUAGE.sub(" ", blanked(text)).split())


def lines_by_split(documents: Sequence[Document]) -> dict[str, list[Line]]:
    """Each text once, shuffled: the first of any number of lines are a fair sample of them."""
    seen, found = set[str](), {}
    for split in (TRAINING, VALIDATION, TEST):
        own = []
        for document in documents:
            if document.split == split and document.group:
                for text in _pieces(document.text):
                    if (key := duplicate_key(text)) not in seen:
                        seen.add(key)
                        own.append(Line(text, document.group, document.author))
        found[split] = sorted(own, key=lambda line: author_draw(line.text, "lines"))
    return found


def _pieces(text: str) -> Iterator[str]:
    for line in text.splitlines():
        words = _plain(line).split()
        for start in range(0, len(words) - _FEWEST_WORDS + 1, _MOST_WORDS):
            yield " ".join(words[start : start + _MOST_WORDS])
