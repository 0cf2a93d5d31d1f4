"""BILMA for each group, measured on the gaps and emoji that the shipped models are."""

import numpy as np
import pandas as pd

from isogloss import locations
from isogloss.atlas.regional import bilma_name
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.emoji15.task import LABELS, Message, messages_by_split
from isogloss.evaluation import emoji, gaps
from isogloss.filling.samples import Samples, modelled
from isogloss.sources.catalogue import SOURCES

NAME = "BILMA"


def run(build: Build) -> None:
    from isogloss.filling import bilma, bilma_training

    documents = modelled(build.documents(TRAINING, VALIDATION, TEST))
    samples, messages = Samples(documents), messages_by_split(documents)
    sources, held_out = sorted({own.source for own in documents}), list(samples.held_out())
    checkpoints = locations.checkpoints()
    # The default atlas has no room for models of 45 MB each, and wants only a comparison.
    is_trial = set(sources) <= set(SOURCES)
    outcomes: list[list[np.ndarray]] = [[] for _ in held_out]
    answers: dict[Message, str] = {}
    for group, masked, tuned in bilma_training.fit(
        samples, messages, bilma.Shape(), checkpoints, build.progress
    ):
        for found, (_, _, lines) in zip(outcomes, held_out, strict=True):
            for own in bilma.in_batches([line for line in lines if line.group == group]):
                words = np.array([word for line in own for word in line.words])
                found.append(gaps.outcomes(masked.gap_probabilities(own), words))
        if tuned:
            asked = [m for split in (VALIDATION, TEST) for m in messages[split] if m.group == group]
            best = tuned.emoji_probabilities([own.text for own in asked]).argmax(axis=1)
            answers |= {own: LABELS[label] for own, label in zip(asked, best, strict=True)}
        if not is_trial:
            build.write(bilma_name(group), masked.to_arrays(), sources=sources)
            if tuned:
                build.write(bilma_name(group, "emoji"), tuned.to_arrays(), sources=sources)

    rows: list[dict] = []
    for found, (split, choice, lines) in zip(outcomes, held_out, strict=True):
        hidden = [(word, line.author) for line in lines for word in line.words]
        words, authors = map(np.array, zip(*hidden, strict=True))
        keys = {"model": NAME, "split": split, "choice": choice}
        rows += gaps.rows(np.concatenate(found), words, authors, **keys)
    for split in (VALIDATION, TEST):
        if asked := [own for own in messages[split] if own in answers]:
            rows += emoji.rows(messages | {split: asked}, split, [answers[m] for m in asked], NAME)
    table = pd.DataFrame(rows).assign(language=documents[0].language, texts=" ".join(sources))
    build.write("bilma_scores", table, sources=sources)


STAGE = Stage("bilma", run, needs=("texts", "splits"), is_slow=True)
