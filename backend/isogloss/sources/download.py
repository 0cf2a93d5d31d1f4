"""Getting a source's files from a mirror, the cache or GitHub, verified every time."""

import hashlib
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pooch

from isogloss import locations
from isogloss.errors import SourceError
from isogloss.sources.catalogue import Source

GITHUB = "https://github.com"
TIMEOUT_SECONDS = 60

Files = dict[str, bytes]


def source_files(source: Source, *, progress: bool = False) -> Files:
    """The files that Isogloss uses, by their path in the repository."""
    if mirrored := _mirrored(source):
        remedy = "Put a good copy there, or unset ISOGLOSS_MIRROR to download it."
        return _verified(source, mirrored, remedy=remedy)

    cached = _cached(source)
    if cached.exists():
        return _verified(source, cached, remedy="Delete that file to download it again.")

    url = f"{GITHUB}/{source.repository}/archive/{source.commit}.zip"
    if source.within:
        url = _raw_url(source, source.paths)
    elif source.release:
        url = f"{GITHUB}/{source.repository}/releases/download/{source.commit}/{source.release}"
    with _downloaded(url, beside=cached, progress=progress) as archive:
        if source.within:
            _pack(source, {source.paths: archive.read_bytes()}, archive)
        files = _verified(source, archive, remedy=f"The download from {url} is bad: try again.")
        # Some repositories are many times the size of the files that we use.
        _pack(source, files, archive)
        archive.replace(cached)
    return files


def is_at_hand(source: Source) -> bool:
    return bool(_mirrored(source)) or _cached(source).exists()


def extra_files(source: Source, *, progress: bool = False) -> Files:
    """The source's large optional files, which mirrors leave out."""
    files = {}
    for path, blob_id in source.extras.items():
        cached = locations.cache() / "sources" / blob_id
        if not cached.exists() or _git_blob_id(cached) != blob_id:
            url = _raw_url(source, path)
            with _downloaded(url, beside=cached, progress=progress) as download:
                if (found := _git_blob_id(download)) != blob_id:
                    raise SourceError(
                        f"{url} has git blob id {found}, not {blob_id}. "
                        "The download is corrupt: try again."
                    )
                download.replace(cached)
        files[path] = cached.read_bytes()
    return files


def listing_digest(files: Files) -> str:
    lines = (f"{hashlib.sha256(files[path]).hexdigest()}  {path}\n" for path in sorted(files))
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def _mirrored(source: Source) -> Path | None:
    """A mirror may leave out a release, for its size."""
    mirror = os.environ.get("ISOGLOSS_MIRROR", "")
    archive = Path(mirror) / f"{source.within or source.name}.zip"
    return archive if mirror and (archive.exists() or not source.release) else None


def _cached(source: Source) -> Path:
    return locations.cache() / "sources" / f"{source.name}-{source.digest[:12]}.zip"


def _raw_url(source: Source, path: str) -> str:
    return f"{GITHUB}/{source.repository}/raw/{source.commit}/{path}"


def _pack(source: Source, files: Files, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, content in files.items():
            packed.writestr(f"{source.name}/{path}", content)


def _git_blob_id(path: Path) -> str:
    content = path.read_bytes()
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def _verified(source: Source, archive: Path, *, remedy: str) -> Files:
    wanted = re.compile(source.paths)
    try:
        with zipfile.ZipFile(archive) as opened:
            members = {name.partition("/")[2]: name for name in opened.namelist()}
            files = {
                path: opened.read(name)
                for path, name in members.items()
                if wanted.fullmatch(path) and path not in source.extras and name[-1] != "/"
            }
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise SourceError(f"Cannot read {source.name} at {archive}: {error}. {remedy}") from error
    if (found := listing_digest(files)) != source.digest:
        raise SourceError(
            f"{source.name} at {archive} is corrupt or of another version: its digest is "
            f"{found[:12]}, not {source.digest[:12]}. {remedy}"
        )
    return files


@contextmanager
def _downloaded(url: str, *, beside: Path, progress: bool) -> Iterator[Path]:
    try:
        beside.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=beside.parent) as folder:
            target = Path(folder) / "download"
            _download(url, target, progress=progress)
            yield target
    except OSError as error:
        raise SourceError(
            f"The download of {url} cannot be saved ({error}). Check the free disk space, or set "
            "ISOGLOSS_CACHE to a folder that you can write to."
        ) from error


def _download(url: str, target: Path, *, progress: bool) -> None:
    try:
        pooch.HTTPDownloader(progressbar=progress, timeout=TIMEOUT_SECONDS)(url, target, None)
    except OSError as error:
        raise SourceError(
            f"The download of {url} failed or was cut off ({type(error).__name__}). Check the "
            "connection and the free disk space and try again, or set ISOGLOSS_MIRROR to a folder "
            "of the sources."
        ) from error
