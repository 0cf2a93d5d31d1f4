"""One run's settings and its working files, which all its workers share."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from isogloss.files.writing import as_json

# Hidden, so that the output folder can be given whole to `isogloss build --corpus`.
WORK = ".work"


class Page(NamedTuple):
    """`country` is the one that the input gave, if any."""

    id: Any
    url: str
    country: str | None
    text: str


@dataclass(frozen=True)
class Run:
    """`files` has, for each task that reads the input, its files within `path`, and
    `countries` those files' countries, where their names or folders give them."""

    path: Path
    out: Path
    files: list[list[str]]
    countries: dict[str, str]
    named: dict[str, str]
    model: str
    examples: int
    atlas: Path
    shard_characters: int

    def folder(self, step: str) -> Path:
        (folder := self.out / WORK / step).mkdir(parents=True, exist_ok=True)
        return folder

    def write_report(self, step: str, task: int, report: dict[str, Any]) -> None:
        (self.folder(f"reports/{step}") / f"{task:06}.json").write_text(json.dumps(report))

    def reports(self, step: str) -> list[dict[str, Any]]:
        files = sorted(self.folder(f"reports/{step}").iterdir())
        return [json.loads(file.read_bytes()) for file in files]


def write_pages(file: Path, pages: Iterable[Page]) -> None:
    with file.open("wb") as stream:
        stream.writelines(as_json(tuple(page)) + b"\n" for page in pages)


def read_pages(file: Path) -> Iterator[Page]:
    with file.open("rb") as stream:
        yield from (Page(*orjson.loads(line)) for line in stream)
