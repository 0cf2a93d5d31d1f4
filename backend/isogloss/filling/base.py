"""A pretrained masked model, frozen, and what it makes of a gap."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from isogloss.encoders import saving
from isogloss.encoders.backbone import Backbone
from isogloss.encoders.settings import Settings
from isogloss.filling.gaps import Gapped, masked_ids
from isogloss.progress import Progress
from isogloss.storage import replacing

_SAVED_LINES = 500


class MaskedBase:
    def __init__(self, settings: Settings) -> None:
        frozen = replace(settings, layers=None, rank=None, part_tokens=512)
        self.backbone = Backbone(frozen, kind=transformers.AutoModelForMaskedLM).eval()
        self.backbone.requires_grad_(False)
        # Whole words are scored in its place, so the network ends one step short of its subwords.
        self.output: nn.Linear = self.backbone.network.get_output_embeddings()
        network = self.backbone.network
        name = next(name for name, own in network.named_modules() if own is self.output)
        network.set_submodule(name, nn.Identity())
        self.backbone.narrow_frozen_weights()

    @torch.no_grad()
    def states(self, lines: Sequence[Gapped]) -> Tensor:
        """A row for each gap."""
        mask = self.backbone.tokeniser.mask_token_id
        rows, places = masked_ids(lines, self.backbone.subwords, mask)
        found: dict[int, Tensor] = {}
        for batch, states, _ in self.backbone.encoded(rows):
            found |= {
                number: own[places[number]] for number, own in zip(batch, states, strict=True)
            }
        return torch.cat([found[number] for number in range(len(lines))]).cpu()

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        """Each word's subwords, as after a space."""
        found = self.backbone.subwords([f" {word}" for word in words])
        return [own.ids[1:-1] for own in found]

    def saved_states(self, lines: Sequence[Gapped], folder: Path, progress: Progress) -> Tensor:
        """The same, kept on disk part by part: reading is nearly all the cost of training."""
        settings, parts = self.backbone.settings, []
        for start in progress(range(0, len(lines), _SAVED_LINES), "reading"):
            own = lines[start : start + _SAVED_LINES]
            pieces = [line.pieces for line in own]
            path = saving.checkpoint(folder, settings.base, settings.revision, pieces)
            assert path
            if not path.exists():
                with replacing(path) as partial:
                    save_file({"states": self.states(own).half()}, partial)
            parts.append(load_file(path)["states"])
        return torch.cat(parts)
