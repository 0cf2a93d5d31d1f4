"""Emoji by country, counted by code point as Tellez et al. (2023) did."""

import textwrap
import unicodedata

import numpy as np
import pandas as pd

from isogloss.lexicon.rates import count_interval

RANKED = 32
_MINIMUM_MESSAGES = 20
# Parts of an emoji: the joiner, signs of gender, skin tones and the letters that spell flags.
_PARTS = "[\u200d\ufe0f\u2640\u2642\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff]"
# Unicode's names date from before colour.
_PLAIN_NAMES = {
    "emoji modifier fitzpatrick": "skin",
    "heavy black heart": "red heart",
    "black heart suit": "heart suit",
    "smiling face with open mouth": "grinning face",
}


def ranked(counts: pd.DataFrame) -> pd.DataFrame:
    """Adds rank, share, ratio (to the mean share elsewhere) and strength to rows of emoji,
    group_id and messages. Only a whole emoji that is surely commoner has a strength."""
    table = counts.sort_values(["group_id", "messages", "emoji"], ascending=[True, False, True])
    totals = table.groupby("group_id")["messages"].transform("sum")
    share, others = table["messages"] / totals, table["group_id"].nunique() - 1
    elsewhere = (share.groupby(table["emoji"]).transform("sum") - share) / others + 1e-6
    low = count_interval(*[table["messages"].to_numpy()] * 2)[0] / totals
    strength = np.sqrt(low) * np.log(low / elsewhere)
    is_listed = (table["messages"] >= _MINIMUM_MESSAGES) & ~table["emoji"].str.contains(_PARTS)
    return table.assign(
        rank=table.groupby("group_id").cumcount() + 1,
        share=share.round(6),
        ratio=(share / elsewhere).round(2),
        strength=strength.where(is_listed & (strength > 0)).round(5),
    )


def shown(emoji: str) -> str:
    """A code point in a form that can be seen by itself.

    >>> shown("\\u200d"), shown("\\U0001f1f2")
    ('joiner', 'flag M')
    """
    if "\U0001f1e6" <= emoji <= "\U0001f1ff":
        return f"flag {chr(ord(emoji) - 0x1F1E6 + ord('A'))}"
    return "joiner" if emoji == "\u200d" else f"{emoji}\ufe0f"


def named(emoji: str) -> str:
    """With its name, for a printer that lacks its picture."""
    name = unicodedata.name(emoji, "").lower()
    for formal, plain in _PLAIN_NAMES.items():
        name = name.replace(formal, plain)
    return (
        f"{textwrap.shorten(name, 40, placeholder='…')} {shown(emoji)}"
        if shown(emoji)[0] == emoji
        else shown(emoji)
    )
