"""`word_rates`, beside filtering the same counts in pandas."""

from collections.abc import Iterator
from functools import partial

from benchmarks import ours
from benchmarks.comparing import Comparison, word_inputs
from benchmarks.peers import lookups
from benchmarks.processes import scratch
from benchmarks.sizes import Sizes
from benchmarks.table import Row
from isogloss import open_atlas

_COUNTS = """
    SELECT word, group_id, count, tokens FROM word_counts JOIN samples USING (collection, group_id)
    WHERE collection = 'tweets'
"""


def rows(sizes: Sizes) -> Iterator[Row]:
    warm_up, inputs = word_inputs(sizes.looked_up_words)
    with scratch() as folder:
        open_atlas().query(_COUNTS).to_parquet(file := folder / "counts.parquet")
        note = "the peer holds all counts in memory, and gives no intervals"
        comparison = Comparison("word rates", {"pandas": partial(lookups.rates, file)}, note=note)
        yield from comparison.by_import(ours.word_rates, inputs, [warm_up])
