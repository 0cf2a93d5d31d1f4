import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

from isogloss import classify, open_atlas
from isogloss.building.runner import build_atlas
from isogloss.errors import AtlasError


@pytest.fixture
def copy(decades_atlas, tmp_path):
    return shutil.copytree(decades_atlas, tmp_path / "copy")


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def test_a_missing_atlas(tmp_path):
    with pytest.raises(AtlasError, match=r"no atlas at .*isogloss build"):
        open_atlas(tmp_path / "nowhere")


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "manifest.json").write_text("{"),
        lambda folder: next(folder.glob("names-*")).unlink(),
        lambda folder: next(folder.glob("names-*")).write_bytes(b"short"),
        lambda folder: (m := next(folder.glob("fast_model*"))).write_bytes(m.read_bytes()[::-1]),
        lambda folder: edit_manifest(folder, lambda m: m["artefacts"][0].update(name="../up")),
    ],
)
def test_a_damaged_atlas(copy, damage):
    damage(copy)
    with pytest.raises(AtlasError, match=r"is damaged: .*isogloss build"):
        classify("hola", atlas=copy)


def test_a_newer_format_is_neither_read_nor_overwritten(copy, decades_corpus):
    edit_manifest(copy, lambda manifest: manifest.update(format=2))
    for use in (open_atlas, lambda folder: build_atlas(decades_corpus, folder)):
        with pytest.raises(AtlasError, match="Upgrade Isogloss"):
            use(copy)


def test_queries_can_neither_write_nor_read_files(decades_atlas):
    atlas = open_atlas(decades_atlas)
    for sql in ("DROP TABLE groups", f"FROM read_text('{decades_atlas}/manifest.json')"):
        with pytest.raises(duckdb.Error):
            atlas.query(sql)


def test_threads_get_their_own_rows(decades_atlas):
    atlas = open_atlas(decades_atlas)
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda n: atlas.query("SELECT ? AS n", [n])["n"].item(), range(200))
    assert list(found) == list(range(200))


def test_the_default_atlas_is_whole_and_within_its_budget(atlas):
    artefacts = atlas.manifest.artefacts.values()
    assert all(artefact.is_intact(atlas.folder) for artefact in artefacts)
    assert max(artefact.bytes for artefact in artefacts) < 25e6
    assert sum(artefact.bytes for artefact in artefacts) < 80e6
