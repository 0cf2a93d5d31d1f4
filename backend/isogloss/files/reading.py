"""Texts from standard input, text files, JSON Lines files and folders of them."""

import codecs
import io
import json
import math
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any

import orjson

from isogloss import limits
from isogloss.errors import InputError

JSON_LINES_SUFFIXES = (".jsonl", ".ndjson", ".json")
TEXT_SUFFIXES = (".txt", ".text", ".md")
_HOW_A_LINE_LOOKS = 'Each line must be one object, such as {"id": "a", "text": "Hola"}.'
# What JSON Lines start with in UTF-16, as Notepad and PowerShell's pipes write it.
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_UTF_8_ACCENT, _CHANCE_ACCENTS = re.compile(rb"\xc3[\xa0-\xbf]"), 2
_ID_KEYS = {"id", "Id", "ID"}

Record = tuple[Any, str]  # an id and a text


def read_path(path: Path, *, skipped: list[Path]) -> Iterator[Record]:
    """A text file is one text, named by its path. Other files of a folder go to `skipped`."""
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. Check the spelling.")
    if not path.is_dir():
        yield from _read_file(path, path.name)
        return
    names = sorted(file.relative_to(path) for file in path.rglob("*") if file.is_file())
    visible = [name for name in names if not any(part.startswith(".") for part in name.parts)]
    readable = [name for name in visible if _is_readable(name)]
    skipped += [name for name in visible if not _is_readable(name)]
    if not readable:
        raise InputError(f"{path} has no .txt or .jsonl files. Save the texts as such files.")
    for name in readable:
        yield from _read_file(path / name, name.as_posix(), id_prefix=f"{name.as_posix()}:")


def read_stream(
    stream: IO[bytes], path: str, *, name: str = "", id_prefix: str = ""
) -> Iterator[Record]:
    """An open file, read as the end of its `path` says. `name` is a text file's id."""
    if path.lower().endswith(JSON_LINES_SUFFIXES):
        yield from read_json_lines(stream, path, id_prefix=id_prefix)
    else:
        content = within_limit(stream.read(limits.RECORD_BYTES + 1), path)
        yield _record(name or path, decode(content, path), path)


def read_json_lines(stream: IO[bytes], name: str, *, id_prefix: str = "") -> Iterator[Record]:
    """A record without an id gets its line number."""
    for number, line in enumerate(_lines(stream, name), 1):
        try:
            fields = orjson.loads(line)
            identifier, text = fields.get("id"), fields["text"]
        except (orjson.JSONDecodeError, AttributeError, KeyError):
            fields = identifier = text = None
        # Nearly every line is this plain, and the careful reading is many times slower.
        is_plain = type(identifier) in (str, int) or (fields and not fields.keys() & _ID_KEYS)
        if not (is_plain and type(text) is str and len(text) <= limits.TEXT_CHARACTERS):
            where = f"{name}, line {number}"
            if not within_limit(line, where).removeprefix(codecs.BOM_UTF8).strip():
                continue
            identifier, text = _parse(line, where)
        yield f"{id_prefix}{number}" if identifier is None else identifier, text


def decode(content: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Of those that fit, the strictest is right. The library's own ranking, by how messy a text
    # looks, takes some UTF-8 tweets for Windows-1252 and refuses "Sí." altogether.
    fitting = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if best is None or "\0" in (text := str(best)):
        raise InputError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    if best.encoding == "cp1252" and len(_UTF_8_ACCENT.findall(content)) > _CHANCE_ACCENTS:
        raise InputError(f"{name} is UTF-8 with a damaged or cut-off character. Save it again.")
    return text


def _is_readable(path: Path) -> bool:
    return path.suffix.lower() in JSON_LINES_SUFFIXES + TEXT_SUFFIXES


def _read_file(path: Path, name: str, *, id_prefix: str = "") -> Iterator[Record]:
    if path.suffix and not _is_readable(path):
        raise InputError(
            f"{path} is a {path.suffix} file, and only text (.txt) and JSON Lines (.jsonl) are "
            "read. Save it as one of those."
        )
    try:
        with path.open("rb") as stream:
            # A pipe, such as /dev/stdin, holds what standard input would.
            if path.is_file():
                yield from read_stream(stream, str(path), name=name, id_prefix=id_prefix)
            else:
                yield from read_json_lines(stream, str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _lines(stream: IO[bytes], name: str) -> Iterator[bytes]:
    next_line = partial(stream.readline, limits.RECORD_BYTES + 1)
    first = next_line()
    if first.startswith(_UTF_16_MARKS):
        content = within_limit(first + stream.read(limits.RECORD_BYTES), f"{name}, in UTF-16,")
        return io.BytesIO(decode(content, name).encode())
    return chain([first], iter(next_line, b""))


def within_limit(content: bytes, what: str) -> bytes:
    if len(content) > limits.RECORD_BYTES:
        raise InputError(
            f"{what} is over the limit of {limits.RECORD_BYTES // 10**6} MB, which keeps memory "
            "in bounds. Split it into shorter texts."
        )
    return content


def _parse(line: bytes, where: str) -> Record:
    """With the standard library, which also takes NaN, huge integers and half a cut-off emoji."""
    try:
        fields = json.loads(decode(line, where), parse_constant=lambda _: None, strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "nested too deeply")
        raise InputError(
            f"{where} is not valid JSON by itself ({cause}). {_HOW_A_LINE_LOOKS}"
        ) from error
    if not isinstance(fields, dict):
        raise InputError(f"{where} is not a JSON object. {_HOW_A_LINE_LOOKS}")
    fields = {key.strip().lower(): value for key, value in fields.items()} | fields
    if "text" not in fields:
        raise InputError(f'{where} has no "text" field. {_HOW_A_LINE_LOOKS}')
    text = "" if fields["text"] is None else fields["text"]
    if not isinstance(text, str):
        raise InputError(f'{where} has a "text" that is not a string. {_HOW_A_LINE_LOOKS}')
    return _record(fields.get("id"), text, where)


def _record(identifier: Any, text: str, where: str) -> Record:
    if len(text) > limits.TEXT_CHARACTERS:
        raise limits.too_long(f"The text of {where}", text)
    return identifier, text
