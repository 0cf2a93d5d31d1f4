import pytest

from isogloss.errors import InputError
from isogloss.files.reading import Reader


def texts(path, content, encoding="utf-8", **named):
    path.write_text(content, encoding)
    return [row.text for row in Reader(named).rows(path)]


@pytest.mark.parametrize(
    "above",
    [
        "Corpus,2024,v2\n\n",
        "Corpus,2024,v2\n",
        "Texto:,entrevistas,2024\nAutor:,Ana,\n\n",
        "Comentario,hecho en Lima,\n\n",
    ],
)
def test_titles_as_wide_as_the_header(tmp_path, above):
    content = f"{above}id,texto,país\n1,hola,MX\n2,chao,AR\n"
    assert texts(tmp_path / "a.csv", content) == ["hola", "chao"]


def test_a_header_that_may_be_data_is_named_and_can_be_confirmed(tmp_path):
    content = "Corpus,2024\nn,frase\n1,hola\n"
    with pytest.raises(InputError, match=r'If row 2 is the header.*--text-column "frase"'):
        texts(tmp_path / "a.csv", content)
    assert texts(tmp_path / "a.csv", content, text="frase") == ["hola"]


def test_excels_unicode_text_is_a_table_and_indented_prose_is_not(tmp_path):
    assert texts(tmp_path / "a.txt", "id\ttexto\n1\thola\n2\tchao\n", "utf-16") == ["hola", "chao"]
    for prose in ("\tTexto\n\tHabía una vez.\n", "ANA\tHola.\nLUIS\tUn mensaje.\n"):
        assert texts(tmp_path / "a.txt", prose) == [prose]
