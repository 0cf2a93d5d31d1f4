"""The DuckDB copy of an atlas's tables, in the user's cache."""

from collections.abc import Callable, Sequence
from pathlib import Path

import duckdb
import pandas as pd
from filelock import FileLock

from isogloss import locations
from isogloss.errors import AtlasError

_READER_SETTINGS: dict = {"enable_external_access": False, "lock_configuration": True}


class Database:
    def __init__(self, digest: str, tables: list[str], path_of: Callable[[str], Path]) -> None:
        self.path = locations.cache() / f"atlas-{digest[:16]}.duckdb"
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock")):
                if not self.path.exists():
                    self._load({name: path_of(name) for name in tables})
                self._connection = duckdb.connect(self.path, True, _READER_SETTINGS)
        except (OSError, duckdb.Error) as error:
            raise AtlasError(
                f"The atlas's database at {self.path} cannot be used ({error}). Delete that file "
                "to have it made again, or set ISOGLOSS_CACHE to a folder that you can write to."
            ) from error

    def _load(self, files: dict[str, Path]) -> None:
        partial = self.path.with_suffix(".part")
        for leftover in self.path.parent.glob(f"{partial.name}*"):
            leftover.unlink()
        with duckdb.connect(partial) as connection:
            for name, file in files.items():
                connection.execute(f'CREATE TABLE "{name}" AS FROM read_parquet(?)', [str(file)])
        partial.replace(self.path)

    def query(self, sql: str, parameters: Sequence[object]) -> pd.DataFrame:
        # A connection shared by threads mixes their rows; a cursor is a connection of its own.
        with self._connection.cursor() as cursor:
            return cursor.execute(sql, list(parameters)).df()
