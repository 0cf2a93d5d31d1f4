"""Distances between groups from every source, with their layouts, trees and words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.dialectometry import affinity, areas, comparisons, layouts, measures
from isogloss.dialectometry.measures import Measure
from isogloss.languages import LANGUAGES
from isogloss.lexicon.collections import TWEETS
from isogloss.lexicon.counting import used_by_enough_authors
from isogloss.lexicon.names import by_language
from isogloss.lexicon.tweets import tweet_uses
from isogloss.text.spelling import fold

AREA_WORDS = 15


def tweet_measures(build: Build, names: set[str]) -> Iterator[Measure]:
    published = build.read("tweet_counts")
    documents = [document for document in build.documents(TRAINING) if document.genre == TWEETS]
    uses = tweet_uses(documents)
    publishable = pd.concat([published["word"], uses["word"][used_by_enough_authors(uses)]])
    estimates = (
        uses[~uses["group_id"].isin(published["group_id"].unique())]
        .groupby(["group_id", "word"], as_index=False)
        .agg(count=("count", "sum"), messages=("messages", "sum"), spread=("author", "size"))
    )
    counts = pd.concat([published.assign(spread=published["messages"]), estimates])
    sources = (*build.sources_of("tweet_counts"), *{document.source for document in documents})
    for found in measures.of_tweets(counts.reset_index(drop=True), publishable, names):
        yield replace(found, sources=sources)


def all_measures(build: Build) -> Iterator[Measure]:
    names = by_language(build.atlas.table("names"))
    if "tweet_counts" in build.corpus:
        yield from tweet_measures(build, set(map(fold, names["es"])))
    if (survey := build.read("survey")) is not None:
        yield replace(measures.of_survey(survey), sources=tuple(build.sources_of("survey")))
    if (ranks := build.read("web_ranks")) is not None:
        sources = tuple(build.sources_of("web_ranks"))
        yield replace(measures.of_web(ranks, names["es"]), sources=sources)
    yield from measures.of_texts(build.documents(TRAINING, VALIDATION, TEST), names)


def area_words(measure: Measure, nodes: pd.DataFrame) -> pd.DataFrame:
    """For every node but the root, and every zone."""
    groups = set(nodes["members"].iloc[-1])
    zones = [set(zone) & groups for own in LANGUAGES.values() for zone in own.zones.values()]
    tables = []
    for members in sorted({tuple(sorted(own)) for own in [*nodes["members"], *zones]}):
        if 0 < len(members) < len(groups):
            best = measure.defining(list(members)).nlargest(AREA_WORDS).round(3)
            table = best[best > 0].rename_axis("word").reset_index(name="strength")
            tables.append(table.assign(members=[members] * len(table)))
    return pd.concat(tables)


def run(build: Build) -> None:
    tables, used = defaultdict(list), set[str]()
    for measure in build.progress(all_measures(build), "sources"):
        found = measure.comparison
        distances = found.distances.rename_axis(index="group_id", columns="other_id")
        nodes = areas.tree(distances, found.resampled)
        fields = ("name", "since", "unit", "method", "collection")
        about = {field: getattr(measure, field) for field in fields}
        own = {
            "distance_sources": pd.DataFrame([about | {"sources": " ".join(measure.sources)}]),
            "distances": distances.stack().reset_index(name="distance"),
            "layouts": layouts.layout(distances).join(found.noise.rename("noise"), "group_id"),
            "trees": nodes,
            "area_words": area_words(measure, nodes),
            "parting_words": measure.parting,
        }
        for name, table in own.items():
            if table is not None:
                tables[name].append(table.assign(recipe=measure.recipe))
        used.update(measure.sources)
    for name, parts in tables.items():
        build.write(name, pd.concat(parts).infer_objects(), sources=used)


STAGE = Stage(
    "affinity",
    run,
    needs=("texts", "splits", "names"),
    uses=("tweet_counts", "survey", "web_ranks"),
    parameters={
        "dropped_top_words": affinity.DROPPED_TOP_WORDS,
        "minimum_occurrences": affinity.MINIMUM_OCCURRENCES,
        "compared_words": comparisons.COMPARED_WORDS,
        "draws": comparisons.DRAWS,
        "resamples": areas.RESAMPLES,
        **layouts.UMAP_SETTINGS,
    },
)
