"""docTransformer: encode a document's parts, average their vectors, classify."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self, cast

import numpy as np
import torch
from torch import Tensor, nn

from isogloss.encoders import loop, saving
from isogloss.encoders.backbone import Backbone, device
from isogloss.encoders.examples import Example
from isogloss.encoders.parts import parts
from isogloss.encoders.settings import Settings, saved_settings
from isogloss.errors import InputError
from isogloss.progress import Progress, silent
from isogloss.text.batches import batches

_DROPOUT = 0.1
# Beside a variety's label. At full weight the easy languages drown the varieties.
_LANGUAGE_WEIGHT = 0.03
_STANDARDISING_TEXTS = _REFITTING_TEXTS = 128


class DocumentClassifier(nn.Module):
    centre: Tensor
    spread: Tensor

    def __init__(self, labels: Sequence[str], settings: Settings, *, is_exclusive: bool) -> None:
        super().__init__()
        self.labels, self.settings, self.is_exclusive = tuple(labels), settings, is_exclusive
        self.backbone = Backbone(settings)
        width, hidden = self.backbone.width, settings.head_width or self.backbone.width
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        self.head = nn.Sequential(
            nn.Dropout(_DROPOUT),
            nn.Linear(width, hidden),
            nn.Tanh(),
            nn.Dropout(_DROPOUT),
            nn.Linear(hidden, len(labels)),
        )
        self.to(device()).eval()

    @property
    def output(self) -> nn.Linear:
        return cast(nn.Linear, self.head[-1])

    def vectors(self, texts: Sequence[str], settings: Settings | None = None) -> Tensor:
        """`settings` may ask for other parts than the model's own."""
        split = [parts(text, settings or self.settings) for text in texts]
        vectors = self.backbone([part for own in split for part in own])
        return torch.stack([own.mean(dim=0) for own in vectors.split(list(map(len, split)))])

    def forward(self, vectors: Tensor) -> Tensor:
        return self.head((vectors - self.centre) / self.spread)

    @torch.inference_mode()
    def logits(self, texts: Sequence[str]) -> np.ndarray:
        found = [self(self.vectors(batch)).cpu().numpy() for batch in batches(texts, len)]
        return np.concatenate([np.zeros((0, len(self.labels))), *found])

    def loss(self, examples: Sequence[Example]) -> Tensor:
        logits = self(self.vectors([example.text for example in examples]))
        truths = self._marks([example.labels for example in examples])
        if not self.is_exclusive:
            weights = logits.new_tensor(
                [1 if "-" in own else _LANGUAGE_WEIGHT for own in self.labels]
            )
            return nn.functional.binary_cross_entropy_with_logits(logits, truths.float(), weights)
        allowed = self._marks([example.among or self.labels for example in examples])
        shares = truths / truths.sum(dim=1, keepdim=True)
        return nn.functional.cross_entropy(logits.masked_fill(~allowed, -1e4), shares)

    @torch.no_grad()
    def refit_languages(self, training: Sequence[Example]) -> None:
        """Their weight in the loss is too small to finish their rows of the last layer."""
        from sklearn.linear_model import LogisticRegression

        by_labels: dict[tuple[str, ...], list[Example]] = {}
        for example in training:
            by_labels.setdefault(example.labels, []).append(example)
        sample = [example for own in by_labels.values() for example in own[:_REFITTING_TEXTS]]
        vectors = self.vectors([example.text for example in sample])
        hidden = self.head[:-1]((vectors - self.centre) / self.spread).cpu().numpy()
        for column, label in enumerate(self.labels):
            truths = [label in example.labels for example in sample]
            if "-" not in label and not all(truths):
                line = LogisticRegression(alpha=0.1, max_iter=1000).fit(hidden, truths)
                self.output.weight[column] = torch.from_numpy(line.coef_[0])
                self.output.bias[column] = line.intercept_.item()

    @torch.no_grad()
    def calibrate(self, validation: Sequence[Example]) -> None:
        """Platt's scaling, folded into the last layer. A short run leaves hard labels near one
        half, where any threshold would refuse them all."""
        from sklearn.linear_model import LogisticRegression

        logits, last = self.logits([example.text for example in validation]), self.output
        for column, label in enumerate(self.labels):
            truths = [label in example.labels for example in validation]
            if 0 < sum(truths) < len(truths):
                line = LogisticRegression().fit(logits[:, [column]], truths)
                last.weight[column] *= line.coef_.item()
                last.bias[column] = last.bias[column] * line.coef_.item() + line.intercept_.item()

    def _marks(self, sets: Sequence[Sequence[str]]) -> Tensor:
        return torch.tensor([[label in own for label in self.labels] for own in sets]).to(device())

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "labels": np.array(self.labels),
            "is_exclusive": np.array(self.is_exclusive),
            **saving.learnt_arrays(self, self.settings, centre=self.centre, spread=self.spread),
        }

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> Self:
        """Ready to classify, and no longer to train."""
        settings = saved_settings(arrays)
        model = cls(arrays["labels"].tolist(), settings, is_exclusive=bool(arrays["is_exclusive"]))
        saving.restore(model, arrays)
        model.requires_grad_(False).backbone.fix_for_use()
        return model


def fit(
    training: Sequence[Example],
    validation: Sequence[Example],
    settings: Settings,
    *,
    is_exclusive: bool = True,
    checkpoints: Path | None = None,
    progress: Progress = silent,
) -> tuple[dict[str, np.ndarray], loop.Curve]:
    """The trained model's arrays, and its curve. `checkpoints` is a folder that runs can share."""
    if not training or not validation:
        raise InputError("An encoder needs both training and validation texts. Give more texts.")
    torch.manual_seed(settings.seed)
    labels = sorted({label for example in training for label in example.labels})
    model = DocumentClassifier(labels, settings, is_exclusive=is_exclusive)
    model.backbone.narrow_frozen_weights()
    if settings.rank:
        # Pretrained vectors are nearly all one direction, which a short run would spend unlearning.
        sample = training[:: len(training) // _STANDARDISING_TEXTS + 1]
        with torch.no_grad():
            vectors = model.vectors([example.text for example in sample])
        model.centre, model.spread = (
            vectors.mean(dim=0),
            2 * vectors.std(dim=0, correction=0) + 1e-3,
        )

    curve = loop.train(
        model,
        model.loss,
        training,
        validation,
        settings,
        size_of=lambda example: len(example.text),
        checkpoint=saving.checkpoint(checkpoints, settings, is_exclusive, training, validation),
        progress=progress,
    )
    if not is_exclusive:
        model.refit_languages(training)
        model.calibrate(validation)
    return model.to_arrays(), curve
