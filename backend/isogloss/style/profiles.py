"""Each of many texts' measures, in its own language."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from isogloss.identify.language_gate import LanguageGate
from isogloss.style.measures import MEASURES, measure, prepared
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise

FIELDS = ("language", *MEASURES)
_COUNTS = ("sentences", "tokens")


def profiles(
    texts: Iterable[str], gate: LanguageGate, *, language: str | None, graph_stop_words: bool
) -> Iterator[dict[str, Any]]:
    for batch in batches(map(prepared, texts), len):
        spoken = [language] * len(batch) if language else gate.identify(tokenise(batch))
        rows: dict[int, dict[str, Any]] = {}
        for code in set(spoken):
            chosen = [number for number, own in enumerate(spoken) if own == code]
            found = measure([batch[n] for n in chosen], code, graph_stop_words=graph_stop_words)
            columns = [
                values.astype(int).tolist()
                if name in _COUNTS
                else np.ma.masked_invalid(values.round(6)).tolist()
                for name, values in found.items()
            ]
            for number, *values in zip(chosen, *columns, strict=True):
                rows[number] = dict(zip(FIELDS, (code, *values), strict=True))
        yield from (rows[number] for number in range(len(batch)))
