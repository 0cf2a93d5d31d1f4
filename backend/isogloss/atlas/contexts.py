"""The index of an atlas's source texts. It is built in the user's cache, and never in the atlas."""

import hashlib
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from functools import lru_cache
from pathlib import Path

import numpy as np
import pandas as pd
from filelock import FileLock

from isogloss import locations
from isogloss.atlas.folder import Atlas
from isogloss.contexts.index import Index, indexed
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION, Document
from isogloss.corpus.splits import apply_splits
from isogloss.errors import AtlasError
from isogloss.progress import ignored
from isogloss.sources.catalogue import SOURCES, Source

# Raise it when the index or the tokeniser changes.
_VERSION = 1
NO_TEXTS = (
    "An atlas holds no texts, and this one's cannot be downloaded. To have its contexts on this "
    "machine, run `isogloss build --corpus` on them again."
)

OnStep = Callable[[float, str], object]


def text_sources(atlas: Atlas) -> list[Source]:
    """None, unless all the atlas's texts can be downloaded."""
    names = atlas.manifest.artefacts["documents"].sources
    return [SOURCES[name] for name in names] if set(names) <= SOURCES.keys() else []


def is_built(atlas: Atlas) -> bool:
    return _folder(atlas).exists()


def index_own_texts(atlas: Atlas, documents: Sequence[Document]) -> None:
    """A user's texts cannot be downloaded, so they are indexed while a build has them."""
    if not is_built(atlas):
        _folder(atlas).parent.mkdir(parents=True, exist_ok=True)
        _save(_indexed(atlas, documents, iter), _folder(atlas))


def open_index(atlas: Atlas, on_progress: OnStep = ignored) -> Index:
    """Downloads the texts and builds the index, if that has not been done."""
    folder = _folder(atlas)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                _save(_built(atlas, on_progress), folder)
            return _loaded(folder)
    except (OSError, ValueError) as error:
        raise AtlasError(
            f"The index of contexts at {folder} cannot be used ({error}). Check the free disk "
            "space, and delete that folder to have it made again."
        ) from error


def _folder(atlas: Atlas) -> Path:
    key = f"{_VERSION} {atlas.manifest.artefacts['documents'].sha256}"
    # A user's texts can change and keep their lengths, which are all that the table has.
    key += " ".join(own.digest for own in text_sources(atlas)) or atlas.manifest.stages["splits"]
    return locations.cache() / f"contexts-{hashlib.sha256(key.encode()).hexdigest()[:16]}"


def _built(atlas: Atlas, on_progress: OnStep) -> Index:
    from isogloss.sources.download import source_files
    from isogloss.sources.texts import READERS

    sources = text_sources(atlas)
    if not sources or any(source.name not in READERS for source in sources):
        raise AtlasError(NO_TEXTS)
    documents, done, total = list[Document](), 0, sum(source.megabytes for source in sources)
    for source in sources:
        on_progress(0.5 * done / total, f"Getting {source.title}")
        documents += READERS[source.name](source_files(source))
        done += source.megabytes

    def shown(batches: Sequence) -> Iterator:
        for number, batch in enumerate(batches):
            on_progress(0.5 + 0.4 * number / len(batches), "Indexing")
            yield batch

    return _indexed(atlas, documents, shown)


def _indexed(atlas: Atlas, documents: Sequence[Document], shown: Callable) -> Index:
    documents = apply_splits(documents, atlas.table("documents"))
    kept = [d for d in documents if d.group and d.split in (TRAINING, VALIDATION, TEST)]
    return indexed(kept, shown)


def _save(index: Index, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        partial = Path(scratch) / "index"
        partial.mkdir()
        for field in fields(Index):
            if isinstance(value := getattr(index, field.name), pd.DataFrame):
                value.to_parquet(partial / field.name)
            else:
                np.save(partial / field.name, value)
        partial.replace(folder)


@lru_cache(maxsize=2)
def _loaded(folder: Path) -> Index:
    parts = {
        field.name: pd.read_parquet(folder / field.name)
        if field.type is pd.DataFrame
        else np.asarray(np.load(folder / f"{field.name}.npy", mmap_mode="r"))
        for field in fields(Index)
    }
    return Index(**parts)
