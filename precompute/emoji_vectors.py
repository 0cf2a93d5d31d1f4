"""Emoji-15 by fastText, for every pairing of vectors and group."""

from isogloss import limits
from isogloss.atlas.vectors import whole_space
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.emoji15 import fasttext_baseline
from isogloss.emoji15.task import task_of
from isogloss.errors import UnsupportedError
from isogloss.evaluation import emoji


def run(build: Build) -> None:
    documents, messages = task_of(build.documents(TRAINING, VALIDATION, TEST))
    language, listed = documents[0].language, build.atlas.table("spaces")
    names = listed["space"][listed["language"] == language]
    if len(names) < 2:
        raise UnsupportedError("needs two spaces of the messages' language")
    spaces = {name: whole_space(build.atlas, name, limits.SEARCHED_WORDS) for name in names}
    sources = {document.source for document in documents}
    for name, table in zip(
        ("emoji_pairings", "emoji_ranks"), emoji.pairings(messages, spaces), strict=True
    ):
        build.write(name, table.assign(language=language), sources=sources)


STAGE = Stage(
    "emoji_vectors",
    run,
    needs=("texts", "splits", "vectors"),
    parameters={**fasttext_baseline.SETTINGS, "seeds": emoji.SEEDS},
)
