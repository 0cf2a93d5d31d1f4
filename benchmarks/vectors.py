"""A word's neighbours and VecMap, each beside plain NumPy."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from benchmarks import ours
from benchmarks.comparing import Comparison, word_inputs
from benchmarks.peers import lookups
from benchmarks.plain_vecmap import plain_step, plainly_learnt
from benchmarks.processes import in_own_process, scratch
from benchmarks.sizes import Sizes
from benchmarks.table import IMPORT, Row
from isogloss import open_atlas
from isogloss.atlas.vectors import space, whole_space
from isogloss.evaluation.induction import general_rows
from isogloss.induction import scoring, vecmap
from isogloss.sources.default_corpus import default_corpus
from isogloss.vectors.alignment import normalised, reduced
from isogloss.vectors.space import ENGLISH, POOLED, Space

PEER, TIMED_STEPS = "plain NumPy", 2
# Five shares of scores kept, each until 50 steps bring no gain.
FEWEST_STEPS = 5 * (vecmap.PATIENCE + 1)


def rows(sizes: Sizes) -> Iterator[Row]:
    yield from _neighbour_rows(sizes)
    for words in sizes.vecmap_words_to_end:
        (seconds, accuracy), megabytes = in_own_process(partial(_learnt, words, None))
        (theirs, their_accuracy), held = in_own_process(partial(_learnt, words, plainly_learnt))
        label, note = f"{words:,} words", f"accuracy {accuracy}, the peer's {their_accuracy}"
        yield Row("VecMap", IMPORT, label, seconds, megabytes, PEER, theirs, held, note=note)

    # At full size the plain reading takes hours, so it is run to its end only on fewer words.
    words = vecmap.LEARNT_WORDS
    (seconds, accuracy), megabytes = in_own_process(partial(_learnt, words, None))
    step, held = in_own_process(partial(_plain_step_seconds, words))
    yield Row(
        *("VecMap", IMPORT, f"{words:,} words", seconds, megabytes),
        *(PEER, step * FEWEST_STEPS, held),
        note=f"accuracy {accuracy}; the peer's time is {step:.2g} s a step, times the "
        f"{FEWEST_STEPS} that it must take at least",
    )


def _neighbour_rows(sizes: Sizes) -> Iterator[Row]:
    warm_up, inputs = word_inputs(sizes.looked_up_words)
    with scratch() as folder:
        pooled = space(open_atlas(), POOLED)
        lookups.save(pooled.words, pooled.directions, stem := folder / "spanish")
        comparison = Comparison("neighbours", {PEER: partial(lookups.nearest_words, stem, stem)})
        yield from comparison.by_import(partial(ours.neighbours, POOLED), inputs, [warm_up])


def _spaces() -> list[Space]:
    return [whole_space(open_atlas(), name) for name in (ENGLISH, POOLED)]


def _learnt(words: int, learn: Callable | None) -> tuple[float, float]:
    """Seconds, and accuracy on MUSE's test words."""
    spaces = _spaces()
    _, tests = scoring.general_split(default_corpus()["general_dictionary"].value, ())
    started = time.perf_counter()
    source, target = vecmap.vecmap(*spaces, words=words, learn=learn)
    seconds = time.perf_counter() - started
    answers = vecmap.translations(source, target, tests["english"].unique().tolist())
    return seconds, general_rows(answers, target, "", tests)[0]["score"]


def _plain_step_seconds(words: int) -> float:
    spaces = _spaces()
    x, z = (normalised(reduced(own.matrix, spaces[1].matrix.shape[1])) for own in spaces)
    pairs, started = (np.arange(1000), np.arange(1000)), time.perf_counter()
    for _ in range(TIMED_STEPS):
        pairs, _ = plain_step(x, z, pairs, words, 0.1, np.random.default_rng(0))
    return (time.perf_counter() - started) / TIMED_STEPS
