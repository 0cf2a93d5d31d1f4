"""What `fill` and `emoji` have in common."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from isogloss.atlas.folder import open_atlas
from isogloss.commands import records
from isogloss.errors import InputError


def write(options: Namespace, answers: Callable[..., Iterator[dict[str, Any]]]) -> None:
    """Every text gets its record. If any has no candidates, the command then fails with why."""
    unanswered, first = 0, ""

    def results(texts: Iterable[str]) -> Iterator[dict[str, Any]]:
        nonlocal unanswered, first
        found = answers(open_atlas(options.atlas), texts, options.variety, options.model)
        for number, result in enumerate(found, 1):
            if "reason" in result:
                unanswered, first = unanswered + 1, first or f"text {number}: {result['reason']}"
            yield result

    is_plain = options.path is not None and options.path.suffix.lower() == ".txt"
    records.write_each(options, results, ["candidates", "reason"], by_line=is_plain)
    if unanswered:
        raise InputError(f"{unanswered:,} text(s) have no candidates. The first is {first}")
