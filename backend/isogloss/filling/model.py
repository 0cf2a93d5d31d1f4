"""One base model, and an adapter for each group."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from isogloss.encoders import saving
from isogloss.encoders.settings import Settings, saved_settings
from isogloss.filling.adapters import Batch, Regional, Shared, Words
from isogloss.filling.base import MaskedBase
from isogloss.filling.gaps import Gapped
from isogloss.filling.lexicon import Lexicon
from isogloss.filling.usage import Usage, neighbours
from isogloss.text.packing import pack_words, unpack_words
from isogloss.vectors.space import POOLED, Space


class RegionalModel(nn.Module):
    def __init__(
        self, settings: Settings, groups: Sequence[str], vectors: Space, usage: Usage
    ) -> None:
        """`vectors` has a row for each word of the lexicon, as it is written."""
        super().__init__()
        self.settings, self.groups, self.vectors, self.usage = settings, groups, vectors, usage
        self.base, self.lexicon = MaskedBase(settings), Lexicon(vectors.words)
        self.words = Words(self.base, self.lexicon, vectors.matrix)
        self.shared = Shared(self.words)
        self.regional = nn.ModuleList(Regional(self.words, n) for n in range(len(groups)))
        self.eval()

    def batch(self, lines: Sequence[Gapped]) -> Batch:
        return Batch(self.base.states(lines), neighbours(lines, self.lexicon), self.usage)

    def scores(self, batch: Batch, names: Sequence[str]) -> Iterator[Tensor]:
        """Of each word in each gap, by the adapters of some groups or by the pooled one."""
        shared, states = self.shared(batch), self.shared.state(batch.states)
        for name in names:
            is_own = name != POOLED
            yield (
                self.regional[self.groups.index(name)](batch, shared, states) if is_own else shared
            )

    @torch.inference_mode()
    def probabilities(self, batch: Batch, names: Sequence[str]) -> list[np.ndarray]:
        return [own.softmax(dim=1).numpy() for own in self.scores(batch, names)]

    @torch.inference_mode()
    def base_probabilities(self, batch: Batch) -> np.ndarray:
        """Without any adapter, a word of several subwords is never an answer."""
        is_whole = self.words.facts[:, 0].bool()
        return self.words.logits(batch.states).masked_fill(~is_whole, -torch.inf).softmax(1).numpy()

    def to_arrays(self) -> dict[str, np.ndarray]:
        self.requires_grad_(True)
        return {
            "groups": pack_words(self.groups),
            **self.vectors.to_arrays(),
            **asdict(self.usage),
            **saving.learnt_arrays(self, self.settings, **dict(self.named_buffers())),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        usage = Usage(*(arrays[field.name] for field in fields(Usage)))
        groups, vectors = unpack_words(arrays["groups"]), Space.from_arrays(arrays)
        model = cls(saved_settings(arrays), groups, vectors, usage)
        saving.restore(model, arrays)
        return model
