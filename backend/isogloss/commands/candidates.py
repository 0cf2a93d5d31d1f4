"""What `translate`, `fill` and `emoji` have in common."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from isogloss.atlas.folder import open_atlas
from isogloss.commands import records
from isogloss.errors import InputError

_CSV_FIELDS = ["id", "rank", "text", "score", "reason"]


def write(options: Namespace, results_of: records.ResultsOf, is_list: records.IsList) -> None:
    rows = records.identified(options, results_of, is_list)
    if options.format == "csv":
        rows = (flat for row in rows for flat in _one_for_each_candidate(row))
    records.write(rows, _CSV_FIELDS, options.format)


def _one_for_each_candidate(row: dict[str, Any]) -> list[dict[str, Any]]:
    ranked = enumerate(row["candidates"], 1)
    return [{"id": row["id"], "rank": rank, **own} for rank, own in ranked] or [row]


def write_answers(options: Namespace, answers: Callable[..., Iterator[dict[str, Any]]]) -> None:
    """Every text gets its record. If any has no candidates, the command then fails with why."""
    unanswered, first = 0, ""

    def results(texts: Iterable[str]) -> Iterator[dict[str, Any]]:
        nonlocal unanswered, first
        found = answers(open_atlas(options.atlas), texts, options.variety, options.model)
        for number, result in enumerate(found, 1):
            if "reason" in result:
                unanswered, first = unanswered + 1, first or f"text {number}: {result['reason']}"
            yield result

    # A cell or a field is one message, however many lines it has. A whole file is not.
    write(options, results, lambda row: not row.fields)
    if unanswered:
        raise InputError(f"{unanswered:,} text(s) have no candidates. The first is {first}")
