"""The collections in which a word can be mapped, each as a table of counts and one of samples.

Counts have columns word, group_id, count and spread (independent uses: messages or authors).
Samples have group_id, tokens, cutoff, basis and sources. A word with no row for a sampled group
is under the cut-off there; a row of 0 is a true zero.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from isogloss.corpus.documents import RECENT_YEAR, Document, since
from isogloss.lexicon import ranks, tweets
from isogloss.lexicon.counting import MINIMUM_AUTHORS, group_counts, uses_by_author
from isogloss.text.spelling import fold

TWEETS, WEB = "tweets", "web"
COUNTED, ESTIMATED, RANKED = "counted", "estimated", "ranked"

# Rarer words are left out to keep the atlas small. Both are totals over all countries.
MINIMUM_TWEET_MESSAGES = 20
MINIMUM_WEB_COUNT = 60
MINIMUM_SPELLING_SHARE = 0.1
# Genres this small are counted together, if they cover the same groups.
SMALL_GENRE_CHARACTERS = 6_000_000
# Tells pages that the tweets' words are folded, where no other source has their spellings.
NO_SPELLINGS = pd.DataFrame({"folded": "", "word": "", "share": [0.0]})[:0]


@dataclass(frozen=True)
class Collection:
    name: str
    counts: pd.DataFrame
    samples: pd.DataFrame


def tweet_collection(
    tweet_counts: pd.DataFrame, documents: Sequence[Document], sources: Sequence[str]
) -> Collection:
    """The published counts. Groups without any are estimated from the documents' tweets."""
    published = tweet_counts[["word", "group_id", "count"]].assign(spread=tweet_counts["messages"])
    samples = [_samples(published, tweets.MINIMUM_MESSAGES, COUNTED, sources)]
    is_common = published.groupby("word")["spread"].transform("sum") >= MINIMUM_TWEET_MESSAGES
    estimates = published[:0]

    uses = tweets.tweet_uses(documents)
    if missing := set(uses["group_id"]) - set(published["group_id"].unique()):
        counts = group_counts(uses)
        estimates = counts[counts["group_id"].isin(missing)]
        own = uses[uses["group_id"].isin(missing)]
        samples.append(_samples(own, MINIMUM_AUTHORS, ESTIMATED, [d.source for d in documents]))
    kept = published[is_common | published["word"].isin(estimates["word"])]
    return Collection(TWEETS, pd.concat([kept, estimates]), pd.concat(samples))


def own_tweet_collection(documents: Sequence[Document]) -> Collection:
    """Five authors imply the paper's five messages."""
    uses = tweets.tweet_uses(documents)
    samples = _samples(uses, MINIMUM_AUTHORS, COUNTED, [document.source for document in documents])
    return Collection(TWEETS, group_counts(uses), samples)


def web_collection(web_ranks: pd.DataFrame, sources: Sequence[str]) -> Collection:
    """Counts inferred from binned ranks. Nothing is known of their spread."""
    exact = ranks.with_inferred_counts(web_ranks)
    last = web_ranks.groupby("group_id")["rank"].transform("max").to_numpy()
    bins = ranks.binned(web_ranks["rank"].to_numpy())
    count = ranks.inferred_counts(bins, last).round().astype(int)
    counts = web_ranks[["word", "group_id"]].assign(count=count, spread=count, rank=bins)
    is_common = exact.groupby("word")["count"].transform("sum") >= MINIMUM_WEB_COUNT
    samples = _samples(exact, ranks.MINIMUM_COUNT, RANKED, sources)
    return Collection(WEB, counts[is_common & counts["word"].str.isalpha()], samples)


def spelling_table(web_ranks: pd.DataFrame) -> pd.DataFrame:
    """Columns: folded, word and share, for the spellings that the tweet counts would merge.

    A spelling is listed if it has a fair share of its folded form's uses on the web.
    """
    totals = ranks.with_inferred_counts(web_ranks).groupby("word", as_index=False)["count"].sum()
    totals = totals[totals["word"].str.isalpha()].assign(folded=lambda t: t["word"].map(fold))
    by_folded = totals.groupby("folded")["count"]
    totals["share"] = (totals["count"] / by_folded.transform("sum")).round(2)
    kept = (by_folded.transform("size") > 1) & (totals["share"] >= MINIMUM_SPELLING_SHARE)
    return totals[kept][["folded", "word", "share"]].sort_values(["folded", "word"])


def text_collections(documents: Sequence[Document]) -> Iterator[Collection]:
    """One for each genre of one language's documents that has two groups to compare.

    A genre with older texts gets a second collection without them, since a period can pass for
    a dialect.
    """
    genres: dict[str, list[Document]] = {}
    for document in documents:
        if document.group:
            genres.setdefault(document.genre, []).append(document)

    pools: dict[object, list[Document]] = {}
    for genre, own in sorted(genres.items()):
        groups = frozenset(document.group for document in own)
        is_small = sum(len(document.text) for document in own) < SMALL_GENRE_CHARACTERS
        if len(groups) > 1:
            pools.setdefault(groups if is_small else genre, []).extend(own)

    named = {" and ".join(dict.fromkeys(d.genre for d in own)): own for own in pools.values()}
    for name, own in list(named.items()):
        later = since(own, RECENT_YEAR)
        if len(later) < len(own) and len({document.group for document in later}) > 1:
            named[f"{name} from {RECENT_YEAR}"] = later

    for name, own in named.items():
        uses = uses_by_author(own)
        samples = _samples(uses, MINIMUM_AUTHORS, COUNTED, [document.source for document in own])
        yield Collection(name, group_counts(uses), samples)


def _samples(counts: pd.DataFrame, cutoff: int, basis: str, sources: Sequence[str]) -> pd.DataFrame:
    tokens = counts.groupby("group_id")["count"].sum().round().astype(int)
    return pd.DataFrame(
        {
            "group_id": tokens.index.astype("str"),
            "tokens": tokens.to_numpy(),
            "cutoff": cutoff,
            "basis": basis,
            "sources": " ".join(sorted(set(sources))),
        }
    )
