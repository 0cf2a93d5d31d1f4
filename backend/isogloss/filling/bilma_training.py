"""Training BILMA: on all groups' lines, then on one group's, then on its emoji."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from isogloss.corpus.documents import TRAINING, VALIDATION
from isogloss.emoji15.task import FEWEST_MESSAGES, LABELS, Message
from isogloss.encoders import loop, saving
from isogloss.encoders.settings import Settings
from isogloss.filling.bilma import Bilma, Shape, word_pieces
from isogloss.filling.gaps import MASKED_SHARE, Gapped, gapped
from isogloss.filling.lines import Line
from isogloss.filling.samples import Samples
from isogloss.progress import Progress
from isogloss.storage import replacing

# The paper's rates, 1e-5 and 5e-6, are for a hundred times as many updates.
PRETRAINING = Settings(batch_size=64, learning_rate=3e-4, warm_up_share=0.1, validations=3)
CONTINUING = replace(PRETRAINING, learning_rate=1e-4, validations=1)
FINE_TUNING = Settings(batch_size=32, learning_rate=2e-4, epochs=2, validations=2)
# The paper has enough text to start each group from scratch. Here most of a group's lines go to a
# start that all share.
SHARED_SHARE = 0.8

# A line, and the number of its emoji if it is to be predicted.
Example = tuple[Gapped, int | None]


def _loss(model: Bilma, examples: Sequence[Example]) -> Tensor:
    lines = [line for line, _ in examples]
    gaps, firsts = model(lines)
    entropy = partial(nn.functional.cross_entropy, reduction="sum")
    words = torch.tensor([word for line in lines for word in line.words], dtype=torch.long)
    loss = entropy(model.word_scores(gaps), words.to(gaps.device)) / max(len(words), 1)
    if labels := [label for _, label in examples if label is not None]:
        truths = torch.tensor(labels, device=gaps.device)
        loss = loss + entropy(model.emoji(firsts), truths) / len(labels)
    return loss


def fit(
    samples: Samples,
    messages: Mapping[str, Sequence[Message]],
    shape: Shape,
    checkpoints: Path,
    progress: Progress,
) -> Iterator[tuple[str, Bilma, Bilma | None]]:
    """Each group, its masked model, and that fine-tuned for emoji if the group has enough."""
    chances = np.full(len(samples.lexicon), MASKED_SHARE)
    lines = list(gapped(samples.lines[TRAINING], samples.lexicon, chances))
    held_out, cut = samples.gaps(VALIDATION), int(SHARED_SHARE * len(lines))

    def train(
        model: Bilma,
        training: Sequence[Example],
        validation: Sequence[Example],
        settings: Settings,
        checkpoint: Path | None = None,
    ) -> Bilma:
        model = deepcopy(model)
        loop.train(
            model,
            partial(_loss, model),
            training,
            validation,
            settings,
            size_of=lambda example: example[0].size(),
            checkpoint=checkpoint,
            progress=progress,
        )
        return model

    def masked(lines: Sequence[Gapped], group: str | None = None) -> list[Example]:
        return [(line, None) for line in lines if group in (None, line.group)]

    def labelled(split: str, group: str) -> Iterator[Example]:
        for own in messages[split]:
            if own.group == group:
                found = gapped([Line(own.text, group, own.author)], samples.lexicon, chances)
                yield next(found, Gapped((own.text,))), LABELS.index(own.label)

    checkpoint = saving.checkpoint(checkpoints, shape, PRETRAINING, lines[:cut], held_out)
    assert checkpoint
    start = _untrained(samples, shape, checkpoint.with_suffix(".json"))
    shared = train(start, masked(lines[:cut]), masked(held_out[::3]), PRETRAINING, checkpoint)
    for group in samples.groups:
        model = train(shared, masked(lines[cut:], group), masked(held_out[::3], group), CONTINUING)
        training, validation = (list(labelled(split, group)) for split in (TRAINING, VALIDATION))
        is_tuned = len(training) >= FEWEST_MESSAGES and validation
        yield group, model, train(model, training, validation, FINE_TUNING) if is_tuned else None


def _untrained(samples: Samples, shape: Shape, pieces: Path) -> Bilma:
    # Ties make each WordPiece vocabulary differ, so a resumed run needs the first one's.
    if not pieces.exists():
        splitter = word_pieces((line.text for line in samples.lines[TRAINING]), shape)
        with replacing(pieces) as file:
            splitter.save(str(file))
    torch.manual_seed(PRETRAINING.seed)
    model = Bilma(shape, Tokenizer.from_file(str(pieces)), samples.lexicon)
    uses = samples.tokens["form"].value_counts()[list(samples.lexicon.index)].to_numpy()
    model.bias.data.copy_(torch.from_numpy(np.log(uses / uses.mean())))
    return model
