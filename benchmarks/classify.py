"""`classify` by command and by import, beside scikit-learn and fastText."""

import json
import random
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

from benchmarks import peers
from benchmarks.processes import measured
from benchmarks.texts import documents
from isogloss.corpus.documents import TEST, TRAINING

LARGE_WORDS = 10_000_000
REPEATS = 3


def rows() -> Iterator[dict[str, Any]]:
    training = [document for document in documents(TRAINING) if document.group]
    tests = [(d.text, d.group) for d in documents(TEST) if d.group]
    random.Random(0).shuffle(tests)
    long = [(text, group) for text, group in tests if len(text) > 2000]
    posts = [(line, group) for text, group in tests for line in text.split("\n")]
    inputs = {
        "10M words, whole documents": _repeated(long),
        "10M words, posts and sentences": _repeated(posts),
        "one sentence": [next(post for post in posts if 15 < len(post[0].split()) < 30)],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        peers.train([d.text for d in training], [str(d.group) for d in training], folder)
        for label, records in inputs.items():
            yield from ({"input": label, **row} for row in _compare(records, folder))


def _repeated(records: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The test texts, over again until there are enough. No tool here caches a text."""
    chosen, words = [], 0
    for record in cycle(records):
        if words >= LARGE_WORDS:
            break
        chosen.append(record)
        words += len(record[0].split())
    return chosen


def _compare(records: list[tuple[str, str]], folder: Path) -> Iterator[dict[str, Any]]:
    path = folder / "input.jsonl"
    lines = (
        json.dumps({"id": i, "text": t}, ensure_ascii=False) for i, (t, _) in enumerate(records)
    )
    path.write_text("\n".join(lines), "utf-8")
    for interface in ("command", "import"):
        baseline = None
        for name in (peers.SCIKIT_LEARN, peers.FASTTEXT, peers.ISOGLOSS):
            arguments = [peers.__file__, interface, name, str(folder), str(path)]
            if (interface, name) == ("command", peers.ISOGLOSS):
                arguments = ["-m", "isogloss", "classify", str(path)]
            runs = [
                measured(arguments, folder, is_self_timed=interface == "import")
                for _ in range(REPEATS)
            ]
            seconds, megabytes = sorted(runs)[REPEATS // 2]
            baseline = baseline or seconds
            row = {"by": interface, "tool": name, "seconds": f"{seconds:.3g}", "MB": megabytes}
            row["× scikit-learn"] = f"{baseline / seconds:.1f}"
            if interface == "command" and len(records) > 1:
                found = (folder / "output").read_text("utf-8").split("\n")
                right = [
                    json.loads(f)["variety"] == g for f, (_, g) in zip(found, records, strict=False)
                ]
                row["accuracy"] = f"{100 * sum(right) / len(right):.1f}"
            yield row
