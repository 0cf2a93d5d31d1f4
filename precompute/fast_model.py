"""The fast model of each language, and its scores with a country or a genre hidden."""

from collections import Counter

import pandas as pd

from isogloss.atlas.models import FAST, GATE, variety_model_name
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.errors import UnsupportedError
from isogloss.evaluation.transfer import transfer_rows
from isogloss.identify.language_gate import LanguageGate
from isogloss.languages import language_name
from isogloss.lexicon.counting import MINIMUM_AUTHORS
from isogloss.training import calibrating, running_text, trainer, word_lists


def run(build: Build) -> None:
    gate = LanguageGate.from_arrays(build.atlas.model(GATE))
    names, groups = build.atlas.table("names"), build.read("groups")
    keys = {(d.language, d.genre, d.group, d.author) for d in build.documents(TRAINING) if d.group}
    cells = [
        cell for cell, size in Counter(key[:3] for key in keys).items() if size >= MINIMUM_AUTHORS
    ]
    comparable = {
        language for (language, _), size in Counter(cell[:2] for cell in cells).items() if size > 1
    }
    if lacking := sorted(set(gate.languages[: gate.ours]) - comparable):
        raise UnsupportedError(
            f"needs, in {language_name(lacking[0])}, two groups of one genre with "
            f"{MINIMUM_AUTHORS} authors to train on"
        )
    rows: list[dict] = []
    for language in gate.languages[: gate.ours]:
        documents = [d for d in build.documents(TRAINING) if d.language == language]
        training = trainer.language_trainer(
            language,
            groups,
            documents,
            names,
            tweet_counts=build.read("tweet_counts"),
            web_ranks=build.read("web_ranks"),
            progress=build.progress,
        )
        model = training.model()
        lists = (
            build.sources_of("tweet_counts", "web_ranks") if training.has_lists else ["wordfreq"]
        )
        build.write(
            variety_model_name(language),
            model.to_arrays(),
            sources=[*(document.source for document in documents), *lists],
            documents=len(documents),
            features=len(model.vocabulary),
        )
        held_out = [d for d in build.documents(VALIDATION, TEST) if d.language == language]
        rows += build.progress(transfer_rows(training, gate, held_out), "hidden texts")
    if rows:
        build.write("transfer_scores", pd.DataFrame(rows).assign(model=FAST))


STAGE = Stage(
    "fast_model",
    run,
    needs=("groups", "texts", "splits", "names", "language_gate"),
    uses=("tweet_counts", "web_ranks"),
    parameters={
        "folds": trainer.FOLDS,
        "ridge": running_text.RIDGE,
        "list_regularisation": word_lists.REGULARISATION,
        "head_start": calibrating.HEAD_START,
    },
    version=2,
)
