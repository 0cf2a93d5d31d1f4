"""Looking words up in plain files, with NumPy, pandas and regular expressions."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from benchmarks.worker import Answer

_LISTED, _WORDS_AT_ONCE = 10, 256


def save(words: Sequence[str], matrix: np.ndarray, stem: Path) -> None:
    stem.with_suffix(".txt").write_text("\n".join(words), "utf-8")
    np.save(stem.with_suffix(".npy"), matrix)


def load(stem: Path) -> tuple[dict[str, int], np.ndarray]:
    words = stem.with_suffix(".txt").read_text("utf-8").split("\n")
    return {word: row for row, word in enumerate(words)}, np.load(stem.with_suffix(".npy"))


def nearest_words(source: Path, target: Path) -> Answer:
    """Finds the ten nearest among unit vectors, and answers with the first."""
    (rows, queries), (target_rows, keys) = load(source), load(target)
    names = {row: word for word, row in target_rows.items()}

    def nearest(words: list[str]) -> list[str]:
        known, found = [word for word in words if word in rows], {}
        for start in range(0, len(known), _WORDS_AT_ONCE):
            own = known[start : start + _WORDS_AT_ONCE]
            for word, cosines in zip(own, queries[[rows[w] for w in own]] @ keys.T, strict=True):
                best = np.argpartition(cosines, -_LISTED)[-_LISTED:]
                found[word] = names[best[cosines[best].argmax()]]
        return [found.get(word, "") for word in words]

    return nearest


def rates(file: Path) -> Answer:
    """From a table of word, group_id, count and tokens, held in memory. It gives no intervals."""
    import pandas as pd

    counts = pd.read_parquet(file)

    def per_million(words: list[str]) -> list[pd.DataFrame]:
        own = counts[counts["word"].isin(words)]
        return [own.assign(rate=1e6 * own["count"] / own["tokens"])]

    return per_million


def counter(file: Path, expressions: Mapping[str, str]) -> Answer:
    text = file.read_bytes().decode()
    return lambda queries: [
        sum(1 for _ in re.finditer(expressions[query], text, re.IGNORECASE)) for query in queries
    ]
