"""Where the app, the stages, the default atlas and the user's folders are."""

import hashlib
import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED_BUNDLE = _PACKAGE / "bundle"


def bundle() -> Path:
    """The folder that holds app.py, pages/, precompute/ and data/, installed or checked out."""
    return _INSTALLED_BUNDLE if _INSTALLED_BUNDLE.is_dir() else _PACKAGE.parents[1]


def shipped_atlas() -> Path:
    return bundle() / "data"


def cache() -> Path:
    return Path(os.environ.get("ISOGLOSS_CACHE") or platformdirs.user_cache_path("isogloss"))


def checkpoints() -> Path:
    return cache() / "checkpoints"


def replaced_files(atlas: Path) -> Path:
    """Where the files that an atlas's last rebuild removed are kept."""
    return cache() / "replaced" / hashlib.sha256(bytes(atlas.resolve())).hexdigest()[:16]


def default_build_folder() -> Path:
    """An installed copy may be read-only, so it builds into the user's data folder."""
    if bundle() == _INSTALLED_BUNDLE:
        return platformdirs.user_data_path("isogloss") / "atlas"
    return shipped_atlas()


def default_atlas() -> Path:
    """The atlas that ISOGLOSS_ATLAS names, else the user's rebuilt one, else the shipped one."""
    if named := os.environ.get("ISOGLOSS_ATLAS"):
        return Path(named)
    rebuilt = default_build_folder()
    return rebuilt if (rebuilt / "manifest.json").exists() else shipped_atlas()
