"""The one training loop, for every encoder."""

import json
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import batched
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from isogloss.encoders.settings import Settings
from isogloss.progress import Progress, silent
from isogloss.storage import replacing

CHECKPOINT_SECONDS = 60
# Examples are sorted by length within so many updates, so that a batch needs little padding.
_SORTED_UPDATES = 12

# Each has updates, examples, seconds, training_loss and validation_loss.
Curve = list[dict[str, float]]


@dataclass
class _Record:
    updates: int = 0
    seconds: float = 0.0
    recent_losses: list[float] = field(default_factory=list)
    curve: Curve = field(default_factory=list)


def train[Example](
    model: nn.Module,
    loss_of: Callable[[Sequence[Example]], Tensor],
    training: Sequence[Example],
    validation: Sequence[Example],
    settings: Settings,
    *,
    size_of: Callable[[Example], int],
    checkpoint: Path | None = None,
    progress: Progress = silent,
) -> Curve:
    """Leaves the model with the weights that validated best. `loss_of` gives a batch's mean.

    A run that finds its checkpoint goes on from there, to the same result as an unbroken one.
    """
    weights = {name: value for name, value in model.named_parameters() if value.requires_grad}
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=settings.weight_decay, fused=True)
    updates = _updates(list(map(size_of, training)), settings)
    validation = sorted(validation, key=size_of)
    validated = set(np.linspace(0, len(updates), settings.validations + 1).round().tolist())
    record, best = _Record(), dict[str, Tensor]()
    if checkpoint and checkpoint.exists():
        record, best = _restore(checkpoint, weights, optimiser)

    saved_at = time.monotonic()
    for update in progress(range(record.updates, len(updates)), "training"):
        started = time.monotonic()
        torch.manual_seed(settings.seed + update)
        model.train()
        chosen, loss = [training[index] for index in updates[update]], 0.0
        for batch in batched(chosen, settings.batch_size, strict=False):
            share = loss_of(batch) * len(batch) / len(chosen)
            share.backward()
            loss += share.item()
        nn.utils.clip_grad_norm_(weights.values(), settings.clipping)
        optimiser.param_groups[0]["lr"] = learning_rate(update, len(updates), settings)
        optimiser.step()
        optimiser.zero_grad()
        record.updates, record.seconds = update + 1, record.seconds + time.monotonic() - started
        record.recent_losses.append(loss)

        if record.updates in validated:
            point = {
                "updates": record.updates,
                "examples": sum(map(len, updates[: record.updates])),
                "seconds": round(record.seconds, 1),
                "training_loss": float(np.mean(record.recent_losses)),
                "validation_loss": _mean_loss(model, loss_of, validation, settings.batch_size),
            }
            if all(point["validation_loss"] < old["validation_loss"] for old in record.curve):
                best = {name: value.detach().cpu().clone() for name, value in weights.items()}
            record.curve.append(point)
            record.recent_losses.clear()
        is_due = record.updates in validated or time.monotonic() - saved_at > CHECKPOINT_SECONDS
        if checkpoint and is_due:
            _save(checkpoint, weights, optimiser, record, best)
            saved_at = time.monotonic()

    model.load_state_dict(best, strict=False)
    model.eval()
    return record.curve


def learning_rate(update: int, updates: int, settings: Settings) -> float:
    """Up in a line, then down in one to nothing.

    >>> [learning_rate(n, 5, Settings(learning_rate=6, warm_up_share=0.4)) for n in range(5)]
    [3.0, 6.0, 6.0, 4.0, 2.0]
    """
    rising = math.floor(settings.warm_up_share * updates)
    if update < rising:
        return settings.learning_rate * (update + 1) / rising
    return settings.learning_rate * (updates - update) / (updates - rising)


def _updates(sizes: Sequence[int], settings: Settings) -> list[Sequence[int]]:
    """The examples of each update."""
    random, size = np.random.default_rng(settings.seed), settings.batch_size * settings.accumulation
    updates: list[Sequence[int]] = []
    for _ in range(settings.epochs):
        order = random.permutation(len(sizes)).tolist()
        for window in batched(order, size * _SORTED_UPDATES, strict=False):
            batches = list(batched(sorted(window, key=sizes.__getitem__), size, strict=False))
            updates += [batches[index] for index in random.permutation(len(batches))]
    return updates


@torch.no_grad()
def _mean_loss[Example](
    model: nn.Module,
    loss_of: Callable[[Sequence[Example]], Tensor],
    examples: Sequence[Example],
    batch_size: int,
) -> float:
    model.eval()
    batches = batched(examples, batch_size, strict=False)
    return sum(loss_of(batch).item() * len(batch) for batch in batches) / len(examples)


def _save(
    path: Path,
    weights: dict[str, nn.Parameter],
    optimiser: torch.optim.Optimizer,
    record: _Record,
    best: dict[str, Tensor],
) -> None:
    tensors = {f"best/{name}": value for name, value in best.items()}
    for name, value in weights.items():
        tensors[f"now/{name}"] = value.detach()
        tensors |= {f"{key}/{name}": state for key, state in optimiser.state[value].items()}
    with replacing(path) as partial:
        save_file(tensors, partial, {"record": json.dumps(vars(record))})


def _restore(
    path: Path, weights: dict[str, nn.Parameter], optimiser: torch.optim.Optimizer
) -> tuple[_Record, dict[str, Tensor]]:
    best = {}
    with safe_open(path, "pt") as saved, torch.no_grad():
        for key in saved.keys():  # noqa: SIM118 (not a dictionary)
            kind, name = key.split("/")
            tensor = saved.get_tensor(key).clone()
            if kind == "best":
                best[name] = tensor
            elif kind == "now":
                weights[name].copy_(tensor)
            else:
                optimiser.state[weights[name]][kind] = tensor.to(weights[name].device)
        return _Record(**json.loads(saved.metadata()["record"])), best
