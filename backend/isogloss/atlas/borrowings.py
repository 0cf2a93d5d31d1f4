"""An atlas's taggers, or a user's. torch is imported only for a transformer."""

import threading
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from isogloss.atlas.folder import Atlas
from isogloss.atlas.models import FAST, TRANSFORMER
from isogloss.atlas.vectors import model_name, whole_space
from isogloss.borrowings.fast import FastTagger
from isogloss.borrowings.tagger import Tagger
from isogloss.encoders.settings import Settings, saved_settings
from isogloss.errors import InputError
from isogloss.vectors.space import ENGLISH, POOLED, Space

CRF, NETWORK = "tagger_fast", "tagger_network"
# The CRF that also learnt from tweets, and counts the rates: its artefact, and its name in results.
COUNTING_CRF, COUNTING = "tagger_counting", "counting"
_ENGLISH_DIMENSIONS = 50
_LOADING = threading.RLock()


def tagger(atlas: Atlas, model: str) -> Tagger:
    if model not in (FAST, TRANSFORMER):
        raise InputError(f"There is no model {model!r}. Choose {FAST} or {TRANSFORMER}.")
    if model == FAST:
        return fast_tagger(atlas)
    with _LOADING:
        return _joint_tagger(atlas)


@lru_cache(maxsize=2)
def fast_tagger(atlas: Atlas, name: str = CRF) -> FastTagger:
    return FastTagger.from_arrays(atlas.model(name))


@lru_cache(maxsize=1)
def _joint_tagger(atlas: Atlas) -> Tagger:
    arrays = atlas.model(NETWORK)
    from isogloss.borrowings.joint import restored

    return restored(fast_tagger(atlas), arrays)


@lru_cache(maxsize=2)
def network_settings(atlas: Atlas) -> Settings:
    return saved_settings({"settings": atlas.model(NETWORK)["network:settings"]})


def tagger_of(arrays: Mapping[str, np.ndarray]) -> Tagger:
    """A user's, whose labels may well be for English."""
    fast = replace(FastTagger.from_arrays(arrays), skips_english=False)
    if "weights" not in arrays:
        return fast
    from isogloss.borrowings.joint import restored

    return restored(fast, arrays)


def tagger_in(file: Path) -> Tagger:
    try:
        with np.load(file, allow_pickle=False) as arrays:
            return tagger_of(dict(arrays))
    except (OSError, EOFError, ValueError, KeyError, TypeError, zipfile.BadZipFile) as error:
        raise InputError(
            f"{file} is not a tagger. Make one with `isogloss train-tagger`."
        ) from error


def feature_spaces(atlas: Atlas) -> list[Space]:
    """The vectors that a CRF takes as features, of those that the atlas has."""
    return [
        Space(own.words, own.matrix[:, :width])
        for name, width in ((POOLED, None), (ENGLISH, _ENGLISH_DIMENSIONS))
        if atlas.has(model_name(name))
        for own in [whole_space(atlas, name, 100_000)]
    ]
