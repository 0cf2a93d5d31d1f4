"""The model that tells the atlas's languages from each other and from the rest."""

from isogloss.atlas.models import GATE
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TRAINING
from isogloss.training import language_words


def run(build: Build) -> None:
    ours = sorted({group.language for group in build.read("groups")})
    documents, tweet_counts = build.documents(TRAINING), build.read("tweet_counts")
    gate = language_words.fit_language_gate(ours, documents, tweet_counts)
    sources = {document.source for document in documents if document.language == "gl"}
    sources |= {"wordfreq", *build.sources_of("tweet_counts")}
    build.write(GATE, gate.to_arrays(), sources=sources, words=len(gate.vocabulary))


STAGE = Stage(
    "language_gate",
    run,
    needs=("groups", "texts", "splits"),
    uses=("tweet_counts",),
    parameters={
        "our_words": language_words.OUR_WORDS,
        "other_words": language_words.OTHER_WORDS,
        "accentless_share": language_words.ACCENTLESS_SHARE,
    },
)
