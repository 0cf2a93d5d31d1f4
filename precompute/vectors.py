"""A space for each group with enough text and a pooled one, or else the user's own."""

from collections.abc import Iterator

import pandas as pd

from isogloss import limits
from isogloss.atlas.vectors import model_name
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TRAINING, VALIDATION
from isogloss.errors import UnsupportedError
from isogloss.files.vectors import read_space
from isogloss.lexicon.counting import used_by_enough_authors, uses_by_author
from isogloss.vectors import samples, training
from isogloss.vectors.neighbourhoods import rounding_loss
from isogloss.vectors.space import POOLED, Space

# A space's name, itself, its language, the words that it read, and its sources.
Made = tuple[str, Space, str, int | None, list[str]]


def trained(build: Build) -> Iterator[Made]:
    documents = samples.of_largest_language(build.documents(TRAINING, VALIDATION))
    language, lines = documents[0].language, samples.lines_of(documents)
    uses = uses_by_author(documents)
    publishable = set(uses["word"][used_by_enough_authors(uses)].unique())
    if len(publishable) < limits.LEAST_VECTOR_WORDS:
        raise UnsupportedError("needs more authors, since a word that is stored needs five")
    everything = training.pooled(lines)
    pooled = everything.only(word for word in everything.words if word in publishable)
    yield POOLED, pooled, language, samples.size_of(lines), [d.source for d in documents]
    for group, own in samples.by_group(documents):
        if (size := samples.size_of(lines := samples.lines_of(own))) >= samples.MINIMUM_WORDS:
            yield group, training.continued(pooled, lines), language, size, [d.source for d in own]


def given(build: Build) -> Iterator[Made]:
    for name, file in build.read("given_vectors").items():
        yield name, read_space(file), "es", None, [file.name]


def run(build: Build) -> None:
    rows, used = [], set[str]()
    made = given(build) if "given_vectors" in build.corpus else trained(build)
    for name, space, language, tokens, sources in build.progress(made, "spaces"):
        arrays = space.to_arrays()
        build.write(model_name(name), arrays, sources=sources, words=len(space))
        size = {"words": len(space), "dimensions": space.matrix.shape[1], "tokens": tokens}
        loss = rounding_loss(space, Space.from_arrays(arrays, 50_000))
        rows.append({"space": name, "language": language, **size, **loss})
        used.update(sources)
        # A large space must be gone before the next is read.
        del space, arrays
    build.write("spaces", pd.DataFrame(rows).astype({"tokens": "Int64"}).round(4), sources=used)


STAGE = Stage(
    "vectors",
    run,
    needs=("texts", "splits"),
    uses=("given_vectors",),
    parameters={
        "pooled": training.POOLED_SETTINGS,
        "continued": training.CONTINUED_SETTINGS,
        "minimum_count": training.MINIMUM_COUNT,
    },
)
