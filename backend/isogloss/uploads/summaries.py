"""A table of many texts' results, and its summary by any column."""

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from isogloss.borrowings.rates import rates
from isogloss.lexicon.rates import share_interval

SHOWN_VALUES, OTHERS, BLANK = 20, "(all others)", "(empty)"


def keys(values: pd.Series) -> pd.Series:
    """The commonest values, with the rest as one."""
    values = values.fillna("").astype("str").str.strip().replace("", BLANK)
    return values.where(values.isin(values.value_counts().index[:SHOWN_VALUES]), OTHERS)


def shortened(labels: pd.Series) -> pd.Series:
    """Long ones lose their middle, and are numbered if that makes them alike.

    >>> shortened(pd.Series(["a" * 20 + middle + "z" * 20 for middle in "bcb"])).str[-8:].tolist()
    ['zzzzzzzz', 'zzzz (2)', 'zzzzzzzz']
    """
    own = pd.Series(labels.unique(), labels.unique())
    short = own.str.replace(r"(?s)^(.{14}).{2,}(.{15})$", r"\1…\2", regex=True)
    repeats = short.groupby(short).cumcount() + 1
    return labels.map(short.where(repeats == 1, short + repeats.map(" ({})".format)))


def variety_shares(varieties: pd.Series, by: pd.Series) -> pd.DataFrame:
    """Columns: label, variety, texts, and share, low and high in percent."""
    counts = pd.crosstab(by.rename("label"), varieties.rename("variety"))
    table = (
        counts[counts.sum().sort_values(ascending=False).index].stack().reset_index(name="texts")
    )
    totals = table.groupby("label")["texts"].transform("sum")
    low, high = share_interval(table["texts"].to_numpy(), (totals - table["texts"]).to_numpy())
    return table.assign(share=100 * table["texts"] / totals, low=100 * low, high=100 * high).round(
        1
    )


def means(values: pd.Series, by: pd.Series) -> pd.DataFrame:
    """Columns: label, texts, value, and the low and high of Student's 95% interval."""
    table = (
        values.astype(float)
        .groupby(by.rename("label"))
        .agg(texts="count", value="mean", error="sem")
    )
    margin = table.pop("error") * stdtrit(np.maximum(table["texts"] - 1, 1), 0.975)
    return (
        table.assign(low=table["value"] - margin, high=table["value"] + margin)
        .round(3)
        .reset_index()
    )


def borrowing_rates(counts: pd.Series, words: pd.Series, by: pd.Series) -> pd.DataFrame:
    """Per 10,000 words of the texts that were tagged, with intervals by text."""
    texts = pd.DataFrame({"group_id": by, "words": words, "count": counts, "word": ""}).dropna()
    texts = texts.astype({"words": int, "count": int}).rename_axis("writer").reset_index()
    table = rates(texts[["writer", "group_id", "words"]], texts, ())
    return table.rename(columns={"group_id": "label", "rate": "value", "writers": "texts"})
