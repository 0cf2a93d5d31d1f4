"""What runs in a measured process. It imports little, so that a peer pays only for its own."""

import json
import pickle
import resource
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Answer = Callable[[list[str]], Sequence[Any]]
# Loads its models, and gives the function from texts to answers.
Tool = Callable[[], Answer]


def megabytes_of(maxrss: int) -> int:
    return maxrss // (2**20 if sys.platform == "darwin" else 2**10)


def as_script(tool: Tool, file: Path) -> None:
    """The command that a linguist would write around a peer."""
    answer, records = tool(), _records(file)
    for record, found in zip(records, answer([own["text"] for own in records]), strict=True):
        print(json.dumps({"id": record["id"], "answer": found}))


def as_import(
    tool: Tool,
    warm_up: list[str],
    inputs: Sequence[tuple[Path, bool]],
    best: Callable[[Any], str] | None,
) -> list[tuple[float, int, list[str]]]:
    """For each input: the median seconds of a call, the peak memory so far and the best answers."""
    answer, results = tool(), []
    answer(warm_up)
    for file, is_one_by_one in inputs:
        texts, times, answers = [record["text"] for record in _records(file)], [], list[str]()
        for call in [[text] for text in texts] if is_one_by_one else [texts]:
            started = time.perf_counter()
            found = answer(call)
            times.append(time.perf_counter() - started)
            answers += [str(best(own)) for own in found] if best else ()
            del found
        peak = megabytes_of(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
        results.append((sorted(times)[len(times) // 2], peak, answers))
    return results


def _records(file: Path) -> list[dict[str, Any]]:
    with file.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


if __name__ == "__main__":
    result = pickle.loads(Path(sys.argv[1]).read_bytes())()
    for path in sys.argv[2:]:
        Path(path).write_bytes(pickle.dumps(result))
