"""Users' texts from any file, folder, archive or upload. Every command and page reads them here."""

import gzip
import io
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, cast

from isogloss import limits
from isogloss.errors import InputError
from isogloss.files import columns, json_lines, tables
from isogloss.files.columns import ID, TEXT, Named, NoTextError
from isogloss.files.decoding import decode, whole
from isogloss.files.documents import word_text

JSON_LINES = (".jsonl", ".ndjson", ".json")
_TEXTS, _SEPARATED = (".txt", ".text", ".md"), (".csv", ".tsv", ".tab")
_WORKBOOKS, _ZIPPED = (".xlsx", ".xls", ".ods"), (".xlsx", ".ods", ".docx", ".zip")
_COMPRESSED = (".gz", ".zst", ".zstd")
SUFFIXES = (
    *JSON_LINES,
    *_TEXTS,
    *_SEPARATED,
    *_WORKBOOKS,
    ".docx",
    ".parquet",
    ".zip",
    *_COMPRESSED,
)
_KINDS = "text, CSV, TSV, xlsx, docx, JSON Lines, Parquet or zip"
# What editors and archivers leave beside the real files.
_LITTER = (".", "~$", "__MACOSX")

Record = tuple[Any, str]  # an id and a text
Opener = Callable[[], IO[bytes]]


class Row(NamedTuple):
    """`place` is where a message should point, and `path` its file within what was given."""

    id: Any
    text: str
    fields: dict[str, Any]
    place: str
    path: PurePosixPath


@dataclass
class Reader:
    """`left_out` counts, by reason, all that was not a text. `unpacked` is the bytes that may
    come out of archives, compressed files and office documents, if that is limited."""

    named: Named = field(default_factory=dict)
    unpacked: int | None = None
    left_out: Counter[str] = field(default_factory=Counter)
    _spent: int = 0
    _columns: dict[tuple, str | None] = field(default_factory=dict)

    def rows(self, path: Path) -> Iterator[Row]:
        if not path.exists():
            raise InputError(f"There is no file or folder {path}. Check the spelling.")
        if path.is_dir():
            return self.rows_of_files(path, self.files_in(path))
        if not path.is_file():
            # A pipe, such as /dev/stdin, holds what standard input would.
            return self._file(_opener(path), str(path), PurePosixPath(".jsonl"), kind=".jsonl")
        return self.rows_in(_opener(path), str(path))

    def rows_in(self, opened: Opener, name: str) -> Iterator[Row]:
        """One file, read as the end of its name says."""
        return self._file(opened, name, _known(name))

    def rows_in_each(self, files: Sequence[tuple[Opener, str]]) -> Iterator[Row]:
        """Several are read as a folder's would be."""
        if len(files) == 1:
            return self.rows_in(*files[0])
        return self._several((opened, name, _known(name)) for opened, name in files)

    def standard_input(self, stream: IO[bytes]) -> Iterator[Row]:
        return self._json_lines(stream, "standard input", PurePosixPath(), "")

    def files_in(self, folder: Path) -> list[PurePosixPath]:
        files = (
            file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()
        )
        return self._readable(files, str(folder))

    def rows_of_files(self, folder: Path, paths: Iterable[PurePosixPath]) -> Iterator[Row]:
        return self._several((_opener(folder / p), str(folder / p), p) for p in paths)

    def column(self, row: Row, role: str) -> str | None:
        """In `flattened(row.fields)`."""
        names = tuple(json_lines.flattened(row.fields))
        if (role, names) not in self._columns:
            if len(self._columns) > 10_000:
                self._columns.clear()
            self._columns[role, names] = columns.column(names, role, self.named, row.place)
        return self._columns[role, names]

    def value(self, row: Row, role: str) -> str:
        """Empty if the row has none."""
        if name := self.column(row, role):
            return tables.as_text(json_lines.flattened(row.fields)[name]).strip()
        if role in self.named and row.fields:
            names = columns.listed(json_lines.flattened(row.fields))
            raise InputError(
                f'{row.place} has no column "{self.named[role]}". Choose from {names}.'
            )
        return ""

    def summary(self) -> str:
        counts = [f"{count:,} {reason}" for reason, count in self.left_out.items() if count]
        return f"Passed over {', '.join(counts)}." if counts else ""

    def _readable(
        self, names: Iterable[str], whole_name: str, *, is_packed: bool = False
    ) -> list[PurePosixPath]:
        paths = sorted(map(PurePosixPath, names))
        visible = [
            path for path in paths if not any(part.startswith(_LITTER) for part in path.parts)
        ]
        readable = [
            p for p in visible if _kind(p) in SUFFIXES and not (is_packed and _kind(p) == ".zip")
        ]
        if others := sorted(set(visible) - set(readable)):
            self.left_out[f"file(s) of other kinds, such as {others[0]}"] += len(others)
        if not readable:
            raise InputError(f"{whole_name} has no {_KINDS} files. Save the texts as such files.")
        return readable

    def _several(self, files: Iterable[tuple[Opener, str, PurePosixPath]]) -> Iterator[Row]:
        lacks, has_any = [], False
        for opened, own_name, path in files:
            try:
                yield from self._file(opened, own_name, path, prefix=f"{path}:")
                has_any = True
            except NoTextError as lack:
                lacks.append(lack)
                self.left_out[f"table with no column of text, {path}"] += 1
        if lacks and not has_any:
            raise lacks[0]

    def _file(
        self, opened: Opener, name: str, path: PurePosixPath, *, prefix: str = "", kind: str = ""
    ) -> Iterator[Row]:
        try:
            with opened() as stream:
                yield from self._contents(
                    self._inflated(stream, name, path), name, path, prefix, kind or _kind(path)
                )
        except (OSError, EOFError, zlib.error, zipfile.BadZipFile, NotImplementedError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"Cannot read {name}: {cause}. Check that it is whole.") from error

    def _inflated(self, stream: IO[bytes], name: str, path: PurePosixPath) -> IO[bytes]:
        if (suffix := path.suffix.lower()) not in _COMPRESSED:
            return stream
        if suffix == ".gz":
            stream = cast(IO[bytes], gzip.GzipFile(fileobj=stream))
        else:
            import pyarrow as pa

            stream = io.BufferedReader(pa.CompressedInputStream(stream, "zstd"))
        if self.unpacked is None:
            return stream
        content = stream.read(self.unpacked - self._spent + 1)
        self._spend(len(content), name)
        return io.BytesIO(content)

    def _spend(self, size: int, name: str, most: int = limits.UNPACKED_BYTES) -> None:
        most = most if self.unpacked is None else self.unpacked
        if self._spent + size > most:
            raise InputError(
                f"{name} unpacks to over the limit of {most // 10**6:,} MB. Split it, or unpack it "
                "and give the folder to the isogloss command."
            )
        if self.unpacked is not None:
            self._spent += size

    def _contents(
        self, stream: IO[bytes], name: str, path: PurePosixPath, prefix: str, kind: str
    ) -> Iterator[Row]:
        if kind in _ZIPPED:
            archive = zipfile.ZipFile(stream)
            size = sum(member.file_size for member in archive.infolist())
            self._spend(size, name, limits.UNPACKED_BYTES if kind == ".zip" else limits.TABLE_BYTES)
            stream.seek(0)
        if kind == ".zip":
            yield from self._members(
                archive, name, path.with_suffix("") if prefix else PurePosixPath()
            )
        elif kind in JSON_LINES:
            yield from self._json_lines(stream, name, path, prefix)
        elif kind == ".docx":
            yield _checked(Row(str(path), word_text(stream, name), {}, name, path))
        elif kind in (*_TEXTS, ""):
            text = decode(whole(stream, limits.RECORD_BYTES, name), name)
            if tables.is_tabbed_table(text, self.named):
                cells = tables.separated_rows(text, name, self.named, self.left_out)
                yield from self._table(cells, path, prefix)
            else:
                yield _checked(Row(str(path), text, {}, name, path))
        else:
            yield from self._table(self._cells(stream, name, kind), path, prefix)

    def _table(
        self, rows: Iterable[tables.Cells], path: PurePosixPath, prefix: str
    ) -> Iterator[Row]:
        for number, (place, cells) in enumerate(rows, 1):
            row = Row(None, "", cells, place, path)
            text = tables.as_text(cells[str(self.column(row, TEXT))])
            yield _checked(row._replace(id=self.value(row, ID) or f"{prefix}{number}", text=text))

    def _cells(self, stream: IO[bytes], name: str, kind: str) -> Iterator[tables.Cells]:
        if kind == ".parquet":
            return tables.parquet_rows(stream, name, self.named)
        if kind in _WORKBOOKS:
            return tables.workbook_rows(stream, name, self.named, self.left_out)
        text = decode(whole(stream, limits.TABLE_BYTES, name), name)
        return tables.separated_rows(text, name, self.named, self.left_out)

    def _members(self, archive: zipfile.ZipFile, name: str, under: PurePosixPath) -> Iterator[Row]:
        # Windows has written its own separator.
        members = {
            PurePosixPath(m.filename.replace("\\", "/")): m
            for m in archive.infolist()
            if not m.is_dir()
        }
        if any(member.flag_bits & 1 for member in members.values()):
            raise InputError(f"{name} has a password. Unpack it first.")
        paths = self._readable(map(str, members), name, is_packed=True)
        return self._several(
            (partial(archive.open, members[p]), f"{name}: {p}", under / p) for p in paths
        )

    def _json_lines(
        self, stream: IO[bytes], name: str, path: PurePosixPath, prefix: str
    ) -> Iterator[Row]:
        """A record without an id gets its line number."""
        is_usual = not self.named.keys() & {TEXT, ID}
        for number, fields in json_lines.objects(stream, name, self.left_out):
            row = Row(fields.get(ID), fields.get(TEXT, 0), fields, f"{name}, line {number}", path)
            if not (
                is_usual and type(row.text) is str and (row.id is not None or len(fields) == 1)
            ):
                row = self._found_in(row)
            yield _checked(row if row.id is not None else Row(f"{prefix}{number}", *row[1:]))

    def _found_in(self, row: Row) -> Row:
        flat = json_lines.flattened(row.fields)
        if (name := self.column(row, TEXT)) is None:
            raise InputError(
                f'{row.place} has no "{self.named.get(TEXT, TEXT)}" field, only '
                f"{columns.listed(flat)}. "
                f"{json_lines.HOW_A_LINE_LOOKS} Or name another field with --text-column."
            )
        if not isinstance(text := "" if flat[name] is None else flat[name], str):
            raise InputError(
                f'{row.place} has a "{name}" that is not a string. {json_lines.HOW_A_LINE_LOOKS}'
            )
        if name.strip().lower() == TEXT and ID not in self.named:
            ids = (row.fields[key] for key in row.fields if key.strip().lower() == ID)
            return row._replace(id=row.id if row.id is not None else next(ids, None), text=text)
        self.value(row, ID)
        return row._replace(id=flat.get(self.column(row, ID) or ""), text=text)


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


def _known(name: str) -> PurePosixPath:
    path = PurePosixPath(Path(name).name)
    if _kind(path) not in (*SUFFIXES, ""):
        raise InputError(f"{name} is a {_kind(path)} file. Save it as {_KINDS}.")
    return path


def _kind(path: PurePosixPath) -> str:
    """Its suffix, under that of any compression."""
    suffix = path.suffix.lower()
    return path.with_suffix("").suffix.lower() or ".jsonl" if suffix in _COMPRESSED else suffix


def _checked(row: Row) -> Row:
    if len(row.text) > limits.TEXT_CHARACTERS:
        raise limits.too_long(f"The text of {row.place}", row.text)
    return row
