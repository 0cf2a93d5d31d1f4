"""`audit`, beside a script around the scikit-learn classifier."""

from collections.abc import Iterator
from functools import partial

from benchmarks import ours
from benchmarks.classify import trained_peers
from benchmarks.comparing import Comparison, Input
from benchmarks.peers import varieties
from benchmarks.sizes import Sizes
from benchmarks.table import Row
from benchmarks.texts import FEW, first_words, sentences, spanish

EXPECTED, FEW_PARAGRAPHS = "es-MX", 20


def rows(sizes: Sizes) -> Iterator[Row]:
    warm_up, *lines = sentences(1 + FEW * FEW_PARAGRAPHS)
    small = ["\n".join(lines[start::FEW]) for start in range(FEW)]
    everything = (document.text for document in spanish("blogs") + spanish("tweets"))
    large = list(first_words(everything, sizes.audited_words))
    inputs = [
        Input(f"{FEW_PARAGRAPHS} paragraphs", small, is_one_by_one=True),
        Input(f"{sizes.audited_words:,} words", large),
    ]
    peer = partial(varieties.auditor, trained_peers(), EXPECTED)
    comparison = Comparison("audit", {"a scikit-learn script": peer})
    arguments = ["audit", "--expect", EXPECTED]
    yield from comparison.by_command(arguments, inputs, sizes.patience_seconds)
    audit = partial(ours.public, "audit", expect=EXPECTED)
    yield from comparison.by_import(audit, inputs, [warm_up])
