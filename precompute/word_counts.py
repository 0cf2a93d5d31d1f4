"""Every word's count in every group, for each collection that words can be mapped in."""

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import RECENT_YEAR, TEST, TRAINING, VALIDATION
from isogloss.errors import UnsupportedError
from isogloss.lexicon import collections


def run(build: Build) -> None:
    # These counts describe the corpora and train nothing, so they take every split.
    documents = build.documents(TRAINING, VALIDATION, TEST)
    found = []
    if (tweet_counts := build.read("tweet_counts")) is not None:
        tweets = [d for d in documents if d.genre == collections.TWEETS and d.split == TRAINING]
        sources = build.sources_of("tweet_counts")
        found.append(collections.tweet_collection(tweet_counts, tweets, sources))
        documents = [document for document in documents if document.genre != collections.TWEETS]
    elif "local_ratios" in build.corpus:
        tweets = [d for d in documents if d.genre == collections.TWEETS and d.group]
        found += [collections.own_tweet_collection(tweets)] if tweets else []
        documents = [document for document in documents if document.genre != collections.TWEETS]
    if (web_ranks := build.read("web_ranks")) is not None:
        sources = build.sources_of("web_ranks")
        found.append(collections.web_collection(web_ranks, sources))
        build.write("spellings", collections.spelling_table(web_ranks), sources=sources)
    languages = sorted({group.language for group in build.read("groups")})
    for language in build.progress(languages, "languages"):
        found += collections.text_collections([d for d in documents if d.language == language])

    if not any(len(entry.counts) for entry in found):
        raise UnsupportedError("needs two groups in one genre, and words that five authors use")
    samples = pd.concat([entry.samples.assign(collection=entry.name) for entry in found])
    counts = pd.concat([entry.counts.assign(collection=entry.name) for entry in found])
    # Mostly zero, so far smaller on disk than the spread itself.
    counts["repeats"] = counts["count"] - counts["spread"]
    counts = counts.reindex(columns=["collection", "word", "group_id", "count", "repeats", "rank"])
    counts = counts.astype({"count": "int32", "repeats": "int32", "rank": "Int32"})
    build.write("samples", samples)
    if "local_ratios" in build.corpus:
        build.write("spellings", collections.NO_SPELLINGS, sources=[])
    build.write(
        "word_counts",
        counts.sort_values(["collection", "word", "group_id"]),
        tokens=int(samples["tokens"].sum()),
    )


STAGE = Stage(
    "word_counts",
    run,
    needs=("groups", "texts", "splits"),
    uses=("tweet_counts", "web_ranks"),
    parameters={
        "minimum_tweet_messages": collections.MINIMUM_TWEET_MESSAGES,
        "minimum_web_count": collections.MINIMUM_WEB_COUNT,
        "minimum_authors": collections.MINIMUM_AUTHORS,
        "recent_year": RECENT_YEAR,
    },
)
