"""From the base model's state at a gap to a score for every whole word, in each group.

One shared adapter turns subwords into words and web text into the corpus's kind. A group's own
adapter then adds what that group does differently.
"""

from dataclasses import dataclass
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn

from isogloss.filling.base import MaskedBase
from isogloss.filling.lexicon import Lexicon
from isogloss.filling.usage import Usage

_HIDDEN, _REGIONAL_RANK, _ENDING_WIDTH = 512, 8, 48
_FACTS = 7


@dataclass(frozen=True)
class Batch:
    """Gaps, with the counts to read them by."""

    states: Tensor
    neighbours: np.ndarray
    usage: Usage


class Words:
    """What is fixed about each word: its subwords, and its vector."""

    def __init__(self, base: MaskedBase, lexicon: Lexicon, vectors: np.ndarray) -> None:
        # A word opens a sentence with a capital, and that is another subword.
        capitals = [word.capitalize() for word in lexicon.written]
        plain, capital = (base.pieces(own) for own in (lexicon.written, capitals))
        firsts = torch.tensor([[ids[0] for ids in own] for own in (plain, capital)])
        used, self.firsts = firsts.unique(return_inverse=True)
        weights = base.output.weight.cpu().float()
        centre = weights[used].mean(dim=0)
        self.weights, self.biases = weights[used] - centre, base.output.bias.cpu().float()[used]

        lengths = torch.tensor([list(map(len, own)) for own in (plain, capital)]).T
        is_name = torch.from_numpy(lexicon.is_name)[:, None]
        self.facts = torch.cat([lengths == 1, lengths[:, :1].log(), is_name], dim=1)
        # A last subword is an ending, which carries agreement. Its commonest ones are kept apart.
        lasts = [ids[-1] if len(ids) > 1 else -1 for ids in plain]
        ending, counts = np.unique(lasts, return_inverse=True, return_counts=True)[1:]
        ranks = np.argsort(np.argsort(-counts, kind="stable"))[ending]
        endings = np.eye(_ENDING_WIDTH + 1, _ENDING_WIDTH)[ranks.clip(max=_ENDING_WIDTH)]
        self.features = torch.from_numpy(np.hstack([vectors, endings / 2])).float()

    def logits(self, states: Tensor) -> Tensor:
        """The base's own, for each word's first subword."""
        subwords = torch.addmm(self.biases, states, self.weights.T)
        return torch.maximum(*(subwords.index_select(1, own) for own in self.firsts))


class Shared(nn.Module):
    typical: Tensor

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words, (size, width) = words, words.features.shape
        states = words.weights.shape[1]
        # The base's usual logit for each word, which says how common it is on the web.
        self.register_buffer("typical", torch.zeros(size))
        self.state = nn.BatchNorm1d(states, affine=False)
        self.query = nn.Sequential(
            nn.Linear(states, _HIDDEN), nn.GELU(), nn.Dropout(0.2), nn.Linear(_HIDDEN, width + 4)
        )
        self.word = nn.Sequential(nn.Linear(_FACTS, 32), nn.GELU(), nn.Linear(32, 2))
        self.pair = nn.Parameter(torch.tensor([[0.3, 0, 0]] * 2))
        for last in (self.query[-1], self.word[-1]):
            nn.init.zeros_(cast(nn.Linear, last).weight)

    def forward(self, batch: Batch) -> Tensor:
        words, counted = self.words, torch.from_numpy(batch.usage.word_facts)
        facts = torch.cat([words.facts, counted, self.typical[:, None] / 4], dim=1)
        trust, bias = self.word(facts).T
        is_whole = words.facts[:, 0]
        trust = trust / 4 + 0.2 + 0.5 * is_whole
        features = torch.cat([words.features * 4, facts[:, :1], counted / 4, trust[:, None]], dim=1)

        scores = torch.addmm(
            bias + counted[:, 0] - trust * self.typical,
            self.query(self.state(batch.states)),
            features.detach().T,
        ).addcmul_(words.logits(batch.states), trust)
        weighed = torch.einsum("spf,sf->sp", torch.from_numpy(batch.usage.pair_facts), self.pair)
        return _with_pairs(scores, batch, weighed)


class Regional(nn.Module):
    def __init__(self, words: Words, group: int) -> None:
        super().__init__()
        self.words, self.group = words, group
        self.down = nn.Linear(words.weights.shape[1], _REGIONAL_RANK)
        self.up = nn.Parameter(torch.zeros(_REGIONAL_RANK, words.features.shape[1]))
        self.word = nn.Parameter(torch.tensor([0, 0.2, 0.3, 0.3]))
        self.pair = nn.Parameter(torch.tensor([0, 0.1]))

    def forward(self, batch: Batch, shared: Tensor, states: Tensor) -> Tensor:
        """`shared` are the shared adapter's scores, and `states` as it standardises them."""
        usage = batch.usage
        bias = torch.from_numpy(usage.word_ratios(self.group)) @ self.word
        shifts = self.up @ self.words.features.T
        scores = torch.addmm(shared, self.down(states).tanh(), shifts).add_(bias)
        weighed = torch.from_numpy(usage.pair_ratios(self.group)) @ self.pair
        return _with_pairs(scores, batch, weighed.expand(2, -1))


def _with_pairs(scores: Tensor, batch: Batch, weighed: Tensor) -> Tensor:
    for side, found in zip(weighed, batch.usage.pairs_at(batch.neighbours), strict=True):
        gaps, words, pairs = map(torch.from_numpy, found)
        flat = gaps * scores.shape[1] + words
        scores = scores.view(-1).index_add(0, flat, side.index_select(0, pairs)).view_as(scores)
    return scores
