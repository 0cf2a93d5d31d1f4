"""An atlas's taggers, or a user's. torch is imported only for a transformer."""

import zipfile
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import compress
from pathlib import Path

import numpy as np

from isogloss.atlas.folder import Atlas
from isogloss.atlas.models import FAST, LOADING, check_model
from isogloss.atlas.vectors import model_name, whole_space
from isogloss.borrowings.fast import FastTagger
from isogloss.borrowings.tagger import Tagger
from isogloss.encoders.settings import Settings, all_settings, saved_settings
from isogloss.encoders.trust import check_trusted
from isogloss.errors import InputError
from isogloss.vectors.space import ENGLISH, POOLED, Space

CRF, NETWORK = "tagger_fast", "tagger_network"
# The CRF that also learnt from tweets, and counts the rates: its artefact, and its name in results.
COUNTING_CRF, COUNTING = "tagger_counting", "counting"
_ENGLISH_DIMENSIONS = 50


def tagger(atlas: Atlas, model: str) -> Tagger:
    check_model(model)
    if model == FAST:
        return fast_tagger(atlas)
    with LOADING:
        return _joint_tagger(atlas)


@lru_cache(maxsize=2)
def fast_tagger(atlas: Atlas, name: str = CRF) -> FastTagger:
    own = FastTagger.from_arrays(atlas.model(name))
    # Guessing a headline's names costs precision, which rates need most.
    if name == COUNTING_CRF or not atlas.has("names"):
        return own
    return replace(own, is_name=lambda word: not own.knows(word) or word in _names(atlas))


@lru_cache(maxsize=2)
def _names(atlas: Atlas) -> frozenset[str]:
    """Not by SQL: importing DuckDB and pandas would double a command's time."""
    table = atlas.arrow_table("names").to_pydict()
    return frozenset(compress(table["word"], map("es".__eq__, table["language"])))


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
            for settings in all_settings(arrays):
                check_trusted(settings)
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
