"""The manifest, which names every file of an atlas and says how it was made."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from isogloss.errors import AtlasError
from isogloss.storage import file_digest

FORMAT = 1
MANIFEST = "manifest.json"
REMEDY = "Restore it from a good copy, or repeat the `isogloss build` command that made it."

# Names reach SQL and the file system, and a manifest may come from a stranger.
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_DIGEST = re.compile(r"[0-9a-f]{64}")
_SUFFIXES = {"table": ".parquet", "model": ".npz"}
_FILE = re.compile(rf"{_NAME.pattern}-([0-9a-f]{{12}})\.(?:parquet|npz)")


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
        if not (
            _NAME.fullmatch(self.stage)
            and isinstance(self.sources, list)
            and all(isinstance(source, str) for source in self.sources)
            and all(unit.isprintable() for unit in self.samples)
            and all(isinstance(count, int) for count in self.samples.values())
        ):
            raise ValueError(f"{self.name} has no valid stage, sources and samples")
        if self.kind not in _SUFFIXES:
            raise ValueError(f"{self.kind!r} is not a kind of file")

    @property
    def file(self) -> str:
        return f"{self.name}-{self.sha256[:12]}{_SUFFIXES[self.kind]}"

    def is_present(self, folder: Path) -> bool:
        path = folder / self.file
        try:
            return is_plain_file(path) and path.stat().st_size == self.bytes
        except FileNotFoundError:
            # A build has just removed it.
            return False

    def is_intact(self, folder: Path) -> bool:
        return self.is_present(folder) and file_digest(folder / self.file) == self.sha256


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


def is_plain_file(path: Path) -> bool:
    """A link could lead out of the atlas's folder."""
    return path.is_file() and not path.is_symlink()


def is_named_after_its_digest(path: Path) -> bool:
    """As a build names a file, and a person would not."""
    named = _FILE.fullmatch(path.name)
    return named is not None and is_plain_file(path) and file_digest(path).startswith(named[1])


def read_manifest(path: Path) -> Manifest:
    return parse_manifest(manifest_bytes(path), path)


def manifest_bytes(path: Path) -> bytes:
    if path.is_symlink():
        raise _linked(path)
    if not path.is_file():
        raise AtlasError(
            f"There is no atlas at {path.parent}: {path.name} is missing. Check the path, "
            "leave out --atlas to use the default atlas, or run `isogloss build`."
        )
    try:
        return path.read_bytes()
    except OSError as error:
        raise unreadable(path, error) from error


def parse_manifest(text: bytes, path: Path) -> Manifest:
    try:
        content = json.loads(text)
        if not isinstance(content, dict) or not isinstance(content.get("format"), int):
            raise ForeignManifestError(f"{path} is not an Isogloss manifest. Name another folder.")
        if content["format"] > FORMAT:
            raise ForeignManifestError(
                f"The atlas at {path.parent} has format {content['format']}, and this Isogloss "
                f"reads up to format {FORMAT}. Upgrade Isogloss."
            )
        artefacts = {entry["name"]: Artefact(**entry) for entry in content["artefacts"]}
        manifest = Manifest(artefacts, {name: str(own) for name, own in content["stages"].items()})
        # JSON can spell half a character, which cannot be written out again.
        manifest.to_json().encode()
        return manifest
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise unreadable(path, error) from error


def check_files(folder: Path, manifest: Manifest) -> None:
    """That each is there at its size. Digests are checked when a file is read."""
    for artefact in manifest.artefacts.values():
        if not artefact.is_present(folder):
            raise damaged(folder, artefact)


def damaged(folder: Path, artefact: Artefact) -> AtlasError:
    path = folder / artefact.file
    if path.is_symlink():
        return _linked(path)
    state = "does not match the manifest" if path.exists() else "is missing"
    return AtlasError(f"The atlas at {folder} is damaged: {artefact.file} {state}. {REMEDY}")


def unreadable(path: Path, cause: object) -> AtlasError:
    return AtlasError(
        f"The atlas at {path.parent} is damaged: {path.name} cannot be read ({cause}). {REMEDY}"
    )


def _linked(path: Path) -> AtlasError:
    return AtlasError(
        f"{path} is a link, and an atlas may not lead out of its folder. If you trust what it "
        "leads to, put a copy of that in its place."
    )
