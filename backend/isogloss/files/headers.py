"""Telling a table's header from the titles above it and the rows below."""

from collections.abc import Sequence
from typing import NamedTuple

from isogloss.files import columns
from isogloss.files.columns import TEXT, Named, NoTextError

_PLAIN_TEXT_NAMES = "text, texto, texts, textos"
_NAME_CHARACTERS = 100


class Rank(NamedTuple):
    """`sureness` is highest for several usual names that open a block, and lowest for a label."""

    names_text: bool
    fits: bool
    sureness: int
    width: int


class Header(NamedTuple):
    rank: Rank
    place: int
    names: list[str]


def header_among(rows: Sequence[list[str]], named: Named) -> Header:
    """The first of the best rank. If it does not name the text, it is for a message to list.

    A cell of data can be a usual name too, so a row under one as wide needs more to speak for it.
    """
    cells = list(map(_names, rows)) or [[]]
    widths = [sum(map(bool, row)) for row in cells]
    found = []
    for place, row in enumerate(cells):
        below = [len(own) == len(row) for own in cells[place + 1 :] if any(own)]
        rank = Rank(False, 2 * sum(below) > len(below), 0, widths[place])
        if texts := columns.candidates(row, TEXT, named.get(TEXT)):
            opens_block = place == 0 or not widths[place - 1]
            has_several = _roles(row, named) > 1
            is_alone = widths[place] == 1
            is_plain = opens_block or columns.is_among(texts[0], _PLAIN_TEXT_NAMES)
            is_widest = widths[place] + (is_alone and is_plain) > max(widths[:place], default=0)
            if is_widest or has_several or TEXT in named:
                sureness = 0 if texts[0].endswith(":") else 1 + (has_several and opens_block)
                rank = rank._replace(names_text=True, sureness=sureness)
        found.append(Header(rank, place, row))
    return max(found, key=lambda header: header.rank)


def _names(row: list[str]) -> list[str]:
    return [cell.strip()[:_NAME_CHARACTERS] for cell in row]


def _roles(row: list[str], named: Named) -> int:
    return sum(bool(columns.candidates(row, role, named.get(role))) for role in columns.ROLES)


def no_text(
    where: str, names: Sequence[str], named: Named, rows: Sequence[list[str]] = ()
) -> NoTextError:
    """`rows` are the first of the table, of which one may be a header that was not believed."""
    remedy = "Give the texts a header such as text or texto, or name theirs with --text-column."
    for number, row in enumerate(map(_names, rows), 1):
        if texts := columns.candidates(row, TEXT, named.get(TEXT)):
            remedy += (
                f" If row {number} is the header, under a title, delete the title or give "
                f"--text-column {columns.listed(texts[:1])}."
            )
            break
    return NoTextError(
        f'{where} has no "{named.get(TEXT, TEXT)}" column, only {columns.listed(names)}. {remedy}'
    )
