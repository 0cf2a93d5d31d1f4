"""The phrases that the fast model finds salient, in every document of a known variety."""

import pandas as pd

from isogloss.atlas.models import FAST, load_classifier
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.identify.salience import fast_scores
from isogloss.lexicon import phrases
from isogloss.lexicon.names import by_language


def run(build: Build) -> None:
    documents = build.documents(TRAINING, VALIDATION, TEST)
    names, tables = by_language(build.atlas.table("names")), []
    for language, model in load_classifier(build.atlas).models.items():
        own = [document for document in documents if document.language == language]
        labelled = build.progress([document for document in own if document.group], language)
        scored = (fast_scores(model, document) for document in labelled)
        tables.append(phrases.phrase_table(scored, own, names[language]))
    build.write("phrases", pd.concat(tables).assign(model=FAST), documents=len(documents))


STAGE = Stage(
    "phrases",
    run,
    needs=("texts", "splits", "names", "language_gate", "fast_model"),
    parameters={"percentiles": [phrases.HEAD_PERCENTILE, phrases.NEIGHBOUR_PERCENTILE]},
)
