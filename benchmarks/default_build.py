"""`isogloss build` by stage, on the default corpus, encoders aside. It takes over an hour."""

from collections.abc import Iterator

from benchmarks.build import stage_rows
from benchmarks.sizes import Sizes
from benchmarks.table import Row
from isogloss.building.runner import precompute_stages


def rows(_: Sizes) -> Iterator[Row]:
    # A stage that is not named would be copied from the shipped atlas.
    stages = [stage.name for stage in precompute_stages() if not stage.is_slow]
    yield from stage_rows("build", "the default corpus", stages)
