"""Distances between groups from every source, with their layouts, trees and words."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.dialectometry import affinity, areas, comparisons, layouts, measures
from isogloss.dialectometry.measures import Measure
from isogloss.dialectometry.tables import distance_tables
from isogloss.errors import UnsupportedError
from isogloss.lexicon.collections import TWEETS
from isogloss.lexicon.counting import used_by_enough_authors
from isogloss.lexicon.names import by_language
from isogloss.lexicon.tweets import MINIMUM_MESSAGES, tweet_uses
from isogloss.text.spelling import fold


def tweet_measures(build: Build, names: set[str]) -> Iterator[Measure]:
    published = build.read("tweet_counts")
    documents = [document for document in build.documents(TRAINING) if document.genre == TWEETS]
    uses = tweet_uses(documents)
    publishable = pd.concat([published["word"], uses["word"][used_by_enough_authors(uses)]])
    estimates = _by_group(uses[~uses["group_id"].isin(published["group_id"].unique())])
    counts = pd.concat([published.assign(spread=published["messages"]), estimates])
    sources = (*build.sources_of("tweet_counts"), *{document.source for document in documents})
    for found in measures.of_tweets(counts.reset_index(drop=True), publishable, names):
        yield replace(found, sources=sources)


def own_tweet_measures(build: Build, names: set[str]) -> Iterator[Measure]:
    """The paper's two recipes, on the tokens of at least five messages."""
    documents = [
        d for d in build.documents(TRAINING, VALIDATION, TEST) if d.genre == TWEETS and d.group
    ]
    uses = tweet_uses(documents)
    counts = _by_group(uses)
    counts = counts[counts["messages"] >= MINIMUM_MESSAGES].reset_index(drop=True)
    if counts["group_id"].nunique() >= measures.MINIMUM_GROUPS:
        for found in measures.of_tweets(counts, uses["word"][used_by_enough_authors(uses)], names):
            yield replace(found, sources=tuple(build.sources_of("texts")))


def _by_group(uses: pd.DataFrame) -> pd.DataFrame:
    return uses.groupby(["group_id", "word"], as_index=False).agg(
        count=("count", "sum"), messages=("messages", "sum"), spread=("author", "size")
    )


def all_measures(build: Build) -> Iterator[Measure]:
    names = by_language(build.atlas.table("names"))
    if "tweet_counts" in build.corpus:
        yield from tweet_measures(build, set(map(fold, names["es"])))
    elif "local_ratios" in build.corpus:
        yield from own_tweet_measures(build, {fold(name) for own in names.values() for name in own})
    if (survey := build.read("survey")) is not None:
        yield replace(measures.of_survey(survey), sources=tuple(build.sources_of("survey")))
    if (ranks := build.read("web_ranks")) is not None:
        sources = tuple(build.sources_of("web_ranks"))
        yield replace(measures.of_web(ranks, names["es"]), sources=sources)
    yield from measures.of_texts(build.documents(TRAINING, VALIDATION, TEST), names)


def run(build: Build) -> None:
    found = list(build.progress(all_measures(build), "sources"))
    if not found:
        raise UnsupportedError(
            f"needs {measures.MINIMUM_GROUPS} groups in one genre, with "
            f"{measures.AUTHORS_TO_HALVE} authors each"
        )
    used = {source for measure in found for source in measure.sources}
    for name, table in distance_tables(found).items():
        build.write(name, table, sources=used)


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
