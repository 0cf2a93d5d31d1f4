"""The words that are mostly written as names."""

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TRAINING
from isogloss.corpus.groups import of_language
from isogloss.errors import UnsupportedError
from isogloss.lexicon import names
from isogloss.lexicon.counting import uses_by_author


def run(build: Build) -> None:
    groups, documents = build.read("groups"), build.documents(TRAINING)
    tables = []
    for language in build.progress(sorted({group.language for group in groups}), "names"):
        if not (own := [document for document in documents if document.language == language]):
            raise UnsupportedError("needs more texts, so that some are left to train on")
        uses = uses_by_author(own)
        web, tweets = (of_language(build.read(name), groups, language) for name in STAGE.uses)
        table = names.name_table(uses, web, tweets)
        tables.append(table.assign(language=language))
    build.write("names", pd.concat(tables), documents=len(documents))


STAGE = Stage(
    "names",
    run,
    needs=("groups", "texts", "splits"),
    uses=("web_ranks", "tweet_counts"),
    parameters={"name_share": names.NAME_SHARE, "layout_neighbours": names.LAYOUT_NEIGHBOURS},
)
