"""An atlas opened for reading. pandas and DuckDB load on first use: a verdict needs neither."""

import zipfile
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from isogloss import locations
from isogloss.atlas.manifest import MANIFEST, Manifest, damaged, read_checked_manifest
from isogloss.errors import AtlasError

if TYPE_CHECKING:
    import pandas as pd

    from isogloss.atlas.database import Database

Arrays = dict[str, np.ndarray]


class Atlas:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest

    def has(self, *names: str) -> bool:
        return all(name in self.manifest.artefacts for name in names)

    def all_of(self, kind: str) -> str:
        """SQL for the table named `kind` and all named `..._kind`, so that any stage can add rows.

        It is empty if there are none.
        """
        names = [name for name in self.manifest.artefacts if f"_{name}".endswith(f"_{kind}")]
        return " UNION ALL BY NAME ".join(f'FROM "{name}"' for name in sorted(names, key=len))

    def verified_path(self, name: str) -> Path:
        if not self.has(name):
            raise AtlasError(
                f"The atlas at {self.folder} has no {name}. Run `isogloss info` to see what it "
                "has, or `isogloss build` to complete it."
            )
        artefact = self.manifest.artefacts[name]
        if not artefact.is_intact(self.folder):
            raise damaged(self.folder, artefact)
        return self.folder / artefact.file

    def table(self, name: str) -> "pd.DataFrame":
        """A whole table, straight from its file."""
        import pandas as pd

        return pd.read_parquet(self.verified_path(name))

    def model(self, name: str) -> Arrays:
        try:
            with np.load(self.verified_path(name), allow_pickle=False) as arrays:
                return dict(arrays)
        except (ValueError, zipfile.BadZipFile) as error:
            raise damaged(self.folder, self.manifest.artefacts[name]) from error

    @cached_property
    def database(self) -> "Database":
        from isogloss.atlas.database import Database

        tables = [name for name, entry in self.manifest.artefacts.items() if entry.kind == "table"]
        return Database(self.manifest.digest, tables, self.verified_path)

    def query(self, sql: str, parameters: Sequence[object] = ()) -> "pd.DataFrame":
        """Run read-only SQL on the atlas's tables."""
        return self.database.query(sql, parameters)


def open_atlas(folder: str | Path | None = None) -> Atlas:
    """The atlas in a folder, by default the shipped one. A rebuilt atlas is opened afresh."""
    path = Path(folder or locations.default_atlas()).resolve()
    manifest = path / MANIFEST
    return _shared(path, manifest.read_bytes() if manifest.is_file() else b"")


@lru_cache(maxsize=4)
def _shared(folder: Path, _manifest: bytes) -> Atlas:
    return Atlas(folder, read_checked_manifest(folder))
