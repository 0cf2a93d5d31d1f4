"""The phrases that the encoders find salient, in a sample of excerpts."""

import pandas as pd

from isogloss.atlas.models import TRANSFORMER, variety_encoder
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.identify import salience
from isogloss.lexicon import phrases
from isogloss.lexicon.names import by_language


def run(build: Build) -> None:
    documents = build.documents(TRAINING, VALIDATION, TEST)
    names, tables = by_language(build.atlas.table("names")), []
    for language in sorted({group.language for group in build.read("groups")}):
        own = [document for document in documents if document.language == language]
        encoder = variety_encoder(build.atlas, language)
        sample = build.progress(salience.telling_excerpts(encoder, own), language)
        scored = (salience.encoder_scores(encoder, excerpt) for excerpt in sample)
        tables.append(phrases.phrase_table(scored, own, names[language]))
    build.write("encoder_phrases", pd.concat(tables).assign(model=TRANSFORMER))


STAGE = Stage(
    "encoder_phrases",
    run,
    needs=("groups", "texts", "splits", "names", "encoders"),
    parameters={
        "excerpts_a_variety": salience.EXCERPTS,
        "drawn_for_each_kept": salience.DRAWN_FOR_EACH_KEPT,
        "words": salience.EXCERPT_WORDS,
        "steps": salience.STEPS,
    },
    is_slow=True,
)
