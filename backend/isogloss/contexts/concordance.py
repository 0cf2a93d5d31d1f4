"""A query's uses in their contexts, and the words that keep it company."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd

from isogloss.contexts.index import BREAK, Index
from isogloss.contexts.query import parse
from isogloss.lexicon.counting import independent_uses
from isogloss.lexicon.rates import count_interval

CONTEXT_TOKENS = 9
COLLOCATED_HITS = 50_000
MINIMUM_COLLOCATE_DOCUMENTS = 3
ORDERS = ("Right", "Left", "Match", "Corpus")


def choose(
    index: Index,
    *,
    language: str,
    groups: Collection[str] = (),
    genres: Collection[str] = (),
    since: int = 0,
) -> np.ndarray:
    """Marks documents. No groups, or no genres, means all."""
    table = index.documents
    chosen = table["language"].eq(language) & ~table["year"].lt(since)
    for column, values in (("group_id", groups), ("genre", genres)):
        if values:
            chosen &= table[column].isin(values)
    return chosen.to_numpy()


@dataclass(frozen=True)
class Search:
    index: Index
    chosen: np.ndarray
    hits: np.ndarray
    length: int

    def sample(self, size: int) -> np.ndarray:
        if len(self.hits) <= size:
            return self.hits
        return self.hits[np.sort(np.random.default_rng(0).choice(len(self.hits), size, False))]

    def lines(self, size: int, order: str = "Corpus") -> pd.DataFrame:
        """Columns: left, match, right, group_id, genre and document, for up to `size` hits."""
        index, hits = self.index, self.sample(size)
        ends, (before, after) = hits + self.length, self._windows(hits, CONTEXT_TOKENS)
        firsts, lasts = hits - (before != BREAK).sum(axis=1), ends + (after != BREAK).sum(axis=1)
        owners = index.documents.iloc[index.owners(hits)]
        table = pd.DataFrame(
            {
                "left": index.passages(firsts, hits),
                "match": index.passages(hits, ends),
                "right": index.passages(ends, lasts),
                "group_id": owners["group_id"].array,
                "genre": owners["genre"].array,
                "document": owners["id"].array,
            }
        )
        if order == "Corpus":
            return table
        own = index.ids[hits[:, None] + np.arange(self.length)]
        places = {"Left": before, "Match": np.hstack([own, after]), "Right": after}[order]
        # Punctuation and the ends of lines go after words.
        keys = pd.DataFrame({"is_last": ~index.forms["is_word"].to_numpy()[places[:, 0]]})
        for place in range(3):
            keys[place] = index.forms["accentless"].array.take(places[:, place])
        return table.iloc[keys.sort_values(list(keys), kind="stable").index]

    def collocates(self, reach: int, listed: int = 40) -> pd.DataFrame:
        """Columns: word, together, documents, count and log_dice (Rychlý 2008), the best first.

        With very many hits, `together` is scaled up from a sample, and `documents` is the sample's.
        """
        hits, counts = self.sample(COLLOCATED_HITS), self.index.form_counts(self.chosen)
        near = np.hstack(self._windows(hits, reach))
        together = np.bincount(near.ravel(), minlength=len(counts))
        pairs = pd.unique((self.index.owners(hits)[:, None] * len(counts) + near).ravel())
        spread = np.bincount(pairs % len(counts), minlength=len(counts))
        is_word = self.index.forms["is_word"].to_numpy()
        kept = np.flatnonzero(is_word & (spread >= MINIMUM_COLLOCATE_DOCUMENTS))
        scaled = together[kept] * len(self.hits) / max(len(hits), 1)
        table = pd.DataFrame(
            {
                "word": self.index.forms["form"].array.take(kept),
                "together": scaled.round().astype(int),
                "documents": spread[kept],
                "count": counts[kept],
                "log_dice": 14 + np.log2(2 * scaled / (len(self.hits) + counts[kept])),
            }
        )
        return table.nlargest(listed, "log_dice").round(2)

    def rates(self) -> pd.DataFrame:
        """Columns: group_id, count, documents, words, and rate, low and high per million."""
        counts = self.index.per_document(self.hits).astype(float)
        table = self.index.documents[["group_id", "words"]].assign(
            count=counts, documents=counts > 0, squares=counts**2
        )
        table = table[self.chosen].groupby("group_id", as_index=False).sum()
        spread = independent_uses(table["count"], table.pop("squares"))
        low, high = count_interval(table["count"].to_numpy(), spread.to_numpy())
        scale = 1e6 / table["words"]
        return table.assign(rate=table["count"] * scale, low=low * scale, high=high * scale)

    def _windows(self, hits: np.ndarray, reach: int) -> list[np.ndarray]:
        """The tokens before and after, outwards from the match, and BREAK past its line's ends."""
        steps = np.arange(reach)
        sides = (hits[:, None] - 1 - steps, hits[:, None] + self.length + steps)
        found = [self.index.ids[side] for side in sides]
        return [ids * np.logical_and.accumulate(ids != BREAK, axis=1) for ids in found]


def search(index: Index, query: str, chosen: np.ndarray, *, ignore_accents: bool = False) -> Search:
    slots = parse(query, ignore_accents=ignore_accents)
    hits = index.find(slots, ignore_accents=ignore_accents)
    return Search(index, chosen, hits[np.repeat(chosen, index.per_document(hits))], len(slots))
