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


def as_json(value: Any) -> bytes:
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:
        # JSON allows what orjson does not: a huge integer, or half an emoji.
        return json.dumps(value).encode()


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
