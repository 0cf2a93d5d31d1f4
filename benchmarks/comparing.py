"""One feature by command and by import, beside its peers, each in a process of its own."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.processes import ISOGLOSS, in_own_process, measured, repeated, scratch, worker
from benchmarks.table import COMMAND, IMPORT, Row
from benchmarks.texts import FEW, common_words
from benchmarks.worker import Tool, as_import, as_script

# Seconds and megabytes.
Cost = tuple[float, int]


@dataclass(frozen=True)
class Input:
    """If `is_one_by_one`, an import is timed on each text, and a command on the first.

    `truths` holds the right answers for each text.
    """

    label: str
    texts: Sequence[str]
    is_one_by_one: bool = False
    truths: Sequence[Collection[str]] = ()
    target_seconds: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Comparison:
    """`best` takes the answer to be scored from one of our results. Peers give theirs bare."""

    feature: str
    peers: Mapping[str, Tool] = field(default_factory=dict)
    best: Callable[[Any], str] | None = None
    note: str = ""

    def by_command(
        self, arguments: Sequence[str], inputs: Sequence[Input], patience_seconds: float = 0
    ) -> Iterator[Row]:
        for given in inputs:
            with scratch() as folder:
                texts = given.texts[: 1 if given.is_one_by_one else None]
                file = write_texts(texts, folder / "input.jsonl")
                ours = measured([*ISOGLOSS, *arguments, file], patience_seconds)
                theirs = {}
                for name, tool in self.peers.items():
                    run = measured(worker(partial(as_script, tool, file), folder), patience_seconds)
                    theirs[name] = run.seconds, run.megabytes
            yield from self._rows(COMMAND, given, (ours.seconds, ours.megabytes), theirs, {})

    def by_import(
        self,
        ours: Tool,
        inputs: Sequence[Input],
        warm_up: Sequence[str],
        patience_seconds: float = 0,
    ) -> Iterator[Row]:
        """A tool takes all inputs in one process, so give them in order of the memory they need."""
        with scratch() as folder:
            files = [
                (write_texts(given.texts, folder / f"{number}.jsonl"), given.is_one_by_one)
                for number, given in enumerate(inputs)
            ]

            def timed(tool: Tool, best: Callable | None) -> list[tuple[float, int, list[str]]]:
                job = partial(as_import, tool, list(warm_up), files, best)
                runs = repeated(lambda: in_own_process(job)[0], patience_seconds)
                return [sorted(each)[len(each) // 2] for each in zip(*runs, strict=True)]

            own = timed(ours, self.best)
            peers = {name: timed(tool, self.best and str) for name, tool in self.peers.items()}
        for number, given in enumerate(inputs):
            notes = {
                name: f"accuracy {_accuracy(own[number][2], given)}, "
                f"the peer's {_accuracy(results[number][2], given)}"
                for name, results in peers.items()
                if given.truths
            }
            theirs = {name: results[number][:2] for name, results in peers.items()}
            yield from self._rows(IMPORT, given, own[number][:2], theirs, notes)

    def _rows(
        self,
        interface: str,
        given: Input,
        ours: Cost,
        theirs: Mapping[str, Cost],
        notes: Mapping[str, str],
    ) -> Iterator[Row]:
        for name in theirs or [""]:
            seconds, megabytes = theirs.get(name, (None, None))
            yield Row(
                *(self.feature, interface, given.label, *ours, name, seconds, megabytes),
                target_seconds=given.target_seconds.get(interface),
                note="; ".join(filter(None, [notes.get(name), self.note])),
            )


def word_inputs(count: int) -> tuple[str, list[Input]]:
    """A word to warm up on, then a few common ones alone and `count` together."""
    warm_up, *words = common_words(1 + FEW + count)
    return warm_up, [
        Input("one word", words[:FEW], is_one_by_one=True),
        Input(f"{len(words) - FEW:,} words", words[FEW:]),
    ]


def write_texts(texts: Sequence[str], file: Path) -> Path:
    lines = (json.dumps({"id": n, "text": t}, ensure_ascii=False) for n, t in enumerate(texts))
    file.write_text("\n".join(lines), "utf-8")
    return file


def _accuracy(answers: Sequence[str], given: Input) -> str:
    hits = sum(answer in truth for answer, truth in zip(answers, given.truths, strict=True))
    return f"{100 * hits / len(answers):.1f}"
