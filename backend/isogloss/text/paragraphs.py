"""Paragraphs, in texts that were wrapped to short lines and in those that were not."""

import re
from collections.abc import Iterator

_WRAPPED_LINE_CHARACTERS = 100
_LINE = re.compile(r"\S(?:.*\S)?")
_BLOCK = re.compile(r"\S+(?:[^\S\n]*\n?[^\S\n]*\S+)*+")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
_ONE_LINE_BREAK = re.compile(r"(?<=\S)[^\S\n]*+\n(?![^\S\n]*+\n)")
# A wrapped book may have a few longer lines, such as a table's.
_WRAPPED_SHARE = 0.98


def is_wrapped(text: str) -> bool:
    """Short lines, with blank ones between paragraphs."""
    if not _BLANK_LINE.search(text.strip()):
        return False
    fits = [len(line[0]) <= _WRAPPED_LINE_CHARACTERS for line in _lines(text)]
    return sum(fits) >= _WRAPPED_SHARE * len(fits)


def paragraph_spans(text: str) -> list[tuple[int, int]]:
    """
    >>> paragraph_spans("ab\\ncd\\n\\nef"), paragraph_spans(" ab \\r\\ncd")
    ([(0, 5), (7, 9)], [(1, 3), (6, 8)])
    """
    return [match.span() for match in (_BLOCK.finditer if is_wrapped(text) else _lines)(text)]


def unwrapped(text: str) -> str:
    """With one paragraph a line.

    >>> unwrapped("ab\\ncd\\n\\nef")
    'ab cd\\n\\nef'
    """
    return _ONE_LINE_BREAK.sub(" ", text) if is_wrapped(text) else text


def _lines(text: str) -> Iterator[re.Match[str]]:
    return _LINE.finditer(text.replace("\r", "\n"))
