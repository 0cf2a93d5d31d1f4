"""`isogloss build` by stage, on a user's small corpus drawn from our test blogs."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence

from benchmarks.processes import ISOGLOSS, MemoryWatch, empty_cache, scratch
from benchmarks.sizes import Sizes
from benchmarks.table import COMMAND, Row
from benchmarks.texts import spanish
from isogloss.corpus.excerpts import excerpt

_DOCUMENT_WORDS = 500
_OUTCOME = re.compile(r"\[\d+/\d+\] (\w+): (.+)")
_READ = "A first build takes"


def rows(sizes: Sizes) -> Iterator[Row]:
    records = [
        {"text": text, "country": blog.group, "author": blog.author}
        for blog in spanish("blogs")
        if (text := excerpt(blog, _DOCUMENT_WORDS))
    ][: sizes.built_words // _DOCUMENT_WORDS]
    with scratch() as folder:
        (file := folder / "blogs.jsonl").write_text("\n".join(map(json.dumps, records)))
        label = f"{len(records) * _DOCUMENT_WORDS:,} words"
        yield from stage_rows("build --corpus", label, ["--corpus", str(file)])


def stage_rows(feature: str, label: str, arguments: Sequence[str]) -> Iterator[Row]:
    """Builds a new atlas. A stage lasts from the line that reports the last one to its own."""
    # The usual cache would lend the build its checkpoints.
    with scratch() as folder, empty_cache(keeps_sources=True):
        command = [sys.executable, *ISOGLOSS, "build", *arguments, "--atlas", f"{folder}/atlas"]
        started = last = time.perf_counter()
        said, peaks, unbuilt = [], [], []
        with (
            subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as build,
            MemoryWatch(build.pid) as memory,
        ):
            for line in build.stderr or ():
                said.append(line)
                if not (outcome := _OUTCOME.search(line)) and _READ not in line:
                    continue
                seconds, last = time.perf_counter() - last, time.perf_counter()
                peaks.append(memory.peak())
                if outcome and not outcome[2].startswith("built"):
                    unbuilt.append(outcome[1])
                else:
                    stage = outcome[1] if outcome else "starting and reading"
                    yield Row(feature, COMMAND, f"{label}: {stage}", seconds, peaks[-1])
            peaks.append(memory.peak())
        ended = time.perf_counter()
    if build.returncode or not any(map(_OUTCOME.search, said)):
        raise RuntimeError("The build failed, or named no stage:\n" + "".join(said[-20:]))
    yield Row(feature, COMMAND, f"{label}: loading and indexing", ended - last, peaks[-1])
    note = f"skipped, or taken from the default atlas: {', '.join(unbuilt)}" if unbuilt else ""
    yield Row(feature, COMMAND, f"{label}: all", ended - started, max(peaks), note=note)
