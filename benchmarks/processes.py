"""Timing a Python process, and finding its peak memory."""

import subprocess
import sys
import time
from pathlib import Path

# A fresh parent, because a child's peak memory starts from the size of the process that forks it.
_MEASURED = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def measured(
    arguments: list[str], folder: Path, *, is_self_timed: bool = False
) -> tuple[float, int]:
    """Seconds and megabytes. What the process writes is left in the folder's `output`."""
    with (folder / "output").open("wb") as output:
        started = time.perf_counter()
        command = [sys.executable, "-S", "-c", _MEASURED, sys.executable, *arguments]
        subprocess.run(command, stdout=output, check=True)
        seconds = time.perf_counter() - started
    *_, last, peak = (b"\n" + (folder / "output").read_bytes()).rstrip().rsplit(b"\n", 2)
    megabytes = int(peak) // (2**20 if sys.platform == "darwin" else 2**10)
    return float(last) if is_self_timed else seconds, megabytes
