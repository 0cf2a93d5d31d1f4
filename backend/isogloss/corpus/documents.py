"""The one document type."""

from collections.abc import Iterable
from dataclasses import dataclass

TRAINING, VALIDATION, TEST = "training", "validation", "test"
# Comparisons leave out older texts unless asked, since countries have unequal shares of them.
RECENT_YEAR = 1990


@dataclass(frozen=True, slots=True)
class Document:
    """A blog, a person's tweets, a film or a news item, with one post or sentence a line.

    Documents that share an `author` share a split; translations of one text share an author.
    `group` is None where only the language is known. `split` is None until one is assigned,
    unless the source publishes its own test set.
    """

    id: str
    source: str
    author: str
    language: str
    group: str | None
    genre: str
    text: str
    split: str | None = None
    year: int | None = None


def since(documents: Iterable[Document], year: int) -> list[Document]:
    """Those from that year on, and those with no date."""
    return [document for document in documents if (document.year or year) >= year]
