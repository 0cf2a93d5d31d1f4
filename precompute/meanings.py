"""The words whose meanings differ most, and semantic affinity as a source of distances."""

from collections.abc import Iterator

import pandas as pd

from isogloss import limits
from isogloss.atlas import vectors
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TRAINING, VALIDATION
from isogloss.dialectometry.measures import MINIMUM_GROUPS, SEMANTIC, Measure
from isogloss.dialectometry.tables import distance_tables
from isogloss.errors import UnsupportedError
from isogloss.lexicon.names import by_language
from isogloss.vectors import meanings, samples, training
from isogloss.vectors.space import POOLED

# Its name, its spaces, the words behind each of them, and its sources.
Sample = tuple[str, meanings.Spaces, int | None, list[str]]


def compared(build: Build) -> Iterator[Sample]:
    if "given_vectors" in build.corpus:
        names = set(build.atlas.table("spaces")["space"]) - {POOLED}
        most = min(2 * meanings.COMPARED_WORDS, limits.SEARCHED_WORDS)
        given = {name: [vectors.whole_space(build.atlas, name, most)] for name in names}
        if len(given) > 1:
            yield "given vectors", given, None, build.sources_behind("spaces")
        return
    pooled = vectors.whole_space(build.atlas, POOLED)
    documents = samples.of_largest_language(build.documents(TRAINING, VALIDATION))
    for genre, halves in samples.equal_halves(documents):
        spaces = {
            group: [training.continued(pooled, half) for half in pair]
            for group, pair in build.progress(halves.items(), genre)
        }
        size = min(samples.size_of(half) for pair in halves.values() for half in pair)
        yield genre, spaces, size, sorted({d.source for d in documents if d.genre == genre})


def affinity(sample: Sample, names: frozenset[str]) -> Measure:
    name, spaces, size, sources = sample
    found = meanings.Affinity(spaces)
    fairness = (
        f"Each space read {size:,} words, after starting from the pooled one. The noise floor is "
        "the distance between two halves of one country, split by author."
        if size
        else "It grows where a space had less text, and has no noise floor."
    )
    return Measure(
        f"{SEMANTIC} in {name}",
        "Cosine distance",
        f"Cosine distance between the {meanings.NEIGHBOURS} nearest neighbours of "
        f"{len(found.words):,} words. {fairness}",
        found.comparison(),
        lambda members: found.defining(members).drop(list(names), errors="ignore"),
        sources=tuple(sources),
    )


def run(build: Build) -> None:
    language = build.atlas.table("spaces")["language"].iloc[0]
    names = frozenset(by_language(build.atlas.table("names")).get(language, ()))
    shifts, measures, used = [], [], set[str]()
    for sample in compared(build):
        name, spaces, size, sources = sample
        about = {"sample": name, "tokens": size, "sources": " ".join(sources)}
        shifts.append(meanings.all_shifts(spaces).assign(**about))
        used.update(sources)
        if len(spaces) >= MINIMUM_GROUPS:
            measures.append(affinity(sample, names))
    if not shifts:
        raise UnsupportedError(f"needs two groups with {2 * samples.MINIMUM_HALF_WORDS:,} words")
    table = pd.concat(shifts).astype({"tokens": "Int64"})
    build.write("shifts", table.assign(is_name=table["word"].isin(names)), sources=used)
    for name, own in distance_tables(measures).items():
        build.write(f"semantic_{name}", own, sources=used)


STAGE = Stage(
    "meanings",
    run,
    needs=("texts", "splits", "names", "vectors"),
    uses=("given_vectors",),
    parameters={
        "neighbours": meanings.NEIGHBOURS,
        "compared_words": meanings.COMPARED_WORDS,
        "shifted_share": meanings.SHIFTED_SHARE,
    },
)
