import gzip

import fasttext
import numpy as np
import pytest

from isogloss.errors import InputError
from isogloss.files.vectors import read_space, vector_files

GROUPS = ["es-AR", "es-ES", "es-MX"]
ROWS = "".join(
    f"{word} {n} -0.5 \n"
    for n, word in enumerate(["Año", "año", "</s>", '"', "nan", *map(str, range(60))])
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("mx.vec", f"65 2\n{ROWS}".encode()),
        ("mx.vec", ROWS.replace("\n", "\r\n\r\n").encode("cp1252")),
        ("mx.VEC", f"65 2\n{ROWS}".replace(" ", "\t").encode("utf-8-sig")),
        ("mx.vec.gz", gzip.compress(ROWS.encode() + b"cami\xc3 1 1")),
    ],
    ids=["plain", "windows", "tabs", "gzip"],
)
def test_text_vectors_are_read_however_saved(name, content, tmp_path):
    (tmp_path / name).write_bytes(content)
    space = read_space(tmp_path / name)
    assert space.words[:3] == ["año", '"', "nan"]
    assert space.matrix[:3].tolist() == [[0, -0.5], [3, -0.5], [4, -0.5]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"70 2\n{ROWS}", "ends after 65 of its 70"),
        (f"{ROWS}y 1 2 3\n", "a word and then its numbers"),
        (f"{ROWS}y nan 2\n", "not numbers"),
        ("", "dimensions"),
    ],
    ids=["cut", "ragged", "nan", "empty"],
)
def test_bad_vectors_are_refused_with_the_cause(content, message, tmp_path):
    (tmp_path / "mx.vec").write_text(content, "utf-8")
    with pytest.raises(InputError, match=message):
        read_space(tmp_path / "mx.vec")


def test_a_binary_model_gives_its_own_vectors(tmp_path):
    (tmp_path / "text").write_text(" ".join(f"w{n}" for n in range(80)) + "\n")
    model = fasttext.train_unsupervised(
        str(tmp_path / "text"), minCount=1, dim=4, bucket=50, verbose=0, thread=1
    )
    model.save_model(str(tmp_path / "ar.bin"))
    space = read_space(tmp_path / "ar.bin")
    assert np.allclose(space.matrix[space.rows["w7"]], model["w7"])


def test_files_are_known_by_their_country(tmp_path):
    names = [
        "cerealEmbeddings.es.vec",
        "es_MX.vec",
        "es_MX.bin",
        "Argentina.bin",
        "ALL.vec",
        "cc.en.300.vec",
    ]
    for name in names:
        (tmp_path / name).touch()
    found = {space: file.name for space, file in vector_files(tmp_path, GROUPS).items()}
    assert found == {
        "es-ES": names[0],
        "es-MX": names[1],
        "es-AR": names[3],
        "pooled": names[4],
        "en": names[5],
    }
    (tmp_path / "mine.vec").touch()
    with pytest.raises(InputError, match=r"mine\.vec shows no country"):
        vector_files(tmp_path, GROUPS)
