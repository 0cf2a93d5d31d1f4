"""The borrowings of every writer in the Spanish corpora."""

from isogloss.atlas.borrowings import COUNTING_CRF, fast_tagger
from isogloss.borrowings.rates import tagged_corpus
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import RECENT_YEAR, TEST, TRAINING, VALIDATION, since
from isogloss.errors import UnsupportedError


def run(build: Build) -> None:
    documents = since(build.documents(TRAINING, VALIDATION, TEST), RECENT_YEAR)
    documents = [d for d in documents if d.language == "es" and d.group]
    if not documents:
        raise UnsupportedError(f"needs Spanish texts that are undated or from {RECENT_YEAR} on")
    writers, uses = tagged_corpus(
        fast_tagger(build.atlas, COUNTING_CRF), build.progress(documents, "documents")
    )
    if uses.empty:
        raise UnsupportedError("found no borrowings")
    sources = {document.source for document in documents}
    build.write("borrowers", writers, sources=sources, words=int(writers["words"].sum()))
    build.write("borrowing_uses", uses, sources=sources)


STAGE = Stage("borrowings", run, needs=("texts", "splits", "tagger"))
