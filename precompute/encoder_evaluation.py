"""The shipped encoders on the validation and test documents, joined to the fast model and alone."""

from functools import cache

import pandas as pd

from isogloss.atlas import models
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, VALIDATION
from isogloss.evaluation import uses, varieties
from isogloss.evaluation.held_out import ENCODER_SAMPLES, thinned
from isogloss.lexicon.names import by_language

SAMPLE, FAITHFULNESS_TEXTS = 50, 5


def run(build: Build) -> None:
    from isogloss.evaluation import encoders

    @cache
    def encoder_of(language: str) -> encoders.Remembering:
        return encoders.Remembering.from_arrays(build.atlas.model(models.encoder_name(language)))

    joint = models.load_joint_classifier(
        build.atlas, models.load_classifier(build.atlas), encoder_of
    )
    documents = thinned(build.documents(VALIDATION, TEST), ENCODER_SAMPLES)
    tests = [document for document in documents if document.split == TEST]
    names = by_language(build.atlas.table("names"))
    found: dict[str, list[pd.DataFrame]] = {"scores": [], "confusions": [], "reliability": []}
    classifiers = {models.TRANSFORMER: joint, encoders.ALONE: encoders.EncoderAlone(**vars(joint))}
    for model, classifier in build.progress(classifiers.items(), "models"):
        for name, table in varieties.evaluate(classifier, documents, names, sample=SAMPLE).items():
            found[name].append(table.assign(model=model))

    scores = found["scores"]
    scores.append(uses.rows(joint, tests, FAITHFULNESS_TEXTS).assign(model=models.TRANSFORMER))
    for language in joint.models:
        own = [d for d in documents if (d.split, d.language) == (VALIDATION, language)]
        rows = pd.DataFrame(encoders.by_parts(encoder_of(language), own))
        scores.append(rows.assign(model=encoders.ALONE, split=VALIDATION))
    if build.atlas.has(models.SIX_LABEL_ENCODER):
        six = encoders.Remembering.from_arrays(build.atlas.model(models.SIX_LABEL_ENCODER))
        rows = pd.DataFrame(
            [*encoders.portuguese_rows(six, tests), *encoders.at_thresholds(six, tests)]
        )
        scores.append(rows.assign(model="six labels", split=TEST))
    for name, tables in found.items():
        build.write(f"encoder_{name}", pd.concat(tables), documents=len(documents))


STAGE = Stage(
    "encoder_evaluation",
    run,
    needs=("texts", "splits", "names", "language_gate", "fast_model", "encoders", "fusion"),
    parameters={
        "sample_a_source": SAMPLE,
        "faithfulness_texts_a_source": FAITHFULNESS_TEXTS,
        "samples": ENCODER_SAMPLES,
    },
    version=2,
    is_slow=True,
)
