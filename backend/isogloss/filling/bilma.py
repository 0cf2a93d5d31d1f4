"""BILMA (Tellez et al. 2023): two encoder blocks, trained from scratch."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Self, cast

import numpy as np
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from torch import Tensor, nn

from isogloss.emoji15.task import LABELS
from isogloss.encoders.backbone import device, mixed_precision
from isogloss.filling.gaps import Gapped, masked_ids
from isogloss.filling.lexicon import Lexicon
from isogloss.text.packing import pack_text, pack_words, unpack_text, unpack_words

_BATCH_LINES = 32
# The first eighth of the width starts with positions alone: theirs are the quickest waves.
_PLACE_SHARE, _SHARPNESS = 8, 32
_PAD, _UNKNOWN, _FIRST, _MASK = _SPECIALS = ["[PAD]", "[UNK]", "[CLS]", "[MASK]"]


@dataclass(frozen=True)
class Shape:
    """The defaults are the paper's. Each head is as wide as the model."""

    blocks: int = 2
    heads: int = 4
    width: int = 512
    pieces: int = 29_025
    length: int = 280
    dropout: float = 0.1


def word_pieces(texts: Iterable[str], shape: Shape) -> Tokenizer:
    splitter = Tokenizer(models.WordPiece(unk_token=_UNKNOWN))
    splitter.normalizer = normalizers.BertNormalizer(strip_accents=False)
    splitter.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    trainer = trainers.WordPieceTrainer(
        vocab_size=shape.pieces, min_frequency=5, special_tokens=_SPECIALS, show_progress=False
    )
    splitter.train_from_iterator(texts, trainer)
    first = [(_FIRST, _SPECIALS.index(_FIRST))]
    splitter.post_processor = processors.TemplateProcessing(f"{_FIRST} $A", special_tokens=first)
    splitter.enable_truncation(shape.length)
    return splitter


def in_batches(lines: Sequence[Gapped]) -> list[Sequence[Gapped]]:
    return [lines[start : start + _BATCH_LINES] for start in range(0, len(lines), _BATCH_LINES)]


def sinusoids(length: int, width: int) -> Tensor:
    angles = torch.arange(length)[:, None] / 10_000 ** (torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], dim=2).flatten(1)


class _Block(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width, self.heads = shape.width, shape.heads
        self.split = nn.Linear(width, 3 * shape.heads * width)
        self.join = nn.Linear(shape.heads * width, width)
        self.feed = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, width))
        self.norms = nn.ModuleList([nn.LayerNorm(width), nn.LayerNorm(width)])
        self.dropout = nn.Dropout(shape.dropout)

    @torch.no_grad()
    def look_at_neighbours(self, positions: Tensor) -> None:
        """Starts the heads on the tokens 1, 2, ... to the left and right.

        From a random start, finding them takes more updates than a small corpus gives.
        """
        width, (sines, cosines) = self.join.out_features, positions.unflatten(1, (-1, 2)).unbind(2)
        size = positions.shape[1]
        scale = (_SHARPNESS * width**0.5 / size) ** 0.5
        queries, keys, _ = self.split.weight.view(3, self.heads, width, width)
        for head in range(self.heads):
            steps, side = head // 2 + 1, (-1) ** head
            turns = zip(side * sines[steps], cosines[steps], strict=True)
            queries[head, :size], keys[head, :size] = 0, 0
            queries[head, :size, :size] = scale * torch.block_diag(
                *(torch.tensor([[cos, sin], [-sin, cos]]) for sin, cos in turns)
            )
            keys[head, :size, :size] = scale * torch.eye(size)

    def forward(self, states: Tensor, is_padding: Tensor) -> Tensor:
        query, key, value = (
            self.split(states).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        )
        affinities = query @ key.mT / states.shape[2] ** 0.5
        weights = affinities.masked_fill(is_padding[:, None, None], -torch.inf).softmax(dim=3)
        attended = self.join((weights @ value).transpose(1, 2).flatten(2))
        states = self.norms[0](states + self.dropout(attended))
        return self.norms[1](states + self.dropout(self.feed(states)))


class Bilma(nn.Module):
    """It scores whole words, each as the mean of its pieces, so that its loss can be compared."""

    positions: Tensor
    spellings: Tensor
    starts: Tensor

    def __init__(self, shape: Shape, splitter: Tokenizer, lexicon: Lexicon) -> None:
        super().__init__()
        self.shape, self.splitter, self.lexicon, width = shape, splitter, lexicon, shape.width
        self.pieces = nn.Embedding(splitter.get_vocab_size(), width)
        nn.init.normal_(self.pieces.weight, std=0.5 * width**-0.5)
        self.blocks = nn.ModuleList(_Block(shape) for _ in range(shape.blocks))
        self.word = nn.Linear(width, width)
        self.bias = nn.Parameter(torch.zeros(len(lexicon)))
        dense = [layer for _ in range(2) for layer in (nn.Linear(width, width), nn.ReLU())]
        self.emoji = nn.Sequential(*dense, nn.Linear(width, len(LABELS)))

        spelt = [own.ids[1:] or [0] for own in splitter.encode_batch(list(lexicon.written))]
        fixed = {
            "positions": sinusoids(shape.length, width),
            "spellings": torch.tensor([piece for own in spelt for piece in own]),
            "starts": torch.tensor([0, *accumulate(map(len, spelt[:-1]))]),
        }
        for name, value in fixed.items():
            self.register_buffer(name, value, persistent=False)
        places = width // _PLACE_SHARE // 2 * 2
        self.pieces.weight.data[:, :places] = 0
        cast(_Block, self.blocks[0]).look_at_neighbours(self.positions[:, :places])
        self.to(device()).eval()

    def forward(self, lines: Sequence[Gapped]) -> tuple[Tensor, Tensor]:
        """The state of each gap, and of each line's first token."""
        rows, places = masked_ids(lines, self.splitter.encode_batch, _SPECIALS.index(_MASK))
        ids = nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True).to(
            device()
        )
        states = self.pieces(ids) * 2 * self.shape.width**0.5 + self.positions[: ids.shape[1]]
        with mixed_precision():
            for block in self.blocks:
                states = block(states, ids == 0)
        flat = [row * ids.shape[1] + place for row, own in enumerate(places) for place in own]
        return states.flatten(0, 1)[flat].float(), states[:, 0].float()

    def word_scores(self, states: Tensor) -> Tensor:
        words = nn.functional.embedding_bag(self.spellings, self.pieces.weight, self.starts)
        return nn.functional.linear(self.word(states), words, self.bias)

    @torch.inference_mode()
    def gap_probabilities(self, lines: Sequence[Gapped]) -> np.ndarray:
        return self.word_scores(self(lines)[0]).softmax(dim=1).cpu().numpy()

    @torch.inference_mode()
    def emoji_probabilities(self, texts: Sequence[str]) -> np.ndarray:
        firsts = [self(own)[1] for own in in_batches([Gapped((text,)) for text in texts])]
        return self.emoji(torch.cat(firsts)).softmax(dim=1).cpu().numpy()

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "shape": np.array(json.dumps(asdict(self.shape))),
            "splitter": pack_text(self.splitter.to_str()),
            "lexicon": pack_words(self.lexicon.written),
            **{name: value.half().cpu().numpy() for name, value in self.state_dict().items()},
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Self:
        model = cls(
            Shape(**json.loads(arrays["shape"].item())),
            Tokenizer.from_str(unpack_text(arrays["splitter"])),
            Lexicon(unpack_words(arrays["lexicon"])),
        )
        model.load_state_dict({name: torch.from_numpy(arrays[name]) for name in model.state_dict()})
        return model
