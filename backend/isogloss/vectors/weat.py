"""The word embedding association test (Caliskan et al. 2017), on speakers' own lists."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from isogloss.vectors.space import Space

ATTRIBUTES = ("pleasant", "unpleasant")
TESTS = {
    "flowers and insects": ("flowers", "insects", *ATTRIBUTES),
    "instruments and weapons": ("instruments", "weapons", *ATTRIBUTES),
}
RESAMPLES = PERMUTATIONS = 5000
# Caliskan et al.'s shortest lists have eight words.
LEAST_WORDS = 8


def entries(written: str) -> list[str]:
    """
    >>> entries("Rosa, flor de  lis;\\nrosa,")
    ['rosa', 'flor de lis']
    """
    found = (" ".join(entry.lower().split()) for entry in re.split(r"[,;\n]", written))
    return list(dict.fromkeys(filter(None, found)))


def missing_words(space: Space, listed: Sequence[str]) -> list[str]:
    return [word for word in listed if space.spelt(word) not in space]


def weat(space: Space, lists: Sequence[Sequence[str]]) -> dict[str, Any]:
    """`lists` are two of targets and two of attributes. With too few words the effect is NaN.

    Unknown words are dropped, and then the end of the longer list of each pair.
    """
    known = [[word for word in map(space.spelt, own) if word in space] for own in lists]
    targets, attributes = (min(map(len, pair)) for pair in (known[:2], known[2:]))
    result = {
        "listed": sum(map(len, lists)),
        "known": sum(map(len, known)),
        "targets": targets,
        "attributes": attributes,
    }
    if min(targets, attributes) < LEAST_WORDS:
        return result | dict.fromkeys(("effect", "low", "high", "p"), np.nan)
    rows = space.of([*known[0][:targets], *known[1][:targets]])
    columns = space.of([*known[2][:attributes], *known[3][:attributes]])
    cosines, random = (rows @ columns.T).astype(float), np.random.default_rng(0)

    def shares(size: int) -> np.ndarray:
        """Of each word in two lists: as they are, and then resampled."""
        drawn = random.multinomial(size, np.full(size, 1 / size), (RESAMPLES, 2))
        return np.vstack([np.ones(2 * size), drawn.reshape(RESAMPLES, -1)]) / size

    leanings = (shares(attributes) * np.repeat([1, -1], attributes)) @ cosines.T
    weights, sides = shares(targets), np.repeat([1, -1], targets)
    mean = (weights * leanings).sum(axis=1, keepdims=True) / 2
    spread = np.sqrt((weights * (leanings - mean) ** 2).sum(axis=1) / 2).clip(1e-12)
    effects = (weights * leanings) @ sides / spread
    low, high = np.percentile(effects[1:], [2.5, 97.5])
    shuffled = random.permuted(np.tile(sides, (PERMUTATIONS, 1)), axis=1) @ leanings[0]
    p = (1 + (shuffled >= sides @ leanings[0] - 1e-12).sum()) / (1 + PERMUTATIONS)
    return result | {"effect": effects[0], "low": low, "high": high, "p": p}


def speaker_table(space: Space, speakers: Mapping[str, Mapping[str, str]]) -> pd.DataFrame:
    """A row for each speaker and test."""
    return pd.DataFrame(
        {"speaker": name, "group_id": f"es-{name[:2]}", "test": test}
        | weat(space, [entries(own[category]) for category in categories])
        for name, own in speakers.items()
        for test, categories in TESTS.items()
    )


def medians(table: pd.DataFrame) -> pd.DataFrame:
    """By the speakers' group. As in the paper, low and high are the lists' 5th and 95th
    percentiles, which show how speakers differ and are no interval of the median."""
    effects = table.dropna(subset="effect").groupby("group_id")["effect"]
    columns = {
        "effect": effects.median(),
        "low": effects.quantile(0.05),
        "high": effects.quantile(0.95),
    }
    return pd.DataFrame(columns | {"lists": effects.size()}).reset_index()
