"""The pinned sources, with their credit and terms."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Source:
    name: str
    title: str
    about: str
    megabytes: int
    credit: str
    terms: str
    repository: str
    commit: str
    paths: str
    digest: str
    within: str | None = None
    release: str | None = None
    extras: dict[str, str] = field(default_factory=dict)


_ENTRIES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
SOURCES = {name: Source(name, **entry) for name, entry in _ENTRIES.items()}


def citation(name: str) -> str:
    """A source that is not in the catalogue is the user's own, and goes by its name."""
    return f"{SOURCES[name].title} ({SOURCES[name].credit})" if name in SOURCES else name
