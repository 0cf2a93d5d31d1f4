"""Results as JSON Lines, or as CSV that a spreadsheet opens safely."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from typing import Any

import orjson

# Excel reads a CSV file as UTF-8 only if it starts with this.
BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def json_id(identifier: Any) -> Any:
    """orjson alone refuses some ids that JSON allows: huge integers, or half an emoji."""
    if isinstance(identifier, str) and identifier.isascii():
        return identifier
    if isinstance(identifier, int) and abs(identifier) < 2**63:
        return identifier
    return orjson.Fragment(json.dumps(identifier))


def csv_rows(rows: Iterable[Sequence[Any]]) -> bytes:
    """
    >>> csv_rows([["=1+1", -2, None, float("nan")]])
    b"'=1+1,-2,,\\r\\n"
    """
    buffer = io.StringIO()
    csv.writer(buffer).writerows([_cell(value) for value in row] for row in rows)
    return buffer.getvalue().encode(errors="replace")


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return f"'{value}"
    return None if value != value else value
