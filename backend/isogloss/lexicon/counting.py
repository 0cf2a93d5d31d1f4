"""Counting words author by author."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise

# Fewer would let a published word list give away what one person wrote.
MINIMUM_AUTHORS = 5


def uses_by_author(documents: Sequence[Document]) -> pd.DataFrame:
    """A row for each word of each author and group.

    Columns: author, group_id, word, count, and of the uses inside a sentence (`mid_sentence`)
    how many are `capitalised`. Punctuation and numbers are left out.
    """
    spellings: dict[int, str] = {}
    tables, first = [], 0
    for batch in batches(documents, lambda document: len(document.text)):
        tokens = tokenise([document.text for document in batch])
        words = np.flatnonzero(tokens.is_word)
        keys, examples = np.unique(tokens.keys[words], return_index=True)
        spellings.update(zip(keys.tolist(), tokens.forms(words[examples]), strict=True))
        uses = pd.DataFrame(
            {
                "document": tokens.text_index + first,
                "key": tokens.keys,
                "count": 1,
                "mid_sentence": tokens.is_mid_sentence,
                "capitalised": tokens.is_mid_sentence & tokens.is_capitalised,
            }
        )
        tables.append(uses.iloc[words].groupby(["document", "key"], as_index=False).sum())
        first += len(batch)

    uses = pd.concat(tables)
    numbers = uses.pop("document").to_numpy()
    uses["author"] = pd.factorize(np.array([document.author for document in documents]))[0][numbers]
    uses["group_id"] = pd.Categorical([document.group or "" for document in documents])[numbers]
    uses = uses.groupby(["author", "group_id", "key"], as_index=False).sum()
    codes, keys = pd.factorize(uses.pop("key"))
    uses["word"] = pd.Categorical.from_codes(codes, [spellings[key] for key in keys.tolist()])
    return uses


def used_by_enough_authors(uses: pd.DataFrame) -> pd.Series:
    return uses.groupby("word")["author"].transform("nunique") >= MINIMUM_AUTHORS


def group_counts(uses: pd.DataFrame) -> pd.DataFrame:
    """Columns: word, group_id, count and spread, zeros included, for words with enough authors.

    `spread` is the effective number of authors, (Σx)²/Σx²: it is 1 if one author wrote every
    use, and the count if no author repeats the word.
    """
    kept = uses[used_by_enough_authors(uses)].astype({"word": "str", "group_id": "str"})
    totals = (
        kept.assign(square=kept["count"] ** 2)
        .groupby(["word", "group_id"])[["count", "square"]]
        .sum()
    )
    everywhere = pd.MultiIndex.from_product(
        [kept["word"].unique(), uses["group_id"].astype("str").unique()], names=totals.index.names
    )
    totals = totals.reindex(everywhere, fill_value=0).reset_index()
    spread = independent_uses(totals["count"], totals.pop("square"))
    return totals.assign(spread=spread.round().astype(int))


def independent_uses(count: pd.Series, squares: pd.Series) -> pd.Series:
    """Kish's effective number, from the sum of each author's uses and of their squares."""
    return count**2 / squares.clip(lower=1)
