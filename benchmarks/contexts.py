"""A concordance with its rates and collocates, beside a count by a regular expression."""

import re
import time
from collections.abc import Iterator
from typing import Any

from isogloss import limits, open_atlas
from isogloss.contexts import store
from isogloss.contexts.concordance import choose, search

QUERIES = {
    "chamba": r"\bchamba\b",
    "de": r"\bde\b",
    "a lo mejor": r"\ba lo mejor\b",
    "*mente": r"\b\w*mente\b",
    "no * nada": r"\bno \w+ nada\b",
    "*a*": r"\b\w*a\w*",
    "* *": r"\w+ \w+",
}


def rows() -> Iterator[dict[str, Any]]:
    index = store.open_index(open_atlas())
    chosen, text = choose(index, language="es"), index.text.tobytes().decode()
    search(index, "hola", chosen).collocates(3)
    for query, expression in QUERIES.items():
        started = time.perf_counter()
        found = search(index, query, chosen)
        found.lines(limits.SHOWN_LINES, "Right"), found.rates(), found.collocates(3)
        middle = time.perf_counter()
        sum(1 for _ in re.finditer(expression, text, re.IGNORECASE))
        yield {
            "query": query,
            "uses": f"{len(found.hits):,}",
            "ms": round(1000 * (middle - started)),
            "ms to count with re": round(1000 * (time.perf_counter() - middle)),
        }
