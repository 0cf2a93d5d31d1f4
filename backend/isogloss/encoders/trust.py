"""Which base models a saved model may name."""

import json
from pathlib import Path

from isogloss import locations
from isogloss.encoders.settings import Settings
from isogloss.errors import AtlasError

# Anyone can add a revision to a repository, by a pull request. Old atlases need old entries.
_KNOWN_BASES = [("FacebookAI/xlm-roberta-base", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089")]


def check_trusted(settings: Settings) -> None:
    """An atlas could name any folder on this machine as its base, or any download."""
    if not _is_trusted(settings):
        raise AtlasError(
            f"A model is over {settings.base!r}, which is a folder or a download that "
            "Isogloss does not know. Use the fast model or, if you trust that base, add the line "
            f"{_line(settings)} to {_trusted_bases()}."
        )


def trust(settings: Settings) -> None:
    """For a base that the user has trained over."""
    if not _is_trusted(settings):
        _trusted_bases().parent.mkdir(parents=True, exist_ok=True)
        with _trusted_bases().open("a") as file:
            file.write(f"\n{_line(settings)}\n")


def _is_trusted(settings: Settings) -> bool:
    # transformers would take a folder of that name before the download.
    if (settings.base, settings.revision) in _KNOWN_BASES and not Path(settings.base).exists():
        return True
    lines = _trusted_bases().read_bytes().splitlines() if _trusted_bases().exists() else []
    return _line(settings).encode() in map(bytes.strip, lines)


def _line(settings: Settings) -> str:
    return json.dumps([settings.base, settings.revision])


def _trusted_bases() -> Path:
    return locations.cache() / "trusted-bases.txt"
