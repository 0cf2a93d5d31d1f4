"""The default corpus, with a user's vectors in place of those that it would train."""

from pathlib import Path

from isogloss.corpus.corpus import Corpus, Input
from isogloss.files.vectors import read_space, vector_files
from isogloss.storage import file_digest
from isogloss.vectors.space import ENGLISH


def with_vectors(corpus: Corpus, path: Path) -> Corpus:
    groups = [group.id for group in corpus["groups"].value if group.language == "es"]
    files = vector_files(path, groups)
    digests = {name: f"{name} {file_digest(file)}" for name, file in files.items()}
    given = {}
    if english := files.pop(ENGLISH, None):
        given["given_english"] = Input(
            (english.name,), digests.pop(ENGLISH), lambda: read_space(english)
        )
        # The stage needs it, though it then reads only the user's.
        given["english_vectors"] = corpus.get("english_vectors", given["given_english"])
    names = tuple(file.name for file in files.values())
    return (
        corpus | given | {"given_vectors": Input(names, " ".join(digests.values()), lambda: files)}
    )
