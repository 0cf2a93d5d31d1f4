"""The neural taggers: stacked embeddings of each word, perhaps a BiLSTM, and a CRF."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils import rnn

from isogloss.borrowings import chain
from isogloss.borrowings.clues import clues, composed
from isogloss.borrowings.designs import Design, Example, Forms
from isogloss.encoders import loop, saving
from isogloss.encoders.backbone import Backbone, device
from isogloss.encoders.settings import Settings, saved_settings
from isogloss.errors import InputError
from isogloss.progress import Progress, silent

_HIDDEN, _LETTER_WIDTH, _SPELLING_WIDTH, _LETTERS = 128, 24, 64, 400
_DROPOUT = 0.25
_STANDARDISING_SENTENCES = 64


class Network(nn.Module):
    centre: Tensor
    spread: Tensor

    def __init__(self, tags: Sequence[str], settings: Settings, design: Design) -> None:
        super().__init__()
        self.tags, self.settings, self.design = tuple(tags), settings, design
        self.backbone = Backbone(settings)
        # A frozen encoder reads a sentence once, however many epochs and designs use it.
        self.remembered: dict[Forms, Tensor] | None = None
        pretrained = self.backbone.width * (design.encoder + design.subwords)
        self.register_buffer("centre", torch.zeros(pretrained))
        self.register_buffer("spread", torch.ones(pretrained))
        self.projection = nn.Linear(pretrained, _HIDDEN) if pretrained else None
        self.clues = nn.Linear(3 * len(clues("a").numbers), _HIDDEN) if design.clues else None
        if design.characters:
            self.letters = nn.Embedding(_LETTERS, _LETTER_WIDTH, padding_idx=0)
            self.spelling = nn.Conv1d(_LETTER_WIDTH, _SPELLING_WIDTH, 3, padding=1)
            self.spelt = nn.Linear(_SPELLING_WIDTH, _HIDDEN)
        self.lstm = nn.LSTM(_HIDDEN, design.lstm, bidirectional=True) if design.lstm else None
        self.dropout = nn.Dropout(_DROPOUT)
        self.output = nn.Linear(2 * design.lstm or _HIDDEN, len(tags))
        self.moves = nn.Parameter(torch.zeros(len(tags), len(tags)))
        self.to(device()).eval()

    @property
    def transitions(self) -> np.ndarray:
        forbidden = chain.forbidden(self.tags) if self.design.is_bio else 0
        return self.moves.detach().cpu().numpy() + forbidden

    def pretrained(self, sentences: Sequence[Forms]) -> Tensor:
        """A row for each word: the mean of its subwords' states, and of their embeddings."""
        known = {} if self.remembered is None else self.remembered
        new = [own for own in dict.fromkeys(sentences) if own not in known]
        forms = [list(map(composed, own)) for own in new]
        encodings = self.backbone.subwords(list(map("".join, forms)))
        for batch, states, _ in self.backbone.encoded([own.ids for own in encodings]):
            for index, own in zip(batch, states, strict=True):
                ids = torch.tensor(encodings[index].ids, device=device())
                stacked = torch.cat([own[: len(ids)], self.backbone.embedded(ids)], dim=1)
                known[new[index]] = _means(forms[index], encodings[index].offsets) @ stacked
        width = self.backbone.width
        wanted = slice(0 if self.design.encoder else width, None if self.design.subwords else width)
        return torch.cat([known[own][:, wanted] for own in sentences])

    def forward(self, sentences: Sequence[Forms]) -> Tensor:
        """Words by tags."""
        forms = [form.strip() for own in sentences for form in own]
        lengths = list(map(len, sentences))
        hidden = torch.zeros(len(forms), _HIDDEN, device=device())
        if self.projection:
            vectors = (self.pretrained(sentences) - self.centre) / self.spread
            hidden = hidden + self.projection(self.dropout(vectors))
        if self.clues:
            numbers = torch.tensor([clues(form).numbers for form in forms], device=device())
            padded = [nn.functional.pad(own, (0, 0, 1, 1)) for own in numbers.split(lengths)]
            windows = [own.unfold(0, 3, 1).flatten(1) for own in padded]
            hidden = hidden + self.clues(torch.cat(windows))
        if self.design.characters:
            hidden = hidden + self.spelt(self._spellings(forms))
        hidden = nn.functional.gelu(hidden)
        if self.lstm:
            packed = rnn.pack_sequence(list(hidden.split(lengths)), enforce_sorted=False)
            hidden = self.dropout(torch.cat(rnn.unpack_sequence(self.lstm(packed)[0])))
        return self.output(hidden)

    def _spellings(self, forms: Sequence[str]) -> Tensor:
        codes = [[min(ord(c), _LETTERS - 1) for c in f"<{composed(form)}>"] for form in forms]
        letters = rnn.pad_sequence(list(map(torch.tensor, codes)), batch_first=True).to(device())
        found = self.spelling(self.letters(letters).mT).relu()
        return (found * (letters > 0)[:, None]).amax(dim=2)

    def loss(self, examples: Sequence[Example]) -> Tensor:
        scores = self([forms for forms, _ in examples])
        bounds = np.cumsum([0, *(len(tags) for _, tags in examples)])
        truths = np.array([self.tags.index(tag) for _, tags in examples for tag in tags])
        value, *slopes = chain.loss(scores.detach().cpu().numpy(), self.transitions, bounds, truths)
        by_scores, by_moves = (torch.from_numpy(slope).to(scores) for slope in slopes)
        # It has the loss's value and its gradient, so the CRF need not be written again in torch.
        tangent = (scores * by_scores).sum() + (self.moves * by_moves).sum()
        return (tangent - tangent.detach() + value) / len(examples)

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "tags": np.array(self.tags),
            "design": np.array(json.dumps(asdict(self.design))),
            **saving.learnt_arrays(self, self.settings, centre=self.centre, spread=self.spread),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        """Ready to tag, and no longer to train."""
        design = Design(**json.loads(arrays["design"].item()))
        model = cls(arrays["tags"].tolist(), saved_settings(arrays), design)
        saving.restore(model, arrays)
        model.requires_grad_(False).backbone.fix_for_use()
        return model


def _means(forms: Sequence[str], offsets: Sequence[tuple[int, int]]) -> Tensor:
    """Words by subwords, to average each word's own."""
    ends = np.array([end for _, end in offsets])
    owners = np.where(ends > 0, np.searchsorted(np.cumsum(list(map(len, forms))), ends), -1)
    marks = torch.tensor(owners == np.arange(len(forms))[:, None], device=device())
    return marks / marks.sum(dim=1, keepdim=True).clip(1)


def fit(
    training: Sequence[Example],
    validation: Sequence[Example],
    settings: Settings,
    design: Design,
    *,
    start: Mapping[str, np.ndarray] | None = None,
    remembered: dict[Forms, Tensor] | None = None,
    checkpoints: Path | None = None,
    progress: Progress = silent,
) -> tuple[dict[str, np.ndarray], loop.Curve]:
    """`start` is another tagger, whose encoder is taken. Designs that freeze the same encoder can
    share what it has read, in `remembered`."""
    if not training or not validation:
        raise InputError("A tagger needs both training and validation sentences. Give more.")
    torch.manual_seed(settings.seed)
    gold = [tag for _, tags in [*training, *validation] for tag in tags]
    model = Network(chain.tag_set(gold) if design.is_bio else sorted(set(gold)), settings, design)
    if start:
        saving.restore(model, start, within="backbone.")
    model.backbone.narrow_frozen_weights()
    adapters = [value for value in model.backbone.parameters() if value.requires_grad]
    if design.is_frozen:
        model.backbone.requires_grad_(False)
        model.remembered = {} if remembered is None else remembered
    if model.projection:
        with torch.no_grad():
            sample = training[:: len(training) // _STANDARDISING_SENTENCES + 1]
            vectors = model.pretrained([forms for forms, _ in sample])
        model.centre, model.spread = vectors.mean(dim=0), 2 * vectors.std(dim=0) + 1e-3

    begun = {name: value.tobytes() for name, value in (start or {}).items()}
    curve = loop.train(
        model,
        model.loss,
        training,
        validation,
        settings,
        size_of=lambda example: len(example[0]),
        checkpoint=saving.checkpoint(checkpoints, settings, design, training, validation, begun),
        progress=progress,
    )
    # A frozen encoder's adapters are saved too.
    for value in adapters:
        value.requires_grad_()
    return model.to_arrays(), curve
