"""The fast tagger of borrowings, and one for counting them that also learns from tweets."""

from isogloss.atlas.borrowings import COUNTING_CRF, CRF, feature_spaces
from isogloss.borrowings import fast_training
from isogloss.borrowings.spans import borrowed_in_tweet
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TRAINING


def run(build: Build) -> None:
    tagged, spaces = build.read("tagged"), feature_spaces(build.atlas)
    news = tagged["coalas"][TRAINING] + tagged["lazaro"][TRAINING]
    tweets = list(map(borrowed_in_tweet, tagged["codeswitch"][TRAINING]))
    wanted = {CRF: (news, ["coalas", "lazaro"]), COUNTING_CRF: (news + tweets, list(tagged))}
    for name, (sentences, sources) in build.progress(wanted.items(), "taggers"):
        arrays = fast_training.fit(sentences, spaces).to_arrays()
        build.write(name, arrays, sources=sources, sentences=len(sentences))


STAGE = Stage(
    "tagger",
    run,
    needs=("tagged", "vectors", "english"),
    parameters={"penalty": fast_training.PENALTY, "iterations": fast_training.ITERATIONS},
)
