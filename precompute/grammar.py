"""Each variant's share of the grammatical variables, and how precise their patterns are."""

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.contexts import precision, variables
from isogloss.contexts.concordance import choose
from isogloss.contexts.index import indexed
from isogloss.corpus.documents import RECENT_YEAR, TEST, TRAINING, VALIDATION
from isogloss.languages import LANGUAGES


def run(build: Build) -> None:
    documents = [d for d in build.documents(TRAINING, VALIDATION, TEST) if d.group]
    index = indexed(documents, lambda batches: build.progress(batches, "indexing"))
    shares, precisions = [], list[dict]()
    for code in sorted({document.language for document in documents} & LANGUAGES.keys()):
        chosen = choose(index, language=code, since=RECENT_YEAR)
        for name, variable in LANGUAGES[code].variables.items() if chosen.any() else ():
            found = variables.text_shares(index, variable.variants, chosen)
            shares.append(found.assign(variable=name))
            precisions += precision.rows(index, name, variable.variants, chosen)
    sources = {document.source for document in documents}
    if shares:
        words = int(index.documents["words"].sum())
        build.write("grammar_shares", pd.concat(shares), sources=sources, words=words)
    if precisions:
        build.write("grammar_precision", pd.DataFrame(precisions), sources=sources)


STAGE = Stage(
    "grammar",
    run,
    needs=("texts", "splits"),
    parameters={"definitions_and_labels": precision.digest(), "recent_year": RECENT_YEAR},
)
