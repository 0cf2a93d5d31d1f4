"""Atlases that someone has tampered with, and given digests that match."""

import hashlib
import io
import json
import os
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from isogloss import open_atlas
from isogloss.atlas.writer import writing
from isogloss.encoders.settings import SHIPPED
from isogloss.errors import AtlasError

ABOUT = {"stage": "gift", "sources": [], "parameters": {}, "samples": {}}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_CACHE", str(tmp_path / "cache"))
    return shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "gift")


def edit(folder, change):
    manifest = json.loads((folder / "manifest.json").read_bytes())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def plant(folder, file, content):
    """Adds a file under the name `planted`."""
    digest, kind = hashlib.sha256(content).hexdigest(), "model" if file == "npz" else "table"
    (folder / f"planted-{digest[:12]}.{file}").write_bytes(content)
    entry = {"name": "planted", "kind": kind, "sha256": digest, "bytes": len(content), **ABOUT}
    edit(folder, lambda manifest: manifest["artefacts"].append(entry))
    return open_atlas(folder)


def npz(**arrays):
    buffer = io.BytesIO()
    np.savez_compressed(buffer, **arrays)
    return buffer.getvalue()


def encoder(name="settings", **changes):
    return {name: np.array(json.dumps(asdict(replace(SHIPPED, **changes))))}


@pytest.mark.parametrize(
    "change",
    [
        {"name": 'x" AS SELECT 1; --'},
        {"name": "/etc/x"},
        {"sha256": "../" * 21 + "x"},
        {"kind": "script"},
        {"stage": "\x1b[2J"},
        {"sources": [["nested"]]},
        {"samples": {"rows": "many"}},
        {"samples": None},
        {"parameters": {"half": "\ud800"}},
    ],
)
def test_a_manifest_entry_is_checked(folder, change):
    edit(folder, lambda manifest: manifest["artefacts"][0].update(change))
    with pytest.raises(AtlasError, match=r"manifest\.json cannot be read"):
        open_atlas(folder)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 2, "parts": {}}', "has format 2.*Upgrade Isogloss"),
        ('{"format": "2.0"}', "not an Isogloss manifest"),
        ("7", "not an Isogloss manifest"),
    ],
)
def test_an_unknown_manifest_is_neither_read_nor_replaced(folder, text, message):
    (folder / "manifest.json").write_text(text)
    with pytest.raises(AtlasError, match=message):
        open_atlas(folder)
    with pytest.raises(AtlasError, match=message), writing(folder):
        pass
    assert (folder / "manifest.json").read_text() == text


def test_a_manifest_nested_without_end(folder):
    (folder / "manifest.json").write_text("[" * 100_000)
    with pytest.raises(AtlasError, match="is damaged"):
        open_atlas(folder)


@pytest.mark.parametrize("pattern", ["manifest.json", "groups-*"])
def test_links_are_not_read(folder, tmp_path, pattern):
    file = next(folder.glob(pattern))
    file.symlink_to(shutil.move(file, tmp_path / "outside"))
    with pytest.raises(AtlasError, match="is a link"):
        open_atlas(folder)


@pytest.mark.parametrize("name", [".writing.part", ".lock", ".pending.json", "manifest.json"])
def test_a_build_does_not_write_through_links(folder, tmp_path, name):
    (thesis := tmp_path / "thesis.txt").write_text("four years' work")
    (folder / name).unlink(missing_ok=True)
    (folder / name).symlink_to(thesis)
    with writing(folder) as writer:
        writer.add("numbers", pd.DataFrame({"n": [1]}), **ABOUT)
        writer.finish_stage("gift", "0")
    assert thesis.read_text() == "four years' work"
    assert open_atlas(folder).has("numbers")


@pytest.mark.parametrize("name", ["*", "gift [1]", "label=x"])
def test_a_folders_name_is_not_a_pattern(folder, name):
    odd = shutil.copytree(folder, folder.with_name(name))
    assert open_atlas(odd).query("FROM groups")["label"].tolist() == ["The 1950s", "The 2000s"]


def test_a_pickle_is_not_run(folder, tmp_path):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    with pytest.raises(AtlasError, match="cannot be read"):
        plant(folder, "npz", npz(words=np.array([Payload()]))).model("planted")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("file", ["npz", "parquet"])
def test_a_file_of_another_kind(folder, file):
    atlas = plant(folder, file, b"#!/bin/sh")
    with pytest.raises(AtlasError, match=r"planted-.* cannot be read"):
        atlas.model("planted") if file == "npz" else atlas.query("FROM groups")


@pytest.mark.parametrize("file", ["npz", "parquet"])
def test_a_small_file_that_unpacks_to_a_huge_one(folder, file, monkeypatch):
    monkeypatch.setattr("isogloss.atlas.folder._UNPACKED_BYTES", 100_000)
    zeros = np.zeros(10**6)
    content = npz(zeros=zeros) if file == "npz" else pd.DataFrame({"zeros": zeros}).to_parquet()
    atlas = plant(folder, file, content)
    with pytest.raises(AtlasError, match="would unpack to 8 MB"):
        atlas.model("planted") if file == "npz" else atlas.table("planted")


@pytest.mark.parametrize(
    "arrays",
    [
        encoder(base="../private", revision=None),
        encoder(base="stranger/pickles"),
        encoder(revision="refs/pr/1"),
        encoder("network:settings", base="stranger/pickles"),
    ],
)
def test_an_unknown_base_is_refused_until_the_user_adds_its_line(folder, tmp_path, arrays):
    atlas = plant(folder, "npz", npz(**arrays))
    with pytest.raises(AtlasError, match="if you trust that base") as refusal:
        atlas.model("planted")
    line, _, file = str(refusal.value).partition("add the line ")[2].partition(" to ")
    (tmp_path / "cache").mkdir()
    Path(file.removesuffix(".")).write_text(line)
    assert atlas.model("planted").keys() == arrays.keys()


def test_a_folder_cannot_pass_for_the_shipped_base(folder, monkeypatch):
    atlas = plant(folder, "npz", npz(**encoder()))
    assert "settings" in atlas.model("planted")
    (folder / SHIPPED.base).mkdir(parents=True)
    monkeypatch.chdir(folder)
    with pytest.raises(AtlasError, match="if you trust that base"):
        atlas.model("planted")


def test_a_base_that_the_user_trained_over_is_trusted(folder):
    with writing(folder) as writer:
        writer.add("own", encoder(base="my/base"), **ABOUT)
    assert "settings" in open_atlas(folder).model("own")
