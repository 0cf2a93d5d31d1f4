"""`style` beside the obvious script, and the error of the one measure that it estimates."""

from collections.abc import Iterator
from functools import partial
from unittest.mock import patch

import numpy as np

from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.peers.style import script
from benchmarks.sizes import Sizes
from benchmarks.table import IMPORT, Row
from benchmarks.texts import spanish
from isogloss.style.measures import measure, prepared


def rows(sizes: Sizes) -> Iterator[Row]:
    blogs = [document.text for document in spanish("blogs")]
    news = [document.text for document in spanish("news")[: sizes.style_sentences]]
    inputs = [
        Input(f"{len(news):,} sentences", news),
        Input(f"{sizes.style_blogs} blogs", blogs[: sizes.style_blogs]),
    ]
    comparison = Comparison("style", {"lexicalrichness, pyphen and networkx": script})
    yield from comparison.by_command(["style"], inputs)
    yield from comparison.by_import(partial(ours.public, "measure_style"), inputs, ["Una frase."])

    book = " ".join("\n".join(blogs).split(" ")[: sizes.book_words])
    for option in ([], ["--graph-stop-words"]):
        label = ", ".join([f"one text of {sizes.book_words:,} words", *option])
        yield from Comparison("style").by_command(["style", *option], [Input(label, [book])])
    if sizes.checks_accuracy:
        errors = _energy_errors(blogs[: sizes.style_blogs])
        yield Row("style", IMPORT, "error of the estimated energy", note=errors)


def _energy_errors(texts: list[str]) -> str:
    chosen = [prepared(text) for text in texts if 500 < len(text.split()) < 5000]
    errors = []
    for keeps in (False, True):
        estimates = measure(chosen, "es", graph_stop_words=keeps)["laplacian_energy"]
        with patch("isogloss.style.graph.EXACT_NODES", 10**6):
            errors += list(
                estimates - measure(chosen, "es", graph_stop_words=keeps)["laplacian_energy"]
            )
    sizes = np.abs(errors)
    return f"mean {np.nanmean(sizes):.4f}, most {np.nanmax(sizes):.4f}, of {len(errors)} graphs"
