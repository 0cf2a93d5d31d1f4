"""`translate`, beside the nearest word after a Procrustes rotation of the same vectors."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.peers import lookups
from benchmarks.processes import scratch
from benchmarks.sizes import Sizes
from benchmarks.table import Row
from benchmarks.texts import FEW, english_words
from isogloss import open_atlas
from isogloss.atlas.vectors import whole_space
from isogloss.induction.scoring import general_split
from isogloss.sources.default_corpus import default_corpus
from isogloss.vectors.space import ENGLISH, POOLED, unit

VARIETY = "es-MX"


def rows(sizes: Sizes) -> Iterator[Row]:
    tests = english_words(sizes.looked_up_words)
    inputs = [
        Input("one word", list(tests)[:FEW], is_one_by_one=True),
        Input(f"{len(tests):,} of MUSE's test words", list(tests), truths=list(tests.values())),
    ]
    with scratch() as folder:
        _save_aligned(folder)
        peer = partial(lookups.nearest_words, folder / "english", folder / "spanish")
        comparison = Comparison("translate", {"Procrustes in NumPy": peer}, ours.first_candidate)
        arguments = ["translate", "--variety", VARIETY]
        yield from comparison.by_command(arguments, inputs, sizes.patience_seconds)
        translate = partial(ours.public, "translate", variety=VARIETY)
        yield from comparison.by_import(translate, inputs, ["house"])


def _save_aligned(folder: Path) -> None:
    english, spanish = (whole_space(open_atlas(), name) for name in (ENGLISH, POOLED))
    seed, _ = general_split(default_corpus()["general_dictionary"].value, ())
    seed = seed[seed["english"].isin(english.words) & seed["spanish"].isin(spanish.words)]
    products = english.of(seed["english"]).T @ spanish.of(seed["spanish"])
    left, _, right = np.linalg.svd(products, full_matrices=False)
    lookups.save(english.words, unit(english.directions @ left @ right), folder / "english")
    lookups.save(spanish.words, spanish.directions, folder / "spanish")
