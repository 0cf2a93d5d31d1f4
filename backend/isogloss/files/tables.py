"""Tables as spreadsheets save them: with any separator, a title above, and empty rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any

from isogloss import limits
from isogloss.errors import InputError
from isogloss.files import columns
from isogloss.files.columns import TEXT, Named, NoTextError
from isogloss.files.decoding import decode
from isogloss.files.headers import Header, header_among, no_text

_SEPARATORS = ",;\t|"
# Stands in where a table has one column, so that no comma splits its texts.
_NO_SEPARATOR = "\x1f"
_TITLE_ROWS, _OPENING_CHARACTERS = 50, 200_000

# Where it is, and its cells by column.
Cells = tuple[str, dict[str, Any]]


def as_text(value: Any) -> str:
    """A cell as a CSV file would have it.

    >>> as_text(7.0), as_text(None)
    ('7', '')
    """
    if value is None or value != value:
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def separated_rows(text: str, name: str, named: Named, left_out: Counter[str]) -> Iterator[Cells]:
    headers = {own: _header_by(own, text, named) for own in _SEPARATORS}
    separator = max(headers, key=lambda own: headers[own].rank)
    _, place, header = headers[separator]
    is_raw = False
    if len(header) == 1:
        separator = _NO_SEPARATOR
    elif separator == "\t":
        # Scripts write tabs and no quoting, so that a quotation mark there is only text.
        lines = [line for line in re.split(r"\r?\n", text)[place:] if line.strip()]
        is_even = all(line.count("\t") == len(header) - 1 for line in lines)
        cells = (cell for line in lines for cell in line.split("\t") if cell.startswith('"'))
        is_raw = is_even and not all(re.fullmatch(r'"(?:[^"]|"")*+"', cell) for cell in cells)

    dialect = {"strict": True, "quoting": csv.QUOTE_NONE * is_raw}
    dialect["skipinitialspace"] = f"{separator} ".join(header) in text[:_OPENING_CHARACTERS]

    def rows() -> Iterator[list[str]]:
        number = 1
        try:
            for row in _parsed(text, separator, **dialect):
                if separator == "\t" and any("\t" in cell and "\n" in cell for cell in row):
                    raise csv.Error("a cell holds other rows")
                yield row
                number += 1
        except csv.Error as error:
            raise InputError(
                f"{name}, row {number}, has a quotation mark that is not closed or not doubled "
                f"({error}). Fix that row, or save the file again from a spreadsheet."
            ) from error

    return under_header(rows(), name, named, left_out)


def is_tabbed_table(text: str, named: Named) -> bool:
    """As Excel's "Unicode Text" and "Tab delimited" are, though their names end in .txt."""
    if "\t" not in text[:_OPENING_CHARACTERS]:
        return False
    rank = _header_by("\t", text, named).rank
    return rank.names_text and rank.fits and rank.width > 1


def _header_by(separator: str, text: str, named: Named) -> Header:
    rows = _parsed(text[:_OPENING_CHARACTERS], separator)
    return header_among(list(islice(rows, _TITLE_ROWS)), named)


def _parsed(text: str, separator: str, **dialect: Any) -> Iterator[list[str]]:
    csv.field_size_limit(limits.TABLE_BYTES)
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, **dialect)


def workbook_rows(
    stream: IO[bytes], name: str, named: Named, left_out: Counter[str]
) -> Iterator[Cells]:
    """Of every sheet that has a column of text."""
    from python_calamine import CalamineError, CalamineWorkbook

    lacks = []
    try:
        workbook = CalamineWorkbook.from_filelike(stream)
        for title in workbook.sheet_names:
            cells = workbook.get_sheet_by_name(title, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            rows = (list(map(as_text, row)) for row in cells)
            try:
                yield from under_header(rows, f"{name}, sheet {title}", named, left_out)
            except NoTextError as lack:
                lacks.append(lack)
    except CalamineError as error:
        raise InputError(f"{name} is not a whole workbook ({error}). Save it again.") from error
    if lacks and len(lacks) == len(workbook.sheet_names):
        raise lacks[0]
    left_out["sheet(s) with no column of text"] += len(lacks)


def parquet_rows(stream: IO[bytes], name: str, named: Named) -> Iterator[Cells]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(stream)
        if not (text_column := columns.column(file.schema_arrow.names, TEXT, named, name)):
            raise no_text(name, file.schema_arrow.names, named)
        rows = chain.from_iterable(batch.to_pylist() for batch in file.iter_batches(256))
        for number, row in enumerate(rows, 1):
            place = f"{name}, row {number}"
            if isinstance(text := row[text_column], bytes):
                row[text_column] = decode(text, place)
            elif isinstance(text, list | dict):
                raise InputError(
                    f'{place} has a "{text_column}" that is not a string. Name another with '
                    f"--text-column."
                )
            yield place, row
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{name} is not a whole Parquet file ({error}). Copy it again.") from error


def under_header(
    rows: Iterable[list[str]], name: str, named: Named, left_out: Counter[str]
) -> Iterator[Cells]:
    rows = iter(rows)
    opening = list(islice(rows, _TITLE_ROWS))
    _, place, header = header_among(opening, named)
    where = f"{name}, row {place + 1},"
    if not columns.column(header, TEXT, named, where):
        raise no_text(name, header, named, opening)
    left_out["row(s) above a header"] += sum(any(map(str.strip, row)) for row in opening[:place])
    # A repeated or missing name must not hide a column.
    keys = [
        f"{own} ({n})" if own in header[: n - 1] or not own else own
        for n, own in enumerate(header, 1)
    ]
    # Every row may end in a spare separator, but not just some.
    width, usual = max(n for n, own in enumerate(header, 1) if own), 0
    for number, row in enumerate(chain(opening[place + 1 :], rows), place + 2):
        if not any(map(str.strip, row)):
            left_out["empty row(s)"] += 1
        elif [cell.strip() for cell in row] == header:
            left_out["repeated header(s)"] += 1
        elif (
            len(row) < width
            or any(map(str.strip, row[len(header) :]))
            or len(row) > max(len(header), usual or len(row))
        ):
            raise InputError(
                f"{name}, row {number}, has {len(row)} cells, and its header {len(header)}. Put "
                "quotation marks around a text that holds the separator or a line break."
            )
        else:
            usual = usual or len(row)
            yield f"{name}, row {number}", dict(zip(keys, [*row, *[""] * len(keys)], strict=False))
