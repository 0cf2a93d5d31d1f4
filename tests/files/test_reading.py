import io

import pytest

from isogloss import limits
from isogloss.errors import InputError
from isogloss.files.reading import decode, read_json_lines, read_path

TEXT = "¿Tenés un ñandú? “Não”, João."


def from_bytes(content):
    return list(read_json_lines(io.BytesIO(content), "input"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(tmp_path, encoding):
    (tmp_path / "a.TXT").write_bytes(f"{TEXT}\r\nFin".encode(encoding))
    lines = f'\r\n{{"ID": "x", "Text": "{TEXT}"}}\r\n\r\n{{"text": "sí"}}'
    (tmp_path / "b.jsonl").write_bytes(lines.encode(encoding))
    assert list(read_path(tmp_path, skipped=[])) == [
        ("a.TXT", f"{TEXT}\r\nFin"),
        ("x", TEXT),
        ("b.jsonl:4", "sí"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Sí.", "½ kg", "#EstaMañanaTeConfieso", ""])
def test_short_and_odd_texts_are_not_misread(text, encoding):
    assert decode(text.encode(encoding), "file") == text


def test_cut_off_utf_8_is_not_taken_for_windows_1252():
    with pytest.raises(InputError, match="cut-off"):
        decode("tenés razón, vení".encode()[:-1] + b" ma\xc3\xb1ana", "file")


def test_what_python_and_pandas_write_is_read():
    lines = b'{"id": 0, "text": NaN}\n{"text": null}\n{"text": "ya \\ud83d"}'
    assert from_bytes(lines) == [(0, ""), ("2", ""), ("3", "ya \ud83d")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"Hola", "not valid JSON"),
        (b'["a"]', "not a JSON object"),
        (b'{"body": "a"}', 'no "text" field'),
        (b'{"text": 5}', "not a string"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=range(5),
)
def test_a_bad_line_is_named_with_its_remedy(line, cause):
    with pytest.raises(InputError, match=f"input, line 2 .*{cause}.*Each line must be"):
        from_bytes(b'{"text": "a"}\n' + line)


def test_limits(monkeypatch):
    monkeypatch.setattr(limits, "TEXT_CHARACTERS", 5)
    monkeypatch.setattr(limits, "RECORD_BYTES", 30)
    with pytest.raises(InputError, match="line 1 has 6 characters"):
        from_bytes(b'{"text": "abcdef"}')
    with pytest.raises(InputError, match="over the limit"):
        from_bytes(b" " * 31)


def test_other_files_are_counted_or_refused(tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    (tmp_path / "binary.txt").write_bytes(b"\x00\x01\x02")
    with pytest.raises(InputError, match=r"a \.png file"):
        list(read_path(tmp_path / "photo.png", skipped=[]))
    with pytest.raises(InputError, match="not text"):
        list(read_path(tmp_path / "binary.txt", skipped=[]))
    (tmp_path / "binary.txt").write_bytes(b"")
    skipped = []
    assert list(read_path(tmp_path, skipped=skipped)) == [("binary.txt", "")]
    assert [path.name for path in skipped] == ["photo.png"]
