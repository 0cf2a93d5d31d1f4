"""The default corpus, for the benchmarks to draw on."""

from functools import cache

from isogloss import open_atlas
from isogloss.corpus.documents import Document
from isogloss.corpus.splits import apply_splits
from isogloss.sources.default_corpus import default_corpus


def documents(split: str) -> list[Document]:
    return [document for document in _all() if document.split == split]


@cache
def _all() -> list[Document]:
    texts = default_corpus(progress=True)["texts"].value
    return apply_splits(texts, open_atlas().table("documents"))
