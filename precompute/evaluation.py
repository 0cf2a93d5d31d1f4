"""The shipped fast model on the validation and test documents."""

from isogloss.atlas.models import load_classifier
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, VALIDATION
from isogloss.evaluation import fast_model, scores


def run(build: Build) -> None:
    documents = build.documents(VALIDATION, TEST)
    table = fast_model.evaluate(load_classifier(build.atlas), documents)
    build.write("scores", table, documents=len(documents))


STAGE = Stage(
    "evaluation",
    run,
    needs=("texts", "splits", "language_gate", "fast_model"),
    parameters={"lengths": fast_model.LENGTHS, "resamples": scores.RESAMPLES},
)
