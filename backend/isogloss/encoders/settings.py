"""How an encoder is built and trained."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from isogloss.errors import AtlasError, InputError


@dataclass(frozen=True)
class Settings:
    """The defaults are those of the shipped models."""

    # A name on Hugging Face, or a folder. An adapter fits only the revision it was trained over.
    base: str = "FacebookAI/xlm-roberta-base"
    revision: str | None = None
    # Only the lowest so many are kept. None keeps all.
    layers: int | None = 6
    # Of the adapters on every linear layer. None fine-tunes every weight instead.
    rank: int | None = 8
    pooling: Literal["mean", "first"] = "mean"
    # None is the encoder's own width.
    head_width: int | None = 128

    # A text gets a part for every `part_characters`, up to `parts`, each cut at `part_tokens`.
    parts: int = 8
    part_characters: int = 450
    part_tokens: int = 160

    epochs: int = 1
    batch_size: int = 16
    accumulation: int = 1
    learning_rate: float = 1e-3
    warm_up_share: float = 0.05
    weight_decay: float = 0.01
    clipping: float = 1.0
    validations: int = 6
    seed: int = 0

    def __post_init__(self) -> None:
        counts = ("layers", "rank", "head_width", "parts", "part_characters", "part_tokens")
        for name in (*counts, "epochs", "batch_size", "accumulation", "validations"):
            if (value := getattr(self, name)) is not None and value < 1:
                raise InputError(f"The setting {name} is {value}, and must be at least 1.")
        if self.pooling not in ("mean", "first"):
            raise InputError(f"The setting pooling is {self.pooling!r}. Choose mean or first.")


def saved_settings(arrays: Mapping[str, Any]) -> Settings:
    try:
        return Settings(**json.loads(arrays["settings"].item()))
    except (KeyError, TypeError, ValueError, RecursionError) as error:
        raise AtlasError(
            f"An encoder's settings cannot be read ({error}). Train it again."
        ) from error


def all_settings(arrays: Mapping[str, Any]) -> list[Settings]:
    """Of every encoder in a model, such as a tagger's in `network:settings`."""
    names = [name for name in arrays if name.endswith("settings")]
    return [saved_settings({"settings": arrays[name]}) for name in names]


SHIPPED = Settings(revision="e73636d4f797dec63c3081bb6ed5c7b0bb3f2089")

# docTransformer, as España-Bonet and Barrón-Cedeño (2024) trained it for four and five classes.
PAPER = replace(
    Settings(),
    base="FacebookAI/xlm-roberta-large",
    layers=None,
    rank=None,
    pooling="first",
    head_width=None,
    parts=2,
    part_characters=1,
    part_tokens=512,
    epochs=2,
    batch_size=2,
    accumulation=8,
    learning_rate=5e-6,
    warm_up_share=0,
)
