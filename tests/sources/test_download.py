import hashlib
import io
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from isogloss.errors import SourceError
from isogloss.sources import download
from isogloss.sources.catalogue import Source

FILES = {"data/a.txt": b"hola\n"}
LISTING = hashlib.sha256(b"hola\n").hexdigest() + "  data/a.txt\n"
SOURCE = Source(
    name="tiny",
    title="Tiny",
    about="",
    megabytes=1,
    credit="",
    terms="",
    repository="owner/tiny",
    commit="abc",
    paths=r"data/.*\.txt",
    digest=hashlib.sha256(LISTING.encode()).hexdigest(),
    # What `git hash-object` gives for an empty file.
    extras={"data/big.txt": "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391"},
)


def archive(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for path, content in files.items():
            zipped.writestr(f"tiny-abc/{path}", content)
    return buffer.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response(self.server.status)
        self.send_header("Content-Length", len(self.server.body))
        self.end_headers()
        self.wfile.write(self.server.body[: self.server.cut_at])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Handler) as local:
        local.paths, local.status, local.cut_at = [], 200, None
        local.body = archive(FILES | {"README": b"unused", "data/big.txt": b""})
        threading.Thread(target=local.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(download, "GITHUB", f"http://127.0.0.1:{local.server_port}")
        monkeypatch.setenv("ISOGLOSS_CACHE", str(tmp_path))
        monkeypatch.delenv("ISOGLOSS_MIRROR", raising=False)
        yield local
        local.shutdown()


def cached(tmp_path):
    return list((tmp_path / "sources").iterdir())


def test_a_source_is_downloaded_once(server):
    assert download.source_files(SOURCE, progress=True) == FILES
    assert download.source_files(SOURCE) == FILES
    assert server.paths == ["/owner/tiny/archive/abc.zip"]


def test_one_file_of_a_large_repository_is_downloaded_alone(server):
    source, server.body = replace(SOURCE, paths="data/a.txt", within="large"), b"hola\n"
    assert not download.is_at_hand(source)
    assert download.source_files(source) == download.source_files(source) == FILES
    assert server.paths == ["/owner/tiny/raw/abc/data/a.txt"] and download.is_at_hand(source)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"cut_at": 40}, "cut off"),
        ({"status": 404}, "failed"),
        ({"body": archive({"data/a.txt": b"adios\n"})}, "corrupt"),
        ({"body": b"not a zip"}, "not a zip file"),
    ],
)
def test_a_bad_download_leaves_nothing_and_can_be_retried(server, tmp_path, fault, message):
    sound = {name: getattr(server, name) for name in fault}
    vars(server).update(fault)
    with pytest.raises(SourceError, match=message):
        download.source_files(SOURCE)
    assert cached(tmp_path) == []
    vars(server).update(sound)
    assert download.source_files(SOURCE) == FILES


def test_a_damaged_cache_is_noticed(server, tmp_path):
    download.source_files(SOURCE)
    cached(tmp_path)[0].write_bytes(b"rot")
    with pytest.raises(SourceError, match="Delete that file"):
        download.source_files(SOURCE)


def test_a_mirror_is_read_and_verified_instead(server, tmp_path, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_MIRROR", str(tmp_path))
    (tmp_path / "tiny.zip").write_bytes(archive(FILES))
    assert download.source_files(SOURCE) == FILES
    (tmp_path / "tiny.zip").write_bytes(archive({}))
    with pytest.raises(SourceError, match="ISOGLOSS_MIRROR"):
        download.source_files(SOURCE)
    assert server.paths == []


def test_extras_are_verified_by_git_blob_id(server):
    with pytest.raises(SourceError, match="blob id"):
        download.extra_files(SOURCE)
    server.body = b""
    assert download.extra_files(SOURCE) == {"data/big.txt": b""}
    assert server.paths[-1] == "/owner/tiny/raw/abc/data/big.txt"
