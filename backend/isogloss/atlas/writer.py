"""Writing an atlas. Files are only added until the manifest is replaced, in one step."""

import hashlib
import io
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from isogloss import locations
from isogloss.atlas.folder import Arrays, Atlas
from isogloss.atlas.manifest import (
    MANIFEST,
    Artefact,
    ForeignManifestError,
    Manifest,
    is_named_after_its_digest,
    is_plain_file,
    read_manifest,
)
from isogloss.encoders.settings import all_settings
from isogloss.encoders.trust import trust
from isogloss.errors import AtlasError

PENDING = ".pending.json"
_ENCODINGS = {
    "word": "DELTA_BYTE_ARRAY",
    "count": "BYTE_STREAM_SPLIT",
    "repeats": "BYTE_STREAM_SPLIT",
}


class AtlasWriter:
    """Collects stages into a new manifest, reusing those of earlier and interrupted builds."""

    def __init__(self, folder: Path, seed: Path | None) -> None:
        self.atlas = Atlas(folder, Manifest())
        paths = [folder / PENDING, folder / MANIFEST, *([seed / MANIFEST] if seed else [])]
        self._earlier = [Atlas(path.parent, readable_manifest(path)) for path in paths]

    def adopt(self, stage: str) -> bool:
        """Take a stage's output from the seed, whatever it was made from."""
        return self.reuse(stage, None, self._earlier[2:])

    def keep(self, stage: str) -> bool:
        """Keep a stage's outdated output, but not a seed's that was made from other texts."""
        documents = self.atlas.manifest.artefacts.get("documents")
        alike = [
            earlier
            for earlier in self._earlier
            if earlier.manifest.artefacts.get("documents") == documents
            or earlier.folder == self.atlas.folder
        ]
        return self.reuse(stage, None, alike)

    def reuse(self, stage: str, fingerprint: str | None, among: list[Atlas] | None = None) -> bool:
        """Take a stage's earlier output, if it is undamaged and has the fingerprint given."""
        for earlier in self._earlier if among is None else among:
            artefacts = earlier.manifest.made_by(stage)
            found = earlier.manifest.stages.get(stage)
            if (
                found
                and fingerprint in (found, None)
                and all(artefact.is_intact(earlier.folder) for artefact in artefacts)
            ):
                for artefact in artefacts:
                    if earlier.folder != self.atlas.folder:
                        self._write(artefact.file, (earlier.folder / artefact.file).read_bytes())
                    self.atlas.manifest.artefacts[artefact.name] = artefact
                self.atlas.manifest.stages[stage] = found
                return True
        return False

    def add(
        self,
        name: str,
        content: pd.DataFrame | Arrays,
        *,
        stage: str,
        sources: list[str],
        parameters: Mapping[str, Any],
        samples: Mapping[str, int],
    ) -> None:
        if isinstance(content, pd.DataFrame):
            kind, data, samples = "table", _parquet(content), {"rows": len(content), **samples}
        else:
            kind, data = "model", _npz(content)
            for settings in all_settings(content):
                trust(settings)
        digest = hashlib.sha256(data).hexdigest()
        artefact = Artefact(
            name, kind, digest, len(data), stage, sources, dict(parameters), dict(samples)
        )
        self._write(artefact.file, data)
        self.atlas.manifest.artefacts[name] = artefact

    def finish_stage(self, stage: str, fingerprint: str) -> None:
        self.atlas.manifest.stages[stage] = fingerprint
        self._write(PENDING, self.atlas.manifest.to_json().encode())

    def commit(self) -> None:
        folder, unused = self.atlas.folder, self._unused_files()
        self._set_aside([file for file in unused if is_plain_file(file)])
        self._write(MANIFEST, self.atlas.manifest.to_json().encode())
        for file in [*unused, folder / PENDING]:
            file.unlink(missing_ok=True)

    def _unused_files(self) -> list[Path]:
        """Those of earlier builds, even of one that was killed before it could list them."""
        kept = {artefact.file for artefact in self.atlas.manifest.artefacts.values()}
        listed = {own.file for old in self._earlier for own in old.manifest.artefacts.values()}
        return [
            file
            for file in self.atlas.folder.iterdir()
            if file.name not in kept and (file.name in listed or is_named_after_its_digest(file))
        ]

    def _set_aside(self, files: list[Path]) -> None:
        """For pages and commands that are still at work on the old atlas."""
        if files:
            aside = locations.replaced_files(self.atlas.folder)
            shutil.rmtree(aside, ignore_errors=True)
            aside.mkdir(parents=True, exist_ok=True)
            for file in files:
                shutil.copyfile(file, aside / file.name)

    def _write(self, name: str, data: bytes) -> None:
        partial = self.atlas.folder / ".writing.part"
        # In a stranger's atlas it could be a link to any file.
        partial.unlink(missing_ok=True)
        try:
            with partial.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self.atlas.folder / name)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def writing(folder: Path, *, seed: Path | None = None) -> Iterator[AtlasWriter]:
    """Commits if the block ends well. `seed` is another atlas whose stages may be reused."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if (lock := folder / ".lock").is_symlink():
            lock.unlink()
        with FileLock(lock, timeout=0):
            writer = AtlasWriter(folder, seed)
            yield writer
            writer.commit()
    except Timeout as error:
        raise AtlasError(f"Another build is writing to {folder}. Wait for it to end.") from error
    except OSError as error:
        raise AtlasError(
            f"The build in {folder} stopped: {error}. What was there is unharmed. "
            "Fix the cause and run the build again: it resumes."
        ) from error


def readable_manifest(path: Path) -> Manifest:
    try:
        return read_manifest(path)
    except ForeignManifestError:
        raise
    except AtlasError:
        return Manifest()


def _parquet(frame: pd.DataFrame) -> bytes:
    table = pa.Table.from_pandas(frame, preserve_index=False).replace_schema_metadata()
    # Sorted words share prefixes, and small counts their high bytes.
    encodings = {
        column: _ENCODINGS[column] for column in frame if column in _ENCODINGS and len(frame)
    }
    buffer = io.BytesIO()
    pq.write_table(
        table,
        buffer,
        compression="zstd",
        compression_level=15,
        use_dictionary=[column for column in frame if column not in encodings],
        column_encoding=encodings or None,
        row_group_size=2**19,
    )
    return buffer.getvalue()


def _npz(arrays: Arrays) -> bytes:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()
