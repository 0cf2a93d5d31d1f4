"""Test sets, and how a measurement on one is described."""

from collections.abc import Mapping, Sequence
from typing import Any

from isogloss.corpus.documents import TEST, VALIDATION, Document
from isogloss.corpus.excerpts import WHOLE
from isogloss.corpus.splits import author_draw

# HispaBlogs' published benchmark leaves Panama out.
_OUTSIDE_BENCHMARK = ("hispablogs", "es-PA")

# An encoder reads a long document in over a second on one core. It reads so many of these sets.
ENCODER_SAMPLES = {"pan17": {TEST: 105, VALIDATION: 70}}

Row = dict[str, Any]


def about(task: str, language: str, texts: str, *, choice: str = "all", words: int = WHOLE) -> Row:
    return {"task": task, "language": language, "texts": texts, "choice": choice, "words": words}


def by_source(documents: Sequence[Document]) -> dict[tuple[str, str], list[Document]]:
    """The documents that have a group, by language and test set."""
    sets: dict[tuple[str, str], list[Document]] = {}
    for document in documents:
        if document.group:
            is_apart = (document.source, document.group) == _OUTSIDE_BENCHMARK
            name = f"{document.source} {document.group}" if is_apart else document.source
            sets.setdefault((document.language, name), []).append(document)
    return sets


def sampled(documents: Sequence[Document], size: int | None) -> list[Document]:
    """At most so many of each test set, the same on every run."""
    return [
        document
        for own in by_source(documents).values()
        for document in sorted(own, key=lambda d: author_draw(d.id, "sample"))[:size]
    ]


def thinned(
    documents: Sequence[Document], sizes: Mapping[str, Mapping[str, int]]
) -> list[Document]:
    """The documents, with at most so many in some splits of some sources."""
    dropped: set[str] = set()
    for source, by_split in sizes.items():
        for split, size in by_split.items():
            own = [d.id for d in documents if (d.source, d.split) == (source, split)]
            dropped.update(sorted(own, key=lambda name: author_draw(name, "sample"))[size:])
    return [document for document in documents if document.id not in dropped]
