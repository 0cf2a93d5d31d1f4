"""A concordance with its rates and collocates, beside a count by a regular expression."""

from collections.abc import Iterator
from functools import partial

from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.peers import lookups
from benchmarks.processes import scratch
from benchmarks.sizes import Sizes
from benchmarks.table import IMPORT, Row
from isogloss import open_atlas
from isogloss.atlas import contexts

# A usual run takes the first few: a rare word, a pattern, and the most matches that there can be.
QUERIES = {
    "chamba": r"\bchamba\b",
    "no * nada": r"\bno \w+ nada\b",
    "* *": r"\w+ \w+",
    "de": r"\bde\b",
    "a lo mejor": r"\ba lo mejor\b",
    "*mente": r"\b\w*mente\b",
    "*a*": r"\b\w*a\w*",
}
_WARM_UP = "hola"


def rows(sizes: Sizes) -> Iterator[Row]:
    inputs = [
        Input(f"`{query}` in all the text", [query], target_seconds={IMPORT: 0.3})
        for query in list(QUERIES)[: sizes.queries]
    ]
    with scratch() as folder:
        (file := folder / "text").write_bytes(contexts.open_index(open_atlas()).text.tobytes())
        # Matching at the very start spares the peer's warm-up a whole scan.
        peer = partial(lookups.counter, file, QUERIES | {_WARM_UP: r"\A"})
        note = "sorted lines, rates and collocates"
        comparison = Comparison("concordance", {"counting with `re`": peer}, note=note)
        yield from comparison.by_import(ours.contexts, inputs, [_WARM_UP])
    concordance = partial(ours.each_text, "concordance")
    comparison = Comparison("concordance", note="`isogloss.concordance`")
    yield from comparison.by_import(concordance, inputs, [_WARM_UP])
