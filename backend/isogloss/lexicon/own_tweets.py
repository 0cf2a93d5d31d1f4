"""A user's tweets, one a document, sifted as Tellez et al. (2023) did."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.lexicon.tweets import cleaned, rejection


def local_ratios(tweets: Sequence[Document]) -> pd.DataFrame:
    """By group, the share of its tweets that are by users who tweet there more than elsewhere.

    A user with as many in two places is shared between them.
    """
    table = pd.DataFrame(
        [(d.author, d.group) for d in tweets if d.group], columns=["author", "group_id"]
    )
    table = table.value_counts().reset_index(name="tweets")
    is_home = table["tweets"] == table.groupby("author")["tweets"].transform("max")
    table["local"] = table["tweets"] * is_home / is_home.groupby(table["author"]).transform("sum")
    totals = table.groupby("group_id", as_index=False).agg(
        users=("author", "size"), tweets=("tweets", "sum"), local=("local", "sum")
    )
    return totals.assign(local_ratio=(totals.pop("local") / totals["tweets"]).round(4))


def by_user(tweets: Sequence[Document], left_out: Counter[str]) -> list[Document]:
    """Each user's tweets in one group become a document, a line each."""
    kept, seen = defaultdict(list), set()
    for tweet in tweets:
        is_repeated = (tweet.author, tweet.text) in seen
        seen.add((tweet.author, tweet.text))
        if reason := rejection(cleaned(tweet.text)) or "tweet(s) that a user repeats" * is_repeated:
            left_out[reason] += 1
        else:
            kept[tweet.author, tweet.group, tweet.language].append(tweet)
    return [
        replace(own[0], text="\n".join(tweet.text.replace("\n", " ") for tweet in own), year=None)
        for own in kept.values()
    ]
