"""Timing a Python process, and finding its peak memory."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import psutil

from benchmarks.worker import megabytes_of
from isogloss import locations

ISOGLOSS = ("-m", "isogloss")
_REPEATS, _SAMPLING_SECONDS = 3, 0.2
# A fresh parent, because a child's peak memory starts from the size of the process that forks it.
_MEASURED = """
import resource, subprocess, sys, time
started = time.perf_counter()
if status := subprocess.run(sys.argv[2:]).returncode:
    sys.exit(status)
seconds, usage = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
with open(sys.argv[1], "w") as costs:
    print(seconds, usage.ru_maxrss, file=costs)
"""


@dataclass(frozen=True)
class Finished:
    seconds: float
    megabytes: int
    output: bytes


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@contextmanager
def empty_cache(*, keeps_sources: bool = False) -> Iterator[None]:
    """For the processes that start meanwhile."""
    with scratch() as folder:
        if keeps_sources and (sources := locations.cache() / "sources").exists():
            (folder / "sources").symlink_to(sources.resolve())
        with patch.dict(os.environ, ISOGLOSS_CACHE=str(folder)):
            yield


def repeated[Result](run: Callable[[], Result], patience_seconds: float) -> list[Result]:
    """Three times, or as often as it can begin while patience lasts."""
    deadline, results = time.monotonic() + patience_seconds, [run()]
    while len(results) < _REPEATS and time.monotonic() < deadline:
        results.append(run())
    return results


def measured(arguments: Sequence[str | Path], patience_seconds: float = 0) -> Finished:
    """The median run of Python with these arguments."""
    runs = repeated(lambda: _run(arguments), patience_seconds)
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def _run(arguments: Sequence[str | Path]) -> Finished:
    with scratch() as folder:
        command = [sys.executable, "-S", "-c", _MEASURED, str(folder / "costs"), sys.executable]
        with (folder / "output").open("wb") as output:
            ended = subprocess.run([*command, *arguments], stdout=output, stderr=subprocess.PIPE)
        if ended.returncode:
            raise RuntimeError(f"{arguments} failed:\n{ended.stderr.decode(errors='replace')}")
        seconds, peak = (folder / "costs").read_text().split()
        return Finished(float(seconds), megabytes_of(int(peak)), (folder / "output").read_bytes())


def worker(job: Callable[[], object], folder: Path) -> list[str | Path]:
    """Python's arguments for calling a module's function, or a `partial` of one."""
    (folder / "job").write_bytes(pickle.dumps(job))
    return ["-m", "benchmarks.worker", folder / "job"]


def in_own_process[Result](job: Callable[[], Result]) -> tuple[Result, int]:
    """Its result, and megabytes that owe nothing to earlier benchmarks."""
    with scratch() as folder:
        finished = measured([*worker(job, folder), folder / "result"])
        return pickle.loads((folder / "result").read_bytes()), finished.megabytes


class MemoryWatch:
    """Samples a running process and its descendants, for the most that any one of them holds."""

    def __init__(self, pid: int) -> None:
        self._process, self._most, self._ended = psutil.Process(pid), 0, threading.Event()

    def __enter__(self) -> MemoryWatch:
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()

    def now(self) -> int:
        with suppress(psutil.Error):
            family = [self._process, *self._process.children(recursive=True)]
            return max(own.memory_info().rss for own in family) // 2**20
        return 0

    def peak(self) -> int:
        """Megabytes, since this was last asked."""
        most, self._most = max(self._most, self.now()), 0
        return most

    def _watch(self) -> None:
        while not self._ended.wait(_SAMPLING_SECONDS):
            self._most = max(self.now(), self._most)
