"""Training the adapters over a frozen base, which reads each text only once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from isogloss.corpus.documents import TRAINING, VALIDATION
from isogloss.encoders import loop
from isogloss.encoders.settings import Settings
from isogloss.filling.adapters import Batch
from isogloss.filling.gaps import Gapped
from isogloss.filling.lexicon import Lexicon
from isogloss.filling.model import RegionalModel
from isogloss.filling.samples import Samples
from isogloss.filling.usage import Usage, neighbours, usage_of
from isogloss.progress import Progress
from isogloss.vectors.alignment import normalised
from isogloss.vectors.space import POOLED, Space

# An example is a block of gaps, so a batch is one example.
SHARED = {"epochs": 2, "batch_size": 1, "learning_rate": 6e-4, "validations": 4}
REGIONAL = {"epochs": 1, "batch_size": 1, "learning_rate": 3e-3, "validations": 1}
_BLOCK_GAPS, _FOLDS, _TYPICAL_GAPS = 128, 5, 2_000


@dataclass(frozen=True)
class Read:
    """Gaps as the base has read them, a row each."""

    states: Tensor
    neighbours: np.ndarray
    words: np.ndarray
    groups: np.ndarray
    authors: np.ndarray

    def blocks(self, rows: np.ndarray, usage: Usage) -> Iterator[Block]:
        for start in range(0, len(rows), _BLOCK_GAPS):
            yield Block(self, rows[start : start + _BLOCK_GAPS], usage)


@dataclass(frozen=True)
class Block:
    read: Read
    rows: np.ndarray
    usage: Usage

    def batch(self) -> Batch:
        read = self.read
        return Batch(read.states[self.rows].float(), read.neighbours[self.rows], self.usage)


def read(
    model: RegionalModel, lines: Sequence[Gapped], checkpoints: Path, progress: Progress
) -> Read:
    rows = [(word, line.group, line.author) for line in lines for word in line.words]
    return Read(
        model.base.saved_states(lines, checkpoints, progress),
        neighbours(lines, model.lexicon),
        *map(np.array, zip(*rows, strict=True)),
    )


def fit(
    samples: Samples,
    space: Space | None,
    settings: Settings,
    checkpoints: Path,
    progress: Progress,
) -> tuple[dict[str, np.ndarray], loop.Curve]:
    """The model's arrays, and the curve of its shared adapter."""
    torch.manual_seed(settings.seed)
    random, tokens = np.random.default_rng(settings.seed), samples.tokens
    counted = partial(usage_of, lexicon=samples.lexicon, groups=samples.groups)
    model = RegionalModel(
        settings, samples.groups, _vectors(samples.lexicon, space), counted(tokens)
    )
    training, validation = (
        read(model, samples.gaps(split), checkpoints, progress) for split in (TRAINING, VALIDATION)
    )
    some = training.states[random.permutation(len(training.words))[:_TYPICAL_GAPS]].float()
    logits = model.words.logits(some)
    shares = logits.log_softmax(dim=1).logsumexp(dim=0) - np.log(len(some))
    model.shared.typical = (shares - shares.mean()).half().float()

    # Counts that held a gap's own author would seem to know more than they do.
    authors = np.unique([line.author for line in samples.lines[TRAINING]])
    folds = np.searchsorted(authors, training.authors) % _FOLDS
    others = [counted(tokens[tokens["author"] % _FOLDS != fold]) for fold in range(_FOLDS)]
    # Rare words were hidden more often than they occur, which the model must not learn.
    oversampling = torch.from_numpy(np.log(samples.training_chances)).float()

    def trained(name: str, part: nn.Module, recipe: dict) -> loop.Curve:
        def loss(blocks: Sequence[Block]) -> Tensor:
            (block,) = blocks
            (scores,) = model.scores(block.batch(), [name])
            scores = scores + oversampling if block.read is training else scores
            return nn.functional.cross_entropy(scores, torch.tensor(block.read.words[block.rows]))

        def rows(gaps: Read, among: np.ndarray | bool = True) -> np.ndarray:
            return np.flatnonzero(((gaps.groups == name) | (name == POOLED)) & among)

        model.requires_grad_(False)
        part.requires_grad_(True)
        blocks = [
            block
            for fold, usage in enumerate(others)
            for block in training.blocks(random.permutation(rows(training, folds == fold)), usage)
            if len(block.rows) > 1
        ]
        held_out = list(validation.blocks(rows(validation), model.usage))
        own = replace(settings, **recipe)
        return loop.train(part, loss, blocks, held_out, own, size_of=lambda _: 0, progress=progress)

    curve = trained(POOLED, model.shared, SHARED)
    for group, adapter in zip(model.groups, model.regional, strict=True):
        trained(group, adapter, REGIONAL)
    curve = [point | {"examples": point["examples"] * _BLOCK_GAPS} for point in curve]
    return model.to_arrays(), curve


def _vectors(lexicon: Lexicon, space: Space | None) -> Space:
    """Centred, and rounded as they will be saved. A word without one has zeros."""
    matrix = np.zeros((len(lexicon), space.matrix.shape[1] if space else 1), np.float32)
    if space and (known := [word for word in lexicon.index if space.spelt(word) in space]):
        found = space.of(map(space.spelt, known))
        matrix[[lexicon.index[word] for word in known]] = normalised(found)
    return Space.from_arrays(Space(lexicon.written, matrix).to_arrays())
