"""Each variant's share of a grammatical variable, by group."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from isogloss import limits
from isogloss.contexts.index import Index
from isogloss.contexts.query import parse
from isogloss.errors import InputError
from isogloss.lexicon.counting import independent_uses
from isogloss.lexicon.rates import share_interval

Variants = Mapping[str, Sequence[str]]
ALL_GENRES = "all genres"


def parse_variants(typed: str) -> dict[str, tuple[str, ...]]:
    """
    >>> parse_variants("acá\\nthere: allá, allí")
    {'acá': ('acá',), 'there': ('allá', 'allí')}
    """
    variants: dict[str, tuple[str, ...]] = {}
    for line in filter(str.strip, typed.replace(";", "\n").splitlines()):
        label, _, rest = line.rpartition(":")
        name = (label.strip() or rest.strip())[: limits.WORD_CHARACTERS]
        queries = tuple(filter(None, map(str.strip, rest.split(","))))
        if not queries:
            raise InputError(f"The variant “{name}” has no words. Put some after its colon.")
        variants[name] = variants.get(name, ()) + queries
    if not 2 <= len(variants) <= limits.RIVAL_WORDS:
        raise InputError(
            f"A variable has 2 to {limits.RIVAL_WORDS} variants, and this has {len(variants)}. "
            "Put semicolons between them."
        )
    if sum(map(len, variants.values())) > limits.VARIANT_QUERIES:
        raise InputError(f"There are over {limits.VARIANT_QUERIES} queries. Join some with |.")
    return variants


def uses(index: Index, queries: Sequence[str]) -> np.ndarray:
    found = [index.find(parse(query)) for query in queries]
    return found[0] if len(found) == 1 else np.unique(np.concatenate(found))


def text_shares(index: Index, variants: Variants, chosen: np.ndarray) -> pd.DataFrame:
    """Columns: genre, and those of `shares`. All genres together count as one more."""
    counts = np.column_stack([index.per_document(uses(index, own)) for own in variants.values()])
    documents = index.documents[chosen]
    totals = counts[chosen].sum(axis=1)
    table = pd.DataFrame(counts[chosen], documents.index, list(range(len(variants))))
    table = table.assign(
        squares=totals.astype(float) ** 2, group_id=documents["group_id"], genre=documents["genre"]
    )
    table = table.groupby(["genre", "group_id"]).sum()
    tables = [
        shares(
            own.drop(columns="squares").set_axis(list(variants), axis=1),
            independent_uses(own.drop(columns="squares").sum(axis=1), own["squares"]),
        ).assign(genre=genre)
        for genre, own in {
            ALL_GENRES: table.groupby("group_id").sum(),
            **{genre: table.loc[genre] for genre in table.index.unique("genre")},
        }.items()
    ]
    return pd.concat(tables, ignore_index=True)


def tweet_shares(rows: pd.DataFrame, variants: Variants, groups: Sequence[str]) -> pd.DataFrame:
    """`rows` has word, group_id, count and spread. A word under the cut-off counts as none."""
    sums = {
        name: rows[rows["word"].isin(words)].groupby("group_id")[["count", "spread"]].sum()
        for name, words in variants.items()
    }
    table = pd.concat(sums, axis=1).reindex(groups).fillna(0).swaplevel(axis=1)
    return shares(table["count"], table["spread"].sum(axis=1))


def shares(counts: pd.DataFrame, independent: pd.Series) -> pd.DataFrame:
    """Columns: group_id, variant, count, uses, share, low and high, from groups by variants.

    Clopper and Pearson's intervals, on each group's number of `independent` uses: a writer who
    says vos once will say it again.
    """
    table = counts.rename_axis(index="group_id", columns="variant").stack().astype(int)
    table = table.reset_index(name="count")
    table["uses"] = table["group_id"].map(counts.sum(axis=1)).astype(int)
    share, size = table["count"] / table["uses"], table["group_id"].map(independent)
    low, high = share_interval(share * size, (1 - share) * size)
    return table.assign(share=share, low=low, high=high).round(4)
