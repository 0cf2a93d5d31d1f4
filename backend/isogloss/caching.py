"""Other packages' data, kept in the user's cache in a form that loads at once."""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version

import numpy as np

from isogloss import locations
from isogloss.storage import replacing

Arrays = dict[str, np.ndarray]
# Raise it when what any caller makes changes.
_VERSION = 1


def cached_arrays(package: str, make: Callable[[], Arrays]) -> Arrays:
    """A copy that is damaged is made again, and a cache that cannot be written only costs time."""
    path = locations.cache() / "unpacked" / f"{package}-{version(package)}-{_VERSION}.npz"
    with (
        suppress(OSError, ValueError, EOFError, zipfile.BadZipFile),
        path.open("rb") as file,
        np.load(file) as saved,
    ):
        return dict(saved)

    from filelock import FileLock

    arrays = make()
    with (
        suppress(OSError),
        FileLock(path.with_suffix(".lock"), blocking=False),
        replacing(path) as partial,
        partial.open("wb") as copy,
    ):
        np.savez(copy, allow_pickle=False, **arrays)
    return arrays
