"""Which group each of a user's texts is in: by a column, or by the folder that it lies in."""

import re
import unicodedata
from collections.abc import Sequence

from isogloss.errors import InputError
from isogloss.files import columns
from isogloss.files.columns import DATE, GROUP
from isogloss.files.reading import Reader, Row
from isogloss.languages.countries import country_code
from isogloss.text.spelling import plain_name

# What `isogloss label` calls a text of no known country.
MIX = "mix"
DECADE_NAMES = "decade, decada"
_NO_GROUP = ("", MIX, "n a", "na", "nan", "null", "none", "unknown", "desconocido", "desconhecido")
_YEAR = re.compile(r"(?<!\d)(1[0-9]\d\d|20\d\d)(?=(?:[01]\d[0-3]\d)?(?!\d))")


def year_of(reader: Reader, row: Row) -> int | None:
    """In a date of any spelling that has all four of its digits."""
    written = reader.value(row, DATE)
    # A spreadsheet may write a year as it does any number.
    if match := _YEAR.search(re.sub(r"^(\d)[.,\s](?=\d{3}$)", r"\1", written)):
        return int(match[1])
    if plain_name(written) not in _NO_GROUP:
        raise InputError(
            f'{row.place} has the date "{written:.40}", which shows no year of four digits. Write '
            "it as in 1999 or 31/12/1999, or name another column with --date-column."
        )
    return None


def is_by_decade(reader: Reader) -> bool:
    return columns.is_among(reader.named.get(GROUP, ""), DECADE_NAMES)


def written_group(reader: Reader, row: Row) -> str | None:
    """As the row has it, or None for no group. A column of countries must hold countries."""
    name = reader.column(row, GROUP)
    if name is None and is_by_decade(reader):
        return f"{year // 10 * 10}s" if (year := year_of(reader, row)) else None
    written = " ".join(unicodedata.normalize("NFC", reader.value(row, GROUP)).split())
    if plain_name(written) in _NO_GROUP:
        return None
    if columns.is_among(name or "", columns.COUNTRY_NAMES) and not country_code(written):
        raise InputError(
            f'{row.place} has the country "{written:.40}", which is not known. Write a code or a '
            'name, as in MX, es_mx, México or Mexico, or call the column "group" for any labels.'
        )
    return written


def folder_groups(rows: Sequence[Row]) -> list[str | None]:
    """Each row's folder at the highest level where the rows' folders differ, or else its file if
    files are named by country."""
    paths = {row.path for row in rows}
    for level in range(max(len(path.parts) for path in paths) - 1):
        names = {path: path.parts[level] if level < len(path.parts) - 1 else None for path in paths}
        if len(set(names.values()) - {None}) > 1:
            break
    else:
        names = {path: path.name.partition(".")[0] for path in paths}
        if not all(country_code(name or "") for name in names.values()):
            return [None] * len(rows)
    return [(name := names[row.path]) and unicodedata.normalize("NFC", name) for row in rows]


def country_of(reader: Reader, row: Row) -> str | None:
    """By its column, or by the nearest folder that is named for a country."""
    if reader.column(row, GROUP) or GROUP in reader.named:
        return country_code(written_group(reader, row) or "")
    return next(filter(None, map(country_code, row.path.parts[-2::-1])), None)
