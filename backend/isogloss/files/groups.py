"""Which group each of a user's texts is in: by a column, or by the folder that it lies in."""

import re
import unicodedata
from collections.abc import Collection
from pathlib import PurePosixPath

from isogloss.errors import InputError
from isogloss.files import columns
from isogloss.files.columns import DATE, GROUP
from isogloss.files.reading import Reader, Row
from isogloss.languages import all_groups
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
    if plain_name(written) in _NO_GROUP:
        return None
    if DATE in reader.named or is_by_decade(reader):
        raise InputError(
            f'{row.place} has the date "{written:.40}", which shows no year of four digits. Write '
            "it as in 1999 or 31/12/1999, or name another column with --date-column."
        )
    reader.left_out["date(s) with no year of four digits, keeping their texts"] += 1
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


def path_groups(paths: Collection[PurePosixPath]) -> dict[PurePosixPath, str]:
    """Files by group: the deepest level, of folders or files, that is mostly named by country, or
    else the highest level of folders that differ."""
    levels = [
        {
            path: unicodedata.normalize("NFC", path.parts[n])
            for path in paths
            if n < len(path.parts) - 1
        }
        for n in range(max(len(path.parts) for path in paths) - 1)
    ]
    for level in reversed([*levels, {path: path.name.partition(".")[0] for path in paths}]):
        names = set(level.values())
        countries = set(filter(country_code, names))
        if len(countries) > max(len(names) / 2, 1):
            return level if level in levels else {p: n for p, n in level.items() if n in countries}
    return next((level for level in levels if len(set(level.values())) > 1), {})


def has_countries(reader: Reader, row: Row, labels: Collection[str]) -> bool:
    """Whether the labels are countries: Granada may be a city, and PE a state of Brazil."""
    name = reader.column(row, GROUP) or ""
    codes = list(map(country_code, labels))
    ours = {group.outline for group in all_groups()}
    is_usual = all(codes) and 2 * sum(code in ours for code in codes) >= len(codes)
    return columns.is_among(name, columns.COUNTRY_NAMES) or (
        is_usual and not columns.is_among(name, columns.PLACE_NAMES)
    )


def country_of(reader: Reader, row: Row) -> str | None:
    """From a column that is meant for it."""
    name = (reader.column(row, GROUP) or "").rpartition(".")[2]
    if GROUP in reader.named or columns.is_among(name, columns.VARIETY_NAMES):
        return country_code(written_group(reader, row) or "")
    return None
