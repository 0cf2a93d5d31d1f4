"""An atlas opened for reading. pandas and DuckDB load on first use: a verdict needs neither."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.lib.format import read_array

from isogloss import locations
from isogloss.atlas.manifest import (
    MANIFEST,
    REMEDY,
    Manifest,
    check_files,
    damaged,
    manifest_bytes,
    parse_manifest,
    read_manifest,
    unreadable,
)
from isogloss.encoders.settings import all_settings
from isogloss.encoders.trust import check_trusted
from isogloss.errors import AtlasError

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

    from isogloss.atlas.database import Database

Arrays = dict[str, np.ndarray]

# A file may unpack to the larger of these. Ours grow some 20 times at most.
_UNPACKED_BYTES, _UNPACKED_RATIO = 500_000_000, 100
# zipfile meets encryption with RuntimeError, and NumPy a false shape with MemoryError.
_BAD_ARCHIVE = (ValueError, EOFError, RuntimeError, MemoryError, zipfile.BadZipFile, zlib.error)


class Atlas:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest

    def has(self, *names: str) -> bool:
        return all(name in self.manifest.artefacts for name in names)

    def build_command(self, *stages: str) -> str:
        from isogloss.atlas.rebuilding import build_command

        return build_command(self.folder, self.manifest, *stages)

    def all_of(self, kind: str) -> str:
        """SQL for the table named `kind` and all named `..._kind`, so that any stage can add rows.

        It is empty if there are none.
        """
        names = [name for name in self._tables if f"_{name}".endswith(f"_{kind}")]
        return " UNION ALL BY NAME ".join(f'FROM "{name}"' for name in sorted(names, key=len))

    def verified_path(self, name: str) -> Path:
        return self._verified(name)[0]

    def table(self, name: str) -> "pd.DataFrame":
        """A whole table, straight from its file."""
        return self.arrow_table(name).to_pandas(ignore_metadata=True)

    def model(self, name: str) -> Arrays:
        path, content = self._verified(name)
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                _check_size(path, content, sum(own.file_size for own in archive.infolist()))
                arrays = {
                    own.removesuffix(".npy"): read_array(archive.open(own), allow_pickle=False)
                    for own in archive.namelist()
                }
        except _BAD_ARCHIVE as error:
            raise unreadable(path, error) from error
        for settings in all_settings(arrays):
            check_trusted(settings)
        return arrays

    @cached_property
    def database(self) -> "Database":
        from isogloss.atlas.database import Database

        return Database(self.manifest.digest, self._tables, self.arrow_table)

    def query(self, sql: str, parameters: Sequence[object] = ()) -> "pd.DataFrame":
        """Run read-only SQL on the atlas's tables."""
        return self.database.query(sql, parameters)

    @property
    def _tables(self) -> list[str]:
        return [name for name, entry in self.manifest.artefacts.items() if entry.kind == "table"]

    def arrow_table(self, name: str) -> "pa.Table":
        import pyarrow as pa
        import pyarrow.parquet as pq

        path, content = self._verified(name)
        try:
            file = pq.ParquetFile(pa.BufferReader(content))
            about = file.metadata
            groups = [about.row_group(index) for index in range(about.num_row_groups)]
            cells = sum(group.num_rows * group.num_columns for group in groups)
            _check_size(path, content, 8 * cells + sum(own.total_byte_size for own in groups))
            return file.read()
        except (pa.ArrowException, OSError, ValueError) as error:
            raise unreadable(path, error) from error

    def _verified(self, name: str) -> tuple[Path, bytes]:
        """Readers get the very bytes that were verified, and no path to interpret."""
        if not self.has(name):
            raise AtlasError(
                f"The atlas at {self.folder} has no {name}. `{self.build_command()}` "
                "completes it, or says what its corpus lacks."
            )
        artefact = self.manifest.artefacts[name]
        for folder in (self.folder, locations.replaced_files(self.folder)):
            path = folder / artefact.file
            try:
                content = path.read_bytes() if artefact.is_present(folder) else b""
            except FileNotFoundError:
                continue
            except OSError as error:
                raise unreadable(path, error) from error
            if hashlib.sha256(content).hexdigest() == artefact.sha256:
                return path, content
        if read_manifest(self.folder / MANIFEST).artefacts.get(name) != artefact:
            raise AtlasError(
                f"The atlas at {self.folder} was rebuilt while this was using it. Reload the "
                "page, or open the atlas again."
            )
        raise damaged(self.folder, artefact)


def open_atlas(folder: str | Path | None = None) -> Atlas:
    """The atlas in a folder, by default the shipped one. A rebuilt atlas is opened afresh."""
    path = Path(folder or locations.default_atlas()).resolve()
    # A build may end between the reading of its manifest and the check of its files.
    with suppress(AtlasError):
        return _shared(path, manifest_bytes(path / MANIFEST))
    return _shared(path, manifest_bytes(path / MANIFEST))


@lru_cache(maxsize=4)
def _shared(folder: Path, text: bytes) -> Atlas:
    manifest = parse_manifest(text, folder / MANIFEST)
    check_files(folder, manifest)
    return Atlas(folder, manifest)


def _check_size(path: Path, content: bytes, unpacked: int) -> None:
    if unpacked > (most := max(_UNPACKED_BYTES, _UNPACKED_RATIO * len(content))):
        raise AtlasError(
            f"{path} would unpack to {unpacked // 10**6:,} MB, and the limit for its size is "
            f"{most // 10**6:,} MB, which keeps memory in bounds. {REMEDY}"
        )
