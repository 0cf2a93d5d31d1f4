"""`isogloss label` on synthetic crawls, beside a plain script, and on one worker and two."""

import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.peers import labeller
from benchmarks.processes import ISOGLOSS, MemoryWatch, measured, scratch, worker
from benchmarks.sizes import Sizes
from benchmarks.table import COMMAND, Row
from benchmarks.texts import documents
from isogloss.corpus.documents import TRAINING
from isogloss.files.writing import as_json

# As in CEREAL.
LABELLED_SHARE = 1 / 3
_LINES, _HALF_LINE_WORDS = 14, 25


def rows(sizes: Sizes) -> Iterator[Row]:
    for words in sorted({*sizes.labelled_words, *sizes.scaled_words}):
        with scratch() as folder:
            write_synthetic(crawl := folder / "crawl.jsonl", words)
            label = f"{words:,} synthetic words"
            seconds, megabytes = labelled(crawl, folder / "two", "--workers", "2")
            row = Row("label", COMMAND, f"{label}, two workers", seconds, megabytes)
            if words in sizes.labelled_words:
                peer = measured(worker(partial(labeller.label, crawl, folder / "peer"), folder))
                row = replace(
                    row,
                    peer="a script on py3langid and scikit-learn",
                    peer_seconds=peer.seconds,
                    peer_megabytes=peer.megabytes,
                )
            yield row
            if words in sizes.scaled_words:
                alone, megabytes = labelled(crawl, folder / "one", "--workers", "1")
                note = f"two workers are {alone / seconds:.2f} times as fast"
                yield Row("label", COMMAND, f"{label}, one worker", alone, megabytes, note=note)


def labelled(crawl: Path, out: Path, *options: str) -> tuple[float, int]:
    """The seconds, and the most megabytes that any one process held."""
    command = [sys.executable, *ISOGLOSS, "label", str(crawl), "--out", str(out), *options]
    started = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE) as run, MemoryWatch(run.pid) as memory:
        _, errors = run.communicate()
    if run.returncode:
        raise RuntimeError(f"isogloss label failed:\n{errors.decode(errors='replace')}")
    return time.perf_counter() - started, memory.peak()


def write_synthetic(file: Path, words: int) -> None:
    """Distinct documents, whose every line joins two stretches of one country's real blogs."""
    halves: dict[str, list[str]] = {}
    for document in documents(TRAINING):
        if document.source == "hispablogs":
            own = document.text.split()
            stretches = (
                own[n : n + _HALF_LINE_WORDS]
                for n in range(0, len(own) - _HALF_LINE_WORDS, _HALF_LINE_WORDS)
            )
            halves.setdefault(str(document.group)[3:].lower(), []).extend(map(" ".join, stretches))
    random, countries = np.random.default_rng(0), list(halves)
    with file.open("wb") as stream:
        for number in range(words // (2 * _LINES * _HALF_LINE_WORDS)):
            own = halves[country := countries[number % len(countries)]]
            lines = (
                f"{own[a]} {own[b]}"
                for a, b in random.integers(len(own), size=(_LINES, 2)).tolist()
            )
            domain = country if random.random() < LABELLED_SHARE else "com"
            url = f"https://synthetic-{number // 20}.{domain}/"
            stream.write(as_json({"id": number, "url": url, "text": "\n".join(lines)}) + b"\n")
