"""Stretches of documents, so that a model is fitted and scored at every length."""

from collections.abc import Sequence

import numpy as np

from isogloss.corpus.documents import Document
from isogloss.corpus.splits import author_draw

WHOLE = 0


def excerpt(document: Document, words: int) -> str | None:
    """So many running words from a seeded place in the document; None if it has too few."""
    if words == WHOLE:
        return document.text
    pieces = document.text.split()
    if len(pieces) < words:
        return None
    start = int(author_draw(document.id, f"excerpt {words}") * (len(pieces) - words + 1))
    return " ".join(pieces[start : start + words])


def excerpts(
    documents: Sequence[Document], lengths: Sequence[int]
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """An excerpt of each length from each document, with its document's index and its length."""
    found = [
        (text, index, words)
        for index, document in enumerate(documents)
        for words in lengths
        if (text := excerpt(document, words)) is not None
    ]
    indices, asked = (np.array([row[column] for row in found], int) for column in (1, 2))
    return [row[0] for row in found], indices, asked
