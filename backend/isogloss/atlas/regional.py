"""An atlas's regional language models, loaded once. torch is imported only when needed."""

from functools import lru_cache
from typing import TYPE_CHECKING

from isogloss.atlas.folder import Atlas
from isogloss.atlas.models import LOADING
from isogloss.atlas.vectors import model_name
from isogloss.emoji15.predictor import Predictor
from isogloss.errors import AtlasError
from isogloss.filling.gaps import Gapped
from isogloss.languages.tags import named_group
from isogloss.text.packing import unpack_words

if TYPE_CHECKING:
    import pandas as pd

    from isogloss.filling.bilma import Bilma
    from isogloss.filling.model import RegionalModel

GAP_MODEL, EMOJI_MODEL = "gap_model", "emoji_model"


def _check(atlas: Atlas, name: str, what: str) -> None:
    if name not in atlas.manifest.stages or not atlas.manifest.made_by(name):
        raise AtlasError(
            f"The atlas at {atlas.folder} has no {what}. Train one with "
            f"`{atlas.build_command(name)}`, which says what its corpus lacks."
        )


@lru_cache(maxsize=2)
def emoji_predictor(atlas: Atlas) -> Predictor:
    _check(atlas, EMOJI_MODEL, "model of emoji")
    return Predictor.from_arrays(atlas.model(EMOJI_MODEL))


@lru_cache(maxsize=2)
def gap_groups(atlas: Atlas) -> list[str]:
    """Known before the base model is loaded."""
    _check(atlas, GAP_MODEL, "model to fill gaps")
    return unpack_words(atlas.model(GAP_MODEL)["groups"])


def gap_model(atlas: Atlas) -> RegionalModel:
    with LOADING:
        return _gap_model(atlas)


@lru_cache(maxsize=1)
def _gap_model(atlas: Atlas) -> RegionalModel:
    from isogloss.filling.model import RegionalModel

    return RegionalModel.from_arrays(atlas.model(GAP_MODEL))


def stored_comparison(atlas: Atlas, line: Gapped) -> pd.DataFrame | None:
    """An example's, which the build stored so that the page opens without the base model."""
    stored = atlas.query("FROM gap_examples WHERE before = ? AND after = ?", line.pieces)
    return stored.drop(columns=["before", "after"]) if len(stored) else None


def bilma_name(group: str, task: str = "gaps") -> str:
    return model_name(group, f"bilma_{task}")


def bilma(atlas: Atlas, variety: str, task: str) -> Bilma:
    groups = [own for own in atlas.table("groups")["id"] if atlas.has(bilma_name(own, task))]
    if not groups:
        raise AtlasError(
            f"The atlas at {atlas.folder} has no BILMA for {task}. Train it on your own texts with "
            "`isogloss build bilma --corpus PATH --atlas DIR`, or leave the model out."
        )
    return _bilma(atlas, bilma_name(named_group(variety, groups, "BILMA models"), task))


@lru_cache(maxsize=2)
def _bilma(atlas: Atlas, name: str) -> Bilma:
    from isogloss.filling.bilma import Bilma

    return Bilma.from_arrays(atlas.model(name))
