"""CoNLL files: a token and its tag on each line, and a blank line between sentences."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from isogloss import limits
from isogloss.borrowings.spans import OUTSIDE, Sentence
from isogloss.errors import InputError
from isogloss.files.decoding import decode, whole

SUFFIXES = (".conll", ".bio", ".iob")
_BIO = re.compile(r"O|[BI]-\S+", re.IGNORECASE)
_COLUMNS = re.compile(r"[ \t]+")


def read(path: Path, *, has_tags: bool = True) -> list[Sentence]:
    try:
        with path.open("rb") as file:
            content = whole(file, limits.RECORD_BYTES, str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if not (found := list(sentences(decode(content, str(path)), str(path), is_bio=has_tags))):
        raise InputError(f"{path} has no sentences. Give a token and its tag on each line.")
    return found


def sentences(text: str, name: str, *, is_bio: bool = True) -> Iterator[Sentence]:
    """The token is the first column and the tag the last. `#` starts real tokens, not comments."""
    rows: list[tuple[str, str]] = []
    for number, line in enumerate([*re.split(r"\r\n?|\n", text), ""], 1):
        token, *rest = _COLUMNS.split(line.strip(" \t\ufeff"))
        if token and token != "-DOCSTART-":
            # Some tokenisers make a token of a spare space.
            if not rest and line[0] in " \t":
                continue
            if is_bio and not (rest and _BIO.fullmatch(rest[-1])):
                raise InputError(
                    f"{name}, line {number}, is {line!r:.60}. Each line needs a token, then a tab "
                    f"or space, and last a tag such as {OUTSIDE}, B-ENG or I-ENG."
                )
            rows.append((token, rest[-1].upper() if rest else OUTSIDE))
        elif rows:
            yield Sentence(*zip(*rows, strict=True))
            rows = []


def written(sentences: Iterable[Sentence]) -> bytes:
    text = "".join(
        "".join(map("{}\t{}\n".format, own.tokens, own.tags, strict=True)) + "\n"
        for own in sentences
    )
    return text.encode(errors="replace")
