"""The emoji predictor, beside plain fastText."""

import pandas as pd

from isogloss.atlas.regional import EMOJI_MODEL
from isogloss.atlas.vectors import pooled_space
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.emoji15 import training
from isogloss.emoji15.predictor import Predictor
from isogloss.emoji15.task import task_of
from isogloss.evaluation import emoji
from isogloss.text.spelling import duplicate_key


def run(build: Build) -> None:
    documents, messages = task_of(build.documents(TRAINING, VALIDATION, TEST))
    language, sources = documents[0].language, sorted({own.source for own in documents})
    ours = {duplicate_key(own.text) for split in messages.values() for own in split}
    strangers = [m for m in build.read("emoji_messages") or [] if duplicate_key(m.text) not in ours]
    arrays = training.fit(
        messages[TRAINING],
        [document for document in documents if document.split == TRAINING],
        strangers,
        pooled_space(build.atlas, language),
    ).to_arrays()
    learnt = [*sources, *build.sources_of("emoji_messages")]
    build.write(EMOJI_MODEL, arrays, sources=learnt, messages=len(messages[TRAINING]))

    model, rows = Predictor.from_arrays(arrays), list(emoji.plain_rows(messages))
    for split in (VALIDATION, TEST):
        own = messages[split]
        found = model.probabilities([m.text for m in own], [m.group for m in own]).argmax(axis=1)
        rows += emoji.rows(messages, split, [model.labels[best] for best in found], "predictor")
    table = pd.DataFrame(rows).assign(language=language, texts=" ".join(sources))
    build.write("emoji_scores", table, sources=sources)


STAGE = Stage(
    "emoji_model",
    run,
    needs=("texts", "splits"),
    uses=("vectors", "emoji_messages"),
    parameters=training.SETTINGS,
)
