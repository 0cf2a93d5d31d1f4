import numpy as np
import pytest

from isogloss.caching import cached_arrays
from isogloss.storage import replacing


@pytest.fixture
def made(tmp_path, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_CACHE", str(tmp_path / "cache"))
    return []


def counted(made):
    def make():
        made.append(True)
        return {"numbers": np.arange(1000)}

    return cached_arrays("numpy", make)["numbers"].sum()


def test_arrays_are_made_once(made):
    assert [counted(made), counted(made), len(made)] == [499_500, 499_500, 1]


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:500], lambda b: b[:4000] + b"\xff" + b[4001:], lambda b: b"x" * 9],
)
def test_a_damaged_copy_is_made_again(made, tmp_path, damage):
    counted(made)
    (file,) = tmp_path.rglob("*.npz")
    file.write_bytes(damage(file.read_bytes()))
    assert [counted(made), counted(made), len(made)] == [499_500, 499_500, 2]


def test_a_cache_that_cannot_be_written_only_costs_time(made, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder would be")
    assert [counted(made), counted(made), len(made)] == [499_500, 499_500, 2]


def test_a_failed_write_leaves_only_the_old_file(tmp_path):
    (file := tmp_path / "table.csv").write_text("old")
    with pytest.raises(OSError, match="full"), replacing(file) as partial:
        partial.write_text("half")
        raise OSError("The disk is full")
    assert [own.read_text() for own in tmp_path.iterdir()] == ["old"]
