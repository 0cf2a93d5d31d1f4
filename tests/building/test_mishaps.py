"""Whatever befalls a build, the atlas opens, and the rerun finishes and leaves nothing behind."""

import random
import shutil
from concurrent.futures.process import BrokenProcessPool

import pytest
from tests.building import mishaps
from tests.building.mishaps import build, in_child, number_in, read

from isogloss import locations, open_atlas
from isogloss.atlas import folder as folders
from isogloss.atlas.writer import writing
from isogloss.errors import AtlasError

OLD, NEW, NEWEST = 1, 2, 3


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_CACHE", str(tmp_path / "cache"))
    build(tmp_path / "atlas", OLD)
    return tmp_path / "atlas"


def strays(folder):
    named = {artefact.file for artefact in open_atlas(folder).manifest.artefacts.values()}
    return {file.name for file in folder.iterdir()} - named - {"manifest.json", ".lock"}


def test_a_build_killed_at_random_moments(folder, tmp_path):
    steps = mishaps.build_until(shutil.copytree(folder, tmp_path / "trial"), NEW)
    last_write = max(step for step, function in enumerate(steps) if function == "_write")
    found = set()
    for step in [*random.Random(0).sample(range(len(steps)), 10), last_write, last_write + 3]:
        copy = shutil.copytree(folder, tmp_path / f"killed at {step}", dirs_exist_ok=True)
        with pytest.raises(BrokenProcessPool):
            in_child(mishaps.build_until, copy, NEW, step).result()
        found.add(read(copy))
        rerun = NEW if step % 2 else NEWEST
        build(copy, rerun)
        assert (read(copy), strays(copy)) == (rerun, set())
    assert found == {OLD, NEW}


@pytest.mark.parametrize(("room", "first"), [(0, "built"), (100_000, "up to date")])
def test_a_build_on_a_full_disk(folder, room, first):
    with pytest.raises(AtlasError, match="unharmed"):
        in_child(mishaps.on_full_disk, room, build, folder, NEW).result()
    assert read(folder) == OLD and not list(folder.glob("*.part"))
    assert build(folder, NEW)["first"].startswith(first)
    assert (read(folder), strays(folder)) == (NEW, set())


@pytest.mark.parametrize("room", [0, 20_000, 600_000])
def test_a_first_start_on_a_full_disk(folder, room):
    with pytest.raises(AtlasError, match="free disk space"):
        in_child(mishaps.on_full_disk, room, read, folder).result()
    assert read(folder) == OLD
    assert not list(locations.cache().glob("*.part*"))


def test_a_disk_with_room_for_the_databases_log_but_not_for_the_database(folder):
    with writing(folder) as writer:
        writer.reuse("first", None)
    with pytest.raises(AtlasError, match="free disk space"):
        in_child(mishaps.on_full_disk, 100_000, read, folder).result()
    assert open_atlas(folder).query("FROM small")["number"].item() == OLD


def test_two_starts_at_once_on_an_empty_cache(folder):
    with mishaps.PROCESSES.Manager() as manager:
        barrier = manager.Barrier(2)
        starts = [in_child(mishaps.together, barrier, read, folder) for _ in range(2)]
        assert [start.result() for start in starts] == [OLD, OLD]
    assert len(list(locations.cache().glob("atlas-*"))) == 1


def test_a_page_that_began_before_a_rebuild_ends_on_the_old_atlas(folder):
    begun = open_atlas(folder)
    build(folder, NEW)
    assert (number_in(begun), read(folder), strays(folder)) == (OLD, NEW, set())
    build(folder, NEWEST)
    with pytest.raises(AtlasError, match=r"was rebuilt .* Reload"):
        begun.model("model")


def test_a_rebuild_that_ends_while_the_atlas_is_being_opened(folder, monkeypatch):
    check_files = folders.check_files

    def overtaken(*arguments):
        build(folder, NEW)
        check_files(*arguments)

    monkeypatch.setattr(folders, "check_files", overtaken)
    assert read(folder) == NEW


def test_reading_throughout_a_rebuild(folder):
    found, rebuild = [read(folder)], in_child(build, folder, NEW)
    while not rebuild.done():
        found.append(read(folder))
    found.append(read(folder))
    assert found == sorted(found) and set(found) == {OLD, NEW}


def test_old_databases_leave_the_cache_and_their_readers_go_on(folder):
    database = open_atlas(folder).database
    for number in range(NEW, NEW + 5):
        build(folder, number)
        assert read(folder) == number
    assert len(list(locations.cache().glob("*.duckdb"))) == 4
    assert database.query("FROM small", [])["number"].item() == OLD
