"""Keeping what training changed in a model. Its base is named, not stored."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from isogloss.encoders.settings import Settings, saved_settings
from isogloss.errors import InputError

_WEIGHT = "weight:"


def learnt_arrays(model: nn.Module, settings: Settings, **more: Tensor) -> dict[str, np.ndarray]:
    # Half precision would lose most of the small changes that full fine-tuning makes.
    precision = torch.float16 if settings.rank else torch.float32
    learnt = {n: v.detach().to(precision) for n, v in model.named_parameters() if v.requires_grad}
    weights = {_WEIGHT + name: value.cpu().numpy() for name, value in (learnt | more).items()}
    return {"settings": np.array(json.dumps(asdict(settings))), **weights}


def restore(model: nn.Module, arrays: Mapping[str, np.ndarray], *, within: str = "") -> None:
    """Only the weights whose names start with `within`."""
    saved = {
        name.removeprefix(_WEIGHT): torch.from_numpy(value)
        for name, value in arrays.items()
        if name.startswith(_WEIGHT + within)
    }
    if unknown := model.load_state_dict(saved, strict=False).unexpected_keys:
        raise InputError(
            f"The model does not fit {saved_settings(arrays).base}, which has no {unknown[0]}. "
            "Install the version of transformers in constraints.txt, or train the model again."
        )


def checkpoint(folder: Path | None, *run: object) -> Path | None:
    """Named by all that a run depends on, so that runs can share a folder."""
    digest = hashlib.sha256(ascii(run).encode()).hexdigest()
    return folder / f"{digest[:16]}.safetensors" if folder else None
