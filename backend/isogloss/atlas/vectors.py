"""An atlas's word vectors, and queries about them. Results are shared: do not change them."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from isogloss import limits
from isogloss.atlas.folder import Atlas
from isogloss.vectors.alignment import rotation_between
from isogloss.vectors.space import POOLED, POOLED_LABEL, Space

if TYPE_CHECKING:
    import pandas as pd

_LOADING = threading.Lock()


def model_name(space: str, kind: str = "vectors") -> str:
    """Any group's id, in the letters that an artefact's name allows."""
    plain = space.lower().replace("-", "_")
    return f"{kind}_{plain if plain.isascii() and plain.isidentifier() else space.encode().hex()}"


def whole_space(atlas: Atlas, name: str, most: int | None = None) -> Space:
    return Space.from_arrays(atlas.model(model_name(name)), most)


def pooled_space(atlas: Atlas, language: str) -> Space | None:
    """For models that are better with vectors, and can do without."""
    spaces = atlas.table("spaces") if atlas.has("spaces") else None
    if spaces is None or language not in set(spaces["language"]):
        return None
    return whole_space(atlas, reference_name(spaces), limits.SEARCHED_WORDS)


def reference_name(spaces: pd.DataFrame) -> str:
    """The pooled space, or else the largest."""
    return POOLED if POOLED in set(spaces["space"]) else spaces["space"][spaces["words"].idxmax()]


def space(atlas: Atlas, name: str) -> Space:
    """As much of it as a page searches."""
    with _LOADING:
        return _space(atlas, name)


@lru_cache(maxsize=10)
def _space(atlas: Atlas, name: str) -> Space:
    return whole_space(atlas, name, limits.SEARCHED_WORDS)


@lru_cache(maxsize=64)
def rotation(atlas: Atlas, source: str, target: str) -> np.ndarray:
    return rotation_between(space(atlas, source), space(atlas, target))


@lru_cache(maxsize=4)
def spaces(atlas: Atlas) -> pd.DataFrame:
    sql = """
        SELECT spaces.*, coalesce(label, ?) AS label FROM spaces LEFT JOIN groups ON id = space
        ORDER BY id IS NULL, label
    """
    return atlas.query(sql, [POOLED_LABEL])


def labels(atlas: Atlas) -> dict[str, str]:
    return dict(zip(spaces(atlas)["space"], spaces(atlas)["label"], strict=True))


def umap_places(atlas: Atlas, words: Sequence[str]) -> pd.DataFrame:
    return atlas.query("FROM word_layout WHERE word IN ?", [list(words)])
