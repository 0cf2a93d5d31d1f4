"""The shipped fast model on the validation and test documents."""

import pandas as pd

from isogloss.atlas.models import FAST, load_classifier
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, VALIDATION
from isogloss.evaluation import scores, uses, varieties
from isogloss.lexicon.names import by_language

FAITHFULNESS_TEXTS = 100


def run(build: Build) -> None:
    classifier, documents = load_classifier(build.atlas), build.documents(VALIDATION, TEST)
    tables = varieties.evaluate(classifier, documents, by_language(build.atlas.table("names")))
    declined = pd.DataFrame(varieties.language_rows(classifier, documents))
    at_work = uses.rows(classifier, build.documents(TEST), FAITHFULNESS_TEXTS)
    tables["scores"] = pd.concat([tables["scores"], declined, at_work])
    for name, table in tables.items():
        build.write(name, table.assign(model=FAST), documents=len(documents))


STAGE = Stage(
    "evaluation",
    run,
    needs=("texts", "splits", "names", "language_gate", "fast_model"),
    parameters={
        "lengths": varieties.LENGTHS,
        "resamples": scores.RESAMPLES,
        "faithfulness_texts_a_source": FAITHFULNESS_TEXTS,
    },
)
