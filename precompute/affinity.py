"""Lexical affinity between countries by both recipes, with layouts and the words behind it."""

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TRAINING
from isogloss.dialectometry import affinity, layouts
from isogloss.lexicon.collections import TWEETS
from isogloss.lexicon.counting import used_by_enough_authors
from isogloss.lexicon.tweets import tweet_uses


def run(build: Build) -> None:
    published = build.read("tweet_counts")
    documents = [document for document in build.documents(TRAINING) if document.genre == TWEETS]
    uses = tweet_uses(documents)
    publishable = pd.concat([published["word"], uses["word"][used_by_enough_authors(uses)]])
    unpublished = uses[~uses["group_id"].isin(published["group_id"].unique())]
    estimates = unpublished.groupby(["group_id", "word"], as_index=False)[
        ["count", "messages"]
    ].sum()
    counts = pd.concat([published, estimates], ignore_index=True)

    tables: dict[str, list[pd.DataFrame]] = {"distances": [], "layouts": [], "parting_words": []}
    for recipe, values_of in build.progress(affinity.RECIPES.items(), "recipes"):
        values = values_of(counts)
        vectors = affinity.unit_vectors(values)
        distances = affinity.distance_matrix(vectors)
        pairs = distances.rename_axis(columns="other_id").stack().reset_index(name="distance")
        layout = layouts.layout(distances).join(
            affinity.sampling_noise(values).rename("noise"), "group_id"
        )
        found = (pairs, layout, affinity.parting_words(vectors, publishable))
        for parts, table in zip(tables.values(), found, strict=True):
            parts.append(table.assign(recipe=recipe))

    sources = [*build.sources_of("tweet_counts"), *(document.source for document in documents)]
    for name, parts in tables.items():
        build.write(name, pd.concat(parts), sources=sources, tokens=int(counts["count"].sum()))


STAGE = Stage(
    "affinity",
    run,
    needs=("tweet_counts", "texts", "splits"),
    parameters={
        "dropped_top_words": affinity.DROPPED_TOP_WORDS,
        "minimum_occurrences": affinity.MINIMUM_OCCURRENCES,
        **layouts.UMAP_SETTINGS,
    },
)
