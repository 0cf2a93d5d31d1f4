"""What a command costs before it has any work to do."""

from collections.abc import Iterator

from benchmarks.processes import ISOGLOSS, measured
from benchmarks.sizes import Sizes
from benchmarks.table import COMMAND, Row


def rows(sizes: Sizes) -> Iterator[Row]:
    run = measured([*ISOGLOSS, "--help"], sizes.patience_seconds)
    yield Row("start", COMMAND, "`--help`", run.seconds, run.megabytes, target_seconds=0.3)
