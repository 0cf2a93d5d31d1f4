"""What a build reads."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from isogloss.corpus.documents import Document
from isogloss.corpus.groups import Group


@dataclass(frozen=True)
class Input:
    """Something that stages read. `digest` tells whether it changed without loading it."""

    sources: tuple[str, ...]
    digest: str
    load: Callable[[], Any]

    @cached_property
    def value(self) -> Any:
        return self.load()


# By name: "groups" and "texts" always; those of `default_corpus` where they exist.
Corpus = dict[str, Input]


def in_memory(items: Sequence[Group] | Sequence[Document], sources: Sequence[str] = ()) -> Input:
    digest = hashlib.sha256()
    for item in items:
        digest.update(ascii(asdict(item)).encode())
    return Input(tuple(sources), digest.hexdigest(), lambda: items)


def corpus_of(groups: Sequence[Group], documents: Sequence[Document]) -> Corpus:
    sources = sorted({document.source for document in documents})
    return {"groups": in_memory(groups), "texts": in_memory(documents, sources)}
