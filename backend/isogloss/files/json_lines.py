"""JSON Lines."""

import codecs
import io
import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, Any

import orjson

from isogloss import limits
from isogloss.errors import InputError
from isogloss.files.decoding import decode, within_limit
from isogloss.text.markup import mended

HOW_A_LINE_LOOKS = 'Each line must be one object, such as {"id": "a", "text": "Hola"}.'
# What they start with in UTF-16, as Notepad and PowerShell's pipes write it.
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_NESTING = 3


def objects(
    stream: IO[bytes], name: str, left_out: Counter[str]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each with its line's number."""
    for number, line in enumerate(_lines(stream, name), 1):
        try:
            fields = orjson.loads(line)
        except orjson.JSONDecodeError:
            fields = None
        # Nearly every line is this plain, and the careful reading is many times slower.
        if type(fields) is not dict or type(fields.get("id")) is float:
            where = f"{name}, line {number}"
            if (
                not within_limit(line, limits.RECORD_BYTES, where)
                .removeprefix(codecs.BOM_UTF8)
                .strip()
            ):
                left_out["empty line(s)"] += 1
                continue
            fields = _parse(line, where)
        yield number, fields


def flattened(fields: dict[str, Any], depth: int = _NESTING) -> dict[str, Any]:
    """
    >>> flattened({"content": "Hola", "warc_headers": {"warc-target-uri": "a.mx"}})
    {'content': 'Hola', 'warc_headers.warc-target-uri': 'a.mx'}
    """
    flat = {}
    for key, value in fields.items():
        if not isinstance(value, dict):
            flat[key] = value
        elif depth:
            flat |= {f"{key}.{inner}": own for inner, own in flattened(value, depth - 1).items()}
    return flat


def _lines(stream: IO[bytes], name: str) -> Iterator[bytes]:
    next_line = partial(stream.readline, limits.RECORD_BYTES + 1)
    first = next_line()
    if first.startswith(_UTF_16_MARKS):
        content = first + stream.read(limits.RECORD_BYTES)
        within_limit(content, limits.RECORD_BYTES, f"{name}, in UTF-16,")
        return io.BytesIO(decode(content, name).encode())
    return chain([first] if first else [], iter(next_line, b""))


def _parse(line: bytes, where: str) -> dict[str, Any]:
    """With the standard library, which also takes NaN, huge integers and half a cut-off emoji."""
    try:
        fields = json.loads(decode(line, where), parse_constant=lambda _: None, strict=False)
        whole = json.loads(mended(json.dumps(fields, ensure_ascii=False)))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "nested too deeply")
        raise InputError(
            f"{where} is not valid JSON by itself ({cause}). {HOW_A_LINE_LOOKS}"
        ) from error
    if not isinstance(fields, dict):
        raise InputError(f"{where} is not a JSON object. {HOW_A_LINE_LOOKS}")
    # An id must come back as it was given.
    return whole | {name: fields[name] for name in fields.keys() & {"id"}}
