"""A million of a user's vectors through a build."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.build import stage_rows
from benchmarks.processes import scratch
from benchmarks.sizes import Sizes
from benchmarks.table import Row
from isogloss import open_atlas
from isogloss.atlas.vectors import whole_space
from isogloss.vectors.space import POOLED, unit

GIVEN_WORDS, GIVEN_DIMENSIONS = 1_000_000, 300


def rows(_: Sizes) -> Iterator[Row]:
    with scratch() as folder:
        _write_synthetic(file := folder / "mx.vec")
        label = f"{GIVEN_WORDS:,} synthetic vectors"
        yield from stage_rows("build --vectors", label, ["--vectors", str(file)])


def _write_synthetic(file: Path) -> None:
    """Our pooled words on more axes, and then made-up ones."""
    pooled, random = whole_space(open_atlas(), POOLED), np.random.default_rng(0)
    widening = random.standard_normal((pooled.matrix.shape[1], GIVEN_DIMENSIONS), np.float32)
    numbers = np.array([b" %+.4f" % (value / 1e4) for value in range(-9999, 10_000)])
    with file.open("wb") as stream:
        stream.write(b"%d %d\n" % (GIVEN_WORDS, GIVEN_DIMENSIONS))
        for block in np.array_split(np.arange(GIVEN_WORDS), 50):
            real = unit(pooled.matrix[block % len(pooled)] @ widening)
            noise = unit(random.standard_normal(real.shape, np.float32))
            matrix = unit(real + noise * np.where(block < len(pooled), 0.1, 1.5)[:, None])
            for row, cells in zip(
                block.tolist(), numbers[(matrix * 9999).astype(int) + 9999], strict=True
            ):
                word = pooled.words[row] if row < len(pooled) else f"synthetic{row}"
                stream.write(word.encode() + cells.tobytes() + b"\n")
