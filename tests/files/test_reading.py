import csv
import gzip
import io
import json
import zipfile
from functools import partial
from pathlib import PurePosixPath

import docx
import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from isogloss import limits
from isogloss.errors import InputError
from isogloss.files import groups
from isogloss.files.decoding import decode
from isogloss.files.reading import Reader

TEXT = "¿Tenés un ñandú? “Não”, João."
ROWS = [["7", f'{TEXT}\nDijo "sí"; no.', "MX"], ["8", "", "Perú"], ["9", "1999", "es_ar"]]
EXPECTED = [(row[0], row[1], code) for row, code in zip(ROWS, ("MX", "PE", "AR"), strict=True)]


def from_bytes(content):
    return [row[:2] for row in Reader().standard_input(io.BytesIO(content))]


def read(path, content=None, **named):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    reader = Reader(named)
    return [(row.id, row.text, groups.country_of(reader, row)) for row in reader.rows(path)]


def separated(rows, separator):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(rows)
    return buffer.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(tmp_path, encoding):
    (tmp_path / "a.TXT").write_bytes(f"{TEXT}\r\nFin".encode(encoding))
    lines = f'\r\n{{"ID": "x", "Text": "{TEXT}"}}\r\n\r\n{{"text": "sí"}}'
    (tmp_path / "b.jsonl").write_bytes(lines.encode(encoding))
    assert [row[:2] for row in read(tmp_path)] == [
        ("a.TXT", f"{TEXT}\r\nFin"),
        ("x", TEXT),
        ("b.jsonl:4", "sí"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_as_excel_saves_it(tmp_path, encoding, separator):
    rows = [
        ["Texto", "", ""],
        ["Corpus, 2024; v2"],
        [],
        [" ID", "TEXTO ", "País"],
        ROWS[0],
        [""] * 3,
        *ROWS[1:],
    ]
    reader = Reader()
    assert read(tmp_path / "a.csv", separated(rows, separator).encode(encoding)) == EXPECTED
    list(reader.rows(tmp_path / "a.csv"))
    assert reader.summary() == "Passed over 2 row(s) above a header, 1 empty row(s)."


def test_every_format_gives_the_same_rows(tmp_path):
    table = pd.DataFrame(ROWS, columns=["id", "conteúdo", "pai\u0301s"])
    table.to_parquet(tmp_path / "a.parquet")
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notas"])
    sheet = workbook.create_sheet()
    for row in [["Título"], [], list(table), [7, *ROWS[0][1:]], ROWS[1], [9, 1999, "es_ar"]]:
        sheet.append(row)
    workbook.save(tmp_path / "a.xlsx")
    lines = table.to_json(orient="records", lines=True).encode()
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(lines))
    (tmp_path / "a.jsonl.zst").write_bytes(
        b"".join(pa.compress(part, "zstd", asbytes=True) for part in (lines[:9], lines[9:]))
    )
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(tmp_path / "a.xlsx", "b/a.xlsx")
        archive.writestr("__MACOSX/b/._a.xlsx", "")
    assert [read(path) for path in tmp_path.iterdir()] == [EXPECTED] * 5


def test_oscars_layout(tmp_path):
    headers = {
        "warc-record-id": "<urn:a>",
        "warc-target-uri": "http://a.mx/",
        "content-type": "text",
    }
    (tmp_path / "a.jsonl").write_text(
        json.dumps(
            {
                "content": "Hola",
                "warc_headers": headers,
                "metadata": {"identification": {"label": "es"}},
            }
        )
    )
    reader = Reader()
    (row,) = reader.rows(tmp_path / "a.jsonl")
    assert (row.id, row.text, reader.value(row, "url")) == ("<urn:a>", "Hola", "http://a.mx/")
    assert reader.column(row, "group") is None


def test_a_word_document_with_a_table_and_a_tracked_change(tmp_path):
    document = docx.Document()
    inserted = docx.oxml.OxmlElement("w:ins")
    paragraph = document.add_paragraph(TEXT[:5])
    inserted.append(paragraph.add_run(TEXT[5:])._r)
    paragraph._p.append(inserted)
    document.add_table(1, 1).cell(0, 0).text = "Fin"
    (tmp_path / "Me\u0301xico").mkdir()
    document.save(tmp_path / "Me\u0301xico/a.docx")
    assert read(tmp_path) == [("Me\u0301xico/a.docx", f"{TEXT}\nFin", None)]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("es/MX/a es/Me\u0301xico/b pt/BR/a", ["MX", "México", "BR"]),
        ("train/MX/a test/AR/a", ["MX", "AR"]),
        ("all/mx.txt all/ar.txt all/README.md", ["mx", "ar", None]),
        ("all/Lima/1/a all/Granada/2/a", ["Lima", "Granada"]),
        ("es/part1 es/part2", [None, None]),
    ],
)
def test_folders_and_files_name_groups(names, expected):
    paths = list(map(PurePosixPath, names.split()))
    assert list(map(groups.path_groups(paths).get, paths)) == expected


def test_a_row_of_data_is_not_taken_for_the_header(tmp_path):
    texts = ["hola", "Manda nombre, fecha, comentario, y ya", "chao"]
    assert [
        row[1] for row in read(tmp_path / "a.csv", "\n".join(["Mi corpus", "texto", *texts]))
    ] == texts
    for content in ("house\ncar\nword\ndog", "id;respuesta;tipo\n1;sí;comentario\n2;no;carta"):
        with pytest.raises(InputError, match='no "text" column'):
            read(tmp_path / "a.csv", content)


def test_one_column_keeps_its_commas_and_raw_tabs_their_quotes(tmp_path):
    assert [row[1] for row in read(tmp_path / "a.csv", 'texto\nsí, no; ya\n"a\nb"\n')] == [
        "sí, no; ya",
        "a\nb",
    ]
    raw = 'id\ttext\n1\t"Hola, dijo\n2\ty adiós"\n'
    assert [row[1] for row in read(tmp_path / "a.tsv", raw)] == ['"Hola, dijo', 'y adiós"']


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "Corpus\nText,Texto\na,b",
            r'a\.csv, row 2, has more than one .* "Text", "Texto".*--text-column',
        ),
        ("id,nota\n1,a", 'no "text" column, only "id", "nota"'),
        ("id,text\n1,sí, no", "row 2, has 3 cells"),
        ("id,text,nota\n1,sí,\n2,sí, no,", "row 3, has 4 cells"),
        ("id,text,nota\n1,sí\nno,", "row 2, has 2 cells"),
        ('id,text\n1,"sí\n2,no', "row 2, has a quotation mark"),
        ("text,país\nsí,Mexcio", 'row 2 has the country "Mexcio"'),
    ],
    ids=[
        "two texts",
        "no text",
        "loose comma",
        "before a blank",
        "loose break",
        "open quote",
        "country",
    ],
)
def test_what_is_ambiguous_is_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a.csv", content)


def test_a_column_can_be_named(tmp_path):
    assert read(tmp_path / "a.csv", "Text,Versión B\na,b", text="version b") == [("1", "b", None)]


@pytest.mark.parametrize(
    "written", ["1987", "1.987", "31/12/1987", "1987-12-31T10:00", "3 de mayo de 1987", "19871231"]
)
def test_a_year_is_found_in_any_date(tmp_path, written):
    (tmp_path / "a.csv").write_text(f"text,Fecha\na,{written}")
    reader = Reader({"group": "Década"})
    assert [groups.written_group(reader, row) for row in reader.rows(tmp_path / "a.csv")] == [
        "1980s"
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
    assert from_bytes(lines) == [(0, ""), ("2", ""), ("3", "ya  ")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"Hola", "not valid JSON"),
        (b'["a"]', "not a JSON object"),
        (b'{"note": "a"}', 'no "text" field'),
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


def test_archives_are_limited_by_what_they_unpack_to(tmp_path):
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress(b"a" * 600))
    with zipfile.ZipFile(tmp_path / "b.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", "a" * 600)
    assert len(list(Reader(unpacked=1200).rows(tmp_path))) == 2
    for size, name in ((1199, r"b\.zip"), (599, r"a\.txt\.gz")):
        with pytest.raises(InputError, match=f"{name} unpacks to over the limit"):
            list(Reader(unpacked=size).rows(tmp_path))


@pytest.mark.parametrize(
    "name", ["a.xlsx", "a.xls", "a.docx", "a.zip", "a.parquet", "a.csv.gz", "a.zst", "a.txt"]
)
def test_a_damaged_file_gets_a_message(tmp_path, name):
    with pytest.raises(InputError, match=name):
        read(tmp_path / name, b"PK\x03\x04\x00\x01 not whole")


def test_other_files_are_counted_or_refused(tmp_path):
    with pytest.raises(InputError, match=r"a \.png file"):
        read(tmp_path / "photo.png", b"\x89PNG")
    (tmp_path / "a.txt").touch()
    (tmp_path / "sizes.csv").write_text("file,size\na,0")
    reader = Reader()
    assert [row[:2] for row in reader.rows(tmp_path)] == [("a.txt", "")]
    assert "photo.png" in reader.summary() and "sizes.csv" in reader.summary()


@given(
    st.lists(st.text("aé ñ,;\t\"'\n😀", min_size=1).filter(str.strip), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_texts_come_back_from_a_table_and_from_json_lines(texts, separator, encoding):
    # Such a cell cannot be told from two unquoted rows, which scripts write far more often.
    assume(separator != "\t" or not any({"\t", "\n"} <= set(text) for text in texts))
    rows = [(f"n{number}", text) for number, text in enumerate(texts)]
    lines = "\n".join(json.dumps({"id": name, "text": text}) for name, text in rows)
    table = separated([("id", "text"), *rows], separator)
    for name, content in (("a.jsonl", lines), ("a.csv", table)):
        opened = partial(io.BytesIO, content.encode(encoding))
        assert [row[:2] for row in Reader().rows_in(opened, name)] == rows


def test_among_several_uploads_a_table_without_text_is_passed_over():
    files = {"a.txt": b"Hola", "meta.csv": b"edad,n\n31,2\n"}
    reader = Reader()
    rows = reader.rows_in_each([(partial(io.BytesIO, own), name) for name, own in files.items()])
    assert [row.text for row in rows] == ["Hola"] and "meta.csv" in reader.summary()
