"""VecMap beside a plain reading of it, and a million of a user's vectors through a build."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.plain_vecmap import plain_step, plainly_learnt
from benchmarks.processes import measured
from isogloss import open_atlas
from isogloss.atlas.vectors import whole_space
from isogloss.evaluation.induction import general_rows
from isogloss.induction import scoring, vecmap
from isogloss.sources.default_corpus import default_corpus
from isogloss.vectors.alignment import normalised, reduced
from isogloss.vectors.space import ENGLISH, POOLED, unit

# At full size the plain reading takes hours, so it is run to its end only on fewer words.
FEWER_WORDS, TIMED_STEPS = 3_000, 2
# Five shares of scores kept, each until 50 steps bring no gain.
FEWEST_STEPS = 5 * (vecmap.PATIENCE + 1)
GIVEN_WORDS, GIVEN_DIMENSIONS = 1_000_000, 300


def rows() -> Iterator[dict[str, Any]]:
    yield from vecmap_rows()
    yield from given_rows()


def vecmap_rows() -> Iterator[dict[str, Any]]:
    spaces = [whole_space(open_atlas(), name) for name in (ENGLISH, POOLED)]
    _, tests = scoring.general_split(default_corpus()["general_dictionary"].value, ())
    runs = (
        ("plain NumPy", FEWER_WORDS, plainly_learnt),
        ("Isogloss", FEWER_WORDS, None),
        ("Isogloss", vecmap.LEARNT_WORDS, None),
    )
    for tool, words, learn in runs:
        started = time.perf_counter()
        source, target = vecmap.vecmap(*spaces, words=words, learn=learn)
        seconds = round(time.perf_counter() - started, 1)
        answers = vecmap.translations(source, target, tests["english"].unique().tolist())
        accuracy = general_rows(answers, target, "", tests)[0]["score"]
        yield {
            "job": f"VecMap, {words:,} words",
            "tool": tool,
            "seconds": seconds,
            "result": accuracy,
        }

    x, z = (normalised(reduced(own.matrix, spaces[1].matrix.shape[1])) for own in spaces)
    pairs, started = (np.arange(1000), np.arange(1000)), time.perf_counter()
    for _ in range(TIMED_STEPS):
        pairs, _ = plain_step(x, z, pairs, vecmap.LEARNT_WORDS, 0.1, np.random.default_rng(0))
    step = (time.perf_counter() - started) / TIMED_STEPS
    row = {"job": f"VecMap, {vecmap.LEARNT_WORDS:,} words", "tool": "plain NumPy"}
    yield row | {"seconds": round(step * FEWEST_STEPS), "result": f"at least; {step:.1f} s a step"}


def given_rows() -> Iterator[dict[str, Any]]:
    """Synthetic: our pooled words on more axes, and then made-up ones."""
    pooled, random = whole_space(open_atlas(), POOLED), np.random.default_rng(0)
    widening = random.standard_normal((pooled.matrix.shape[1], GIVEN_DIMENSIONS), np.float32)
    numbers = np.array([b" %+.4f" % (value / 1e4) for value in range(-9999, 10_000)])
    with tempfile.TemporaryDirectory() as name:
        with (file := Path(name, "mx.vec")).open("wb") as stream:
            stream.write(b"%d %d\n" % (GIVEN_WORDS, GIVEN_DIMENSIONS))
            for block in np.array_split(np.arange(GIVEN_WORDS), 50):
                real = unit(pooled.matrix[block % len(pooled)] @ widening)
                noise = unit(random.standard_normal(real.shape, np.float32))
                matrix = unit(real + noise * np.where(block < len(pooled), 0.1, 1.5)[:, None])
                for row, cells in zip(
                    block, numbers[(matrix * 9999).astype(int) + 9999], strict=True
                ):
                    word = pooled.words[row] if row < len(pooled) else f"synthetic{row}"
                    stream.write(word.encode() + cells.tobytes() + b"\n")
        build = ["-m", "isogloss", "build", "--vectors", str(file), "--atlas", f"{name}/a"]
        seconds, megabytes = measured(build, Path(name))
        words = open_atlas(f"{name}/a").table("spaces")["words"].item()
    yield {
        "job": f"build --vectors, {words:,} words",
        "seconds": round(seconds),
        "result": f"{megabytes:,} MB",
    }
