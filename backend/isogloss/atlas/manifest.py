"""The manifest, which names every file of an atlas and says how it was made."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from isogloss.errors import AtlasError

FORMAT = 1
MANIFEST = "manifest.json"
REMEDY = "Restore it from a good copy, or rebuild it with `isogloss build`."

# Names reach SQL and the file system, and a manifest may come from a stranger.
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_DIGEST = re.compile(r"[0-9a-f]{64}")
_SUFFIXES = {"table": ".parquet", "model": ".npz"}


class ForeignManifestError(AtlasError):
    """The file is sound but not ours to read, so a build must not replace it as if damaged."""


@dataclass(frozen=True)
class Artefact:
    """A table or a model."""

    name: str
    kind: str
    sha256: str
    bytes: int
    stage: str
    sources: list[str]
    parameters: dict[str, Any]
    samples: dict[str, int]

    def __post_init__(self) -> None:
        if not (_NAME.fullmatch(self.name) and _DIGEST.fullmatch(self.sha256)):
            raise ValueError(f"{self.name!r} is not a valid name and digest")
        if self.kind not in _SUFFIXES:
            raise ValueError(f"{self.kind!r} is not a kind of file")

    @property
    def file(self) -> str:
        return f"{self.name}-{self.sha256[:12]}{_SUFFIXES[self.kind]}"

    def is_intact(self, folder: Path) -> bool:
        path = folder / self.file
        return path.is_file() and file_digest(path) == self.sha256


@dataclass(frozen=True)
class Manifest:
    """`stages` maps each stage that ran to the fingerprint of its inputs."""

    artefacts: dict[str, Artefact] = field(default_factory=dict)
    stages: dict[str, str] = field(default_factory=dict)

    def to_json(self) -> str:
        artefacts = [asdict(artefact) for _, artefact in sorted(self.artefacts.items())]
        content = {"format": FORMAT, "stages": self.stages, "artefacts": artefacts}
        return json.dumps(content, indent=1, ensure_ascii=False) + "\n"

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()

    def made_by(self, stage: str) -> list[Artefact]:
        return [artefact for artefact in self.artefacts.values() if artefact.stage == stage]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_manifest(path: Path) -> Manifest:
    if not path.is_file():
        raise AtlasError(
            f"There is no atlas at {path.parent}: {path.name} is missing. Check the path, "
            "leave out --atlas to use the default atlas, or run `isogloss build`."
        )
    try:
        content = json.loads(path.read_bytes())
        if "format" not in content:
            raise ForeignManifestError(f"{path} is not an Isogloss manifest. Name another folder.")
        if content["format"] > FORMAT:
            raise ForeignManifestError(
                f"The atlas at {path.parent} has format {content['format']}, and this Isogloss "
                f"reads up to format {FORMAT}. Upgrade Isogloss."
            )
        artefacts = {entry["name"]: Artefact(**entry) for entry in content["artefacts"]}
        return Manifest(artefacts, dict(content["stages"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise AtlasError(
            f"The atlas at {path.parent} is damaged: {path.name} cannot be read ({error}). {REMEDY}"
        ) from error


def read_checked_manifest(folder: Path) -> Manifest:
    """Checks that every file is there at its size. Digests are checked when a file is read."""
    manifest = read_manifest(folder / MANIFEST)
    for artefact in manifest.artefacts.values():
        file = folder / artefact.file
        if not file.is_file() or file.stat().st_size != artefact.bytes:
            raise damaged(folder, artefact)
    return manifest


def damaged(folder: Path, artefact: Artefact) -> AtlasError:
    state = "does not match the manifest" if (folder / artefact.file).exists() else "is missing"
    return AtlasError(f"The atlas at {folder} is damaged: {artefact.file} {state}. {REMEDY}")
