"""The DuckDB copy of an atlas's tables, in the user's cache."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import duckdb
import pandas as pd
import pyarrow as pa
from filelock import FileLock

from isogloss import locations
from isogloss.errors import AtlasError
from isogloss.storage import replacing

# No files but its own, and no extensions.
_SETTINGS: dict = {"enable_external_access": False, "lock_configuration": True}
_KEPT_DATABASES = 4


class Database:
    def __init__(self, digest: str, tables: list[str], read: Callable[[str], pa.Table]) -> None:
        self.path = locations.cache() / f"atlas-{digest[:16]}.duckdb"
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name("databases.lock")):
                if not self.path.exists():
                    self._make_room()
                    self._load(tables, read)
                self._connection = duckdb.connect(self.path, True, _SETTINGS)
        except (OSError, duckdb.Error) as error:
            raise AtlasError(
                f"The atlas's database at {self.path} cannot be used ({error}). Check the free "
                "disk space and delete that file to have it made again, or set ISOGLOSS_CACHE to "
                "a folder that you can write to."
            ) from error

    def _make_room(self) -> None:
        """Every rebuild would otherwise leave a database behind."""
        cache = self.path.parent
        newest = sorted(cache.glob("atlas-*.duckdb"), key=lambda file: -file.stat().st_mtime)
        for file in [*newest[_KEPT_DATABASES - 1 :], *cache.glob("atlas-*.part*")]:
            # Windows keeps a file that is open. Elsewhere its readers go on without its name.
            with suppress(PermissionError, IsADirectoryError):
                file.unlink()

    def _load(self, tables: list[str], read: Callable[[str], pa.Table]) -> None:
        with (
            replacing(self.path) as partial,
            duckdb.connect(partial, config=_SETTINGS) as connection,
        ):
            for name in tables:
                connection.from_arrow(read(name)).create(f'"{name}"')
            # Closing does this too, but keeps quiet if the disk is full.
            connection.execute("CHECKPOINT")
        pa.default_memory_pool().release_unused()

    def query(self, sql: str, parameters: Sequence[object]) -> pd.DataFrame:
        # A connection shared by threads mixes their rows; a cursor is a connection of its own.
        with self._connection.cursor() as cursor:
            return cursor.execute(sql, list(parameters)).df()
