"""`classify` by command and by import, beside scikit-learn and fastText."""

import hashlib
import random
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from itertools import cycle
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.peers import varieties
from benchmarks.sizes import Sizes
from benchmarks.table import COMMAND, Row
from benchmarks.texts import FEW, documents, first_words, sentences
from isogloss import locations
from isogloss.corpus.documents import TEST, TRAINING


def rows(sizes: Sizes) -> Iterator[Row]:
    tests = [(d.text, d.group) for d in documents(TEST) if d.group]
    random.Random(0).shuffle(tests)
    long = [(text, group) for text, group in tests if len(text) > 2000]
    posts = [(line, group) for text, group in tests for line in text.split("\n")]
    inputs = [
        Input("one sentence", sentences(FEW), is_one_by_one=True, target_seconds={COMMAND: 1.5}),
        _repeated("whole documents", long, sizes.classified_words),
        _repeated("posts and sentences", posts, sizes.classified_words),
    ]
    folder = trained_peers()
    peers = {
        varieties.SCIKIT_LEARN: partial(varieties.scikit_learn, folder),
        varieties.FASTTEXT: partial(varieties.fast_text, folder),
    }
    comparison = Comparison("classify", peers, itemgetter("variety"))
    yield from comparison.by_command(["classify"], inputs, sizes.patience_seconds)
    warm_up = [text for text, _ in posts[-2000::20]]
    classify = partial(ours.public, "classify")
    yield from comparison.by_import(classify, inputs, warm_up, sizes.patience_seconds)


def trained_peers() -> Path:
    """They learn from our training documents for minutes, so they are kept in the cache."""
    training = [document for document in documents(TRAINING) if document.group]
    texts, labels = [d.text for d in training], [str(d.group) for d in training]
    digest = hashlib.sha256(Path(varieties.__file__).read_bytes())
    for part in (version("scikit-learn"), *texts, *labels):
        digest.update(part.encode())
    folder = locations.cache() / f"benchmark-peers-{digest.hexdigest()[:16]}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as name:
            (unfinished := Path(name, "peers")).mkdir()
            varieties.train(texts, labels, unfinished)
            unfinished.replace(folder)
    return folder


def _repeated(kind: str, records: list[tuple[str, str]], words: int) -> Input:
    """The test texts, over again until there are enough. No tool here caches a text."""
    texts = list(first_words(cycle(text for text, _ in records), words))
    truths = [records[number % len(records)][1:] for number in range(len(texts))]
    return Input(f"{words:,} words, {kind}", texts, truths=truths)
