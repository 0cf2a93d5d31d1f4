"""Borrowings in a corpus, by author, and their rates by group."""

from collections.abc import Collection, Iterable

import numpy as np
import pandas as pd

from isogloss.borrowings.clues import composed
from isogloss.borrowings.tagger import Tagger
from isogloss.corpus.documents import Document
from isogloss.lexicon.counting import MINIMUM_AUTHORS, independent_uses
from isogloss.lexicon.rates import count_interval
from isogloss.text.tokens import tokenise

PER_WORDS = 10_000
# In place of a borrowing that too few authors used to publish it.
RARE = ""


def tagged_corpus(
    tagger: Tagger, documents: Iterable[Document]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Writers (writer, group_id, genre, words) and their uses (writer, word, label, count).

    A writer is an author in one genre. English sentences count for nothing.
    """
    writers: dict[tuple[str, str | None, str], int] = {}
    tagger, sizes, uses = tagger.for_one_run(), [], []
    for document in documents:
        writer = writers.setdefault((document.author, document.group, document.genre), len(writers))
        # A line is a post, whose sentences never go on into the next.
        tagged = list(tagger.tagged(document.text.split("\n")))
        words = tokenise([document.text]).word_totals[0] - sum(english for _, english in tagged)
        sizes.append((writer, document.group, document.genre, words))
        uses += [
            (writer, composed(s["text"]).lower(), s["label"]) for own, _ in tagged for s in own
        ]
    table = pd.DataFrame(uses, columns=["writer", "word", "label"])
    is_common = table.groupby("word")["writer"].transform("nunique") >= MINIMUM_AUTHORS
    table["word"] = table["word"].where(is_common, RARE)
    keys = ["writer", "group_id", "genre"]
    return (
        pd.DataFrame(sizes, columns=[*keys, "words"]).groupby(keys, as_index=False).sum(),
        table.value_counts(["word", "label", "writer"]).sort_index().reset_index(),
    )


def rates(writers: pd.DataFrame, uses: pd.DataFrame, left_out: Collection[str]) -> pd.DataFrame:
    """By group, with a 95% interval that takes writers, not words, to be independent."""
    counts = uses[~uses["word"].isin(left_out)].groupby("writer")["count"].sum()
    own = writers.assign(count=writers["writer"].map(counts).fillna(0))
    groups = own.groupby("group_id")
    table = groups.agg(count=("count", "sum"), words=("words", "sum"), writers=("writer", "size"))
    share = table["count"] / table["words"].clip(lower=1)
    residuals = own["count"] - own["group_id"].map(share) * own["words"]
    variance = (residuals**2).groupby(own["group_id"]).sum()
    # So many independent uses would vary as much.
    spread = (table["count"] ** 2 / np.maximum(variance, table["count"]).clip(lower=1)).to_numpy()
    low, high = count_interval(table["count"].to_numpy(), spread)
    scale = PER_WORDS / table["words"].clip(lower=1)
    found = table.assign(rate=share * PER_WORDS, low=low * scale, high=high * scale)
    return found.astype({"count": int}).round(2).reset_index()


def word_table(writers: pd.DataFrame, uses: pd.DataFrame, group: str) -> pd.DataFrame:
    """A group's borrowings, commonest first: word, count, writers, rate, rate_elsewhere, and
    `lift`, the least that the first rate can well be over the second, with one use added to it."""
    is_own = writers["group_id"] == group
    sides: list[pd.DataFrame] = []
    for chosen in (writers[is_own], writers[~is_own]):
        own = uses[uses["writer"].isin(chosen["writer"]) & (uses["word"] != RARE)]
        words = own.assign(square=own["count"] ** 2).groupby("word")
        side = words.agg(
            count=("count", "sum"), square=("square", "sum"), writers=("writer", "nunique")
        )
        side = side.reindex(sides[0].index, fill_value=0) if sides else side
        spread = independent_uses(side["count"], side["square"])
        low, _ = count_interval(side["count"].to_numpy(), spread.to_numpy())
        scale = PER_WORDS / max(chosen["words"].sum(), 1)
        sides.append(side.assign(rate=side["count"] * scale, low=low * scale, one=scale))
    here, there = sides
    table = here[["count", "writers", "rate"]].assign(
        rate_elsewhere=there["rate"], lift=here["low"] / (there["rate"] + there["one"])
    )
    return table.round(3).sort_values("count", ascending=False).reset_index()
