"""Samples of equal length, and how groups differ in them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.corpus.splits import author_draw
from isogloss.style.measures import GRAPH_MEASURES, MEASURES, measure, prepared
from isogloss.text.tokens import tokenise

LENGTHS = (200, 40, 1000)
SAMPLES_A_CELL, MINIMUM_SAMPLES = 80, 10
WITH_STOP_WORDS = "_with_stop_words"
_WINDOWS = 20


def windows(text: str, words: int) -> list[str]:
    """Successive stretches of exactly so many words, from a prepared text.

    >>> windows("¿Uno, dos? ¡Tres cuatro! Cinco", 2)
    ['¿Uno, dos?', '¡Tres cuatro!']
    """
    tokens = tokenise([text])
    starts, ends = (own[tokens.is_word].tolist() for own in tokens.spans)
    cuts = [0]
    for last in range(words - 1, len(ends), words):
        following = starts[last + 1] if last + 1 < len(starts) else len(text)
        # Marks stay with the word that they touch.
        gap = text[ends[last] : following].replace("\n", " ")
        cuts.append(ends[last] + len(gap.partition(" ")[0]))
    return [text[start:end].strip() for start, end in pairwise(cuts)]


def drawn(documents: Sequence[Document], words: int) -> list[str]:
    """One from each long document. Short ones, such as sentences of news, are joined up."""
    found: list[str] = []
    pending = ""
    for document in sorted(documents, key=lambda d: author_draw(d.id, "style")):
        pending = f"{pending}\n{prepared(document.text[: 40 * words])}".strip()
        if own := windows(pending, words) if pending.count(" ") > 0.8 * words else []:
            found.append(own[len(own) // 2])
            pending = ""
        if len(found) == SAMPLES_A_CELL:
            break
    return found


def measured(texts: Sequence[str], language: str) -> pd.DataFrame:
    """With the graph's measures taken both ways."""
    table = pd.DataFrame(measure(texts, language))
    kept = measure(texts, language, graph_stop_words=True)
    return table.assign(**{name + WITH_STOP_WORDS: kept[name] for name in GRAPH_MEASURES})


def placed(text: str, language: str, words: int) -> pd.Series | None:
    """A text's measures at one length: their mean over windows spread through it."""
    own = windows(prepared(text), words)
    return measured(own[:: len(own) // _WINDOWS + 1], language).mean() if own else None


def effect_sizes(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    """Columns: measure, value (Hedges' g), low and high, with the usual normal interval."""
    a, b = (table.reindex(columns=list(MEASURES)) for table in (first, second))
    m, n = a.count(), b.count()
    pooled = np.sqrt(((m - 1) * a.var() + (n - 1) * b.var()) / (m + n - 2))
    g = (1 - 3 / (4 * (m + n) - 9)) * (a.mean() - b.mean()) / pooled.where(pooled > 0)
    margin = 1.96 * np.sqrt((m + n) / (m * n) + g**2 / (2 * (m + n)))
    table = pd.DataFrame({"value": g, "low": g - margin, "high": g + margin}).dropna()
    return table.round(3).reset_index(names="measure")
