"""Heaps' and Zipf's curves and fits for each group, and how many groups share each word."""

from collections import defaultdict
from collections.abc import Iterator

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.lexicon import laws, tweets
from isogloss.lexicon.counting import uses_by_author

MINIMUM_WORDS = 1000


def corpora(build: Build) -> Iterator[tuple[dict, pd.DataFrame]]:
    if (counts := build.read("tweet_counts")) is not None:
        sources = " ".join(build.sources_of("tweet_counts"))
        about = {"corpus": "tweet counts", "cutoff": tweets.MINIMUM_MESSAGES, "sources": sources}
        yield about, counts
    documents = [d for d in build.documents(TRAINING, VALIDATION, TEST) if d.group]
    for language, genre in sorted({(d.language, d.genre) for d in documents}):
        own = [d for d in documents if (d.language, d.genre) == (language, genre)]
        counts = uses_by_author(own).groupby(["group_id", "word"], as_index=False)["count"].sum()
        counts = counts[counts.groupby("group_id")["count"].transform("sum") >= MINIMUM_WORDS]
        if counts["group_id"].nunique() > 1:
            sources = " ".join(sorted({document.source for document in own}))
            yield {"corpus": f"{genre} ({language})", "cutoff": 1, "sources": sources}, counts


def run(build: Build) -> None:
    tables = defaultdict(list)
    for about, counts in build.progress(corpora(build), "corpora"):
        tables["word_sharing"].append(laws.sharing(counts).assign(corpus=about["corpus"]))
        for group, own in counts.groupby("group_id")["count"]:
            heaps = laws.heaps_curve(own.to_numpy(), about["cutoff"])
            for law, curve in (("Heaps", heaps), ("Zipf", laws.zipf_curve(own.to_numpy()))):
                points = curve.assign(corpus=about["corpus"], group_id=group, law=law)
                tables["law_points"].append(points)
            fit = {"group_id": group, **about, **laws.fits(own.to_numpy(), heaps)}
            tables["law_fits"].append(pd.DataFrame([fit]))
    for name, parts in tables.items():
        build.write(name, pd.concat(parts))


STAGE = Stage(
    "laws",
    run,
    needs=("texts", "splits"),
    uses=("tweet_counts",),
    parameters={"zipf_ranks": laws.ZIPF_RANKS},
)
