"""The assignment of documents to training, validation and test, which every stage obeys."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from isogloss.corpus.documents import TEST, TRAINING, VALIDATION, Document
from isogloss.text.spelling import duplicate_key
from isogloss.text.tokens import tokenise

VALIDATION_SHARE = 0.1
TEST_SHARE = 0.15
DUPLICATE = "duplicate"


def author_draw(author: str, purpose: str) -> float:
    """A number in [0, 1) that is the same on every machine and unmoved by other documents."""
    digest = hashlib.blake2b(f"{purpose}:{author}".encode(), digest_size=4).digest()
    return int.from_bytes(digest) / 2**32


def assign_splits(documents: Sequence[Document]) -> pd.DataFrame:
    """A row for each document. Published test sets stand; other sources get one of their own.

    A document that repeats a test text, a test author or an earlier text is marked `duplicate`.
    """
    tests = [document for document in documents if document.split == TEST]
    sources_with_test = {document.source for document in tests}
    test_authors = {document.author for document in tests}
    seen = {duplicate_key(document.text) for document in tests}

    def split_of(document: Document) -> str:
        if document.split == TEST:
            return TEST
        key = duplicate_key(document.text)
        if key in seen or document.author in test_authors:
            return DUPLICATE
        seen.add(key)
        draw = author_draw(document.author, "split")
        if draw < VALIDATION_SHARE:
            return VALIDATION
        if draw > 1 - TEST_SHARE and document.source not in sources_with_test:
            return TEST
        return TRAINING

    return pd.DataFrame(
        {
            "id": [document.id for document in documents],
            "source": [document.source for document in documents],
            "language": [document.language for document in documents],
            "group_id": [document.group for document in documents],
            "genre": [document.genre for document in documents],
            "year": pd.array([document.year for document in documents], dtype="Int16"),
            "words": [int(tokenise([document.text]).word_totals[0]) for document in documents],
            "split": [split_of(document) for document in documents],
        }
    )


def apply_splits(documents: Sequence[Document], splits: pd.DataFrame) -> list[Document]:
    """The documents with their assigned splits, less the duplicates."""
    split_of = dict(zip(splits["id"], splits["split"], strict=True))
    return [
        replace(document, split=split_of[document.id])
        for document in documents
        if split_of[document.id] != DUPLICATE
    ]
