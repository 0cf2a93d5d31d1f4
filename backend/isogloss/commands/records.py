"""What the commands that read texts and write results have in common."""

import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from isogloss.errors import InputError
from isogloss.files import columns, writing
from isogloss.files.reading import Reader, Record, Row

IsList = Callable[[Row], bool]
ResultsOf = Callable[[Iterable[str]], Iterable[dict[str, Any]]]


def reader(options: Namespace) -> Reader:
    named = {role: getattr(options, f"{role}_column", None) for role in columns.ROLES}
    return Reader({role: name for role, name in named.items() if name})


def report(line: str) -> None:
    if line:
        print(line, file=sys.stderr)


def read(options: Namespace) -> Iterator[Record]:
    return (row[:2] for row in _rows(options))


def _rows(options: Namespace) -> Iterator[Row]:
    """From a file, a folder or standard input. Says at the end what was not a text."""
    own = reader(options)
    if options.path is not None and options.path != Path("-"):
        rows = own.rows(options.path)
    elif sys.stdin.isatty():
        raise InputError("There is nothing to read. Name a file or folder, or pipe JSON Lines.")
    else:
        rows = own.standard_input(sys.stdin.buffer)
    yield from rows
    report(own.summary())


def texts(options: Namespace, ids: deque[Any], is_list: IsList | None = None) -> Iterator[str]:
    """Each text's id is queued in `ids`, for its result. Each line of a list is a text."""
    for row in _rows(options):
        if not (is_list and is_list(row) and len(row.text.strip().splitlines()) > 1):
            ids.append(row.id)
            yield row.text
            continue
        for number, line in enumerate(row.text.splitlines(), 1):
            if line.strip():
                ids.append(f"{row.id}:{number}")
                yield line


def write_each(options: Namespace, results_of: ResultsOf, fields: Sequence[str]) -> None:
    write(identified(options, results_of), ["id", *fields], options.format)


def identified(
    options: Namespace, results_of: ResultsOf, is_list: IsList | None = None
) -> Iterator[dict[str, Any]]:
    """A result for each text, with its id."""
    ids: deque[Any] = deque()
    results = tqdm(results_of(texts(options, ids, is_list)), unit=" texts", delay=2, disable=None)
    return ({"id": ids.popleft(), **row} for row in results)


def write(rows: Iterable[dict[str, Any]], fields: Sequence[str], output_format: str) -> None:
    output = sys.stdout.buffer
    if output_format == "csv":
        output.write(writing.BYTE_ORDER_MARK + writing.csv_rows([fields]))
    for row in rows:
        if output_format == "csv":
            output.write(writing.csv_rows([[row.get(field) for field in fields]]))
        else:
            output.write(writing.as_json(row) + b"\n")
    output.flush()
