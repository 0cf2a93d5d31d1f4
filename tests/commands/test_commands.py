import csv
import io
import json
import subprocess
import sys

import pytest

import isogloss
from isogloss import locations
from isogloss.commands.main import main
from isogloss.languages.portuguese import EXAMPLE_CORPUS

RECORDS = [
    {"id": "=a", "text": "Che, ¿vos tenés guita para el subte?"},
    {"text": ""},
    {"id": 7, "text": "Perdi o autocarro e o comboio."},
]


@pytest.fixture
def run(monkeypatch, capsysbinary):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(argument) for argument in arguments])
        return status, *(stream.decode() for stream in capsysbinary.readouterr())

    return run


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def test_classify_gives_what_the_function_gives_in_order(run):
    status, output, errors = run("classify", "--explain", stdin=lines(RECORDS))
    results = [json.loads(line) for line in output.splitlines()]
    assert (status, errors) == (0, "")
    assert [result.pop("id") for result in results] == ["=a", "2", 7]
    assert results == isogloss.classify([record["text"] for record in RECORDS], explain=True)


def test_csv_opens_safely_in_a_spreadsheet(run):
    _, output, _ = run("classify", "--format", "csv", stdin=lines(RECORDS))
    assert output.startswith("\ufeffid,")
    rows = list(csv.DictReader(io.StringIO(output[1:])))
    assert [(row["id"], row["variety"]) for row in rows] == [
        ("'=a", "es-AR"),
        ("2", ""),
        ("7", "pt-PT"),
    ]
    assert float(rows[2]["pt-PT"]) > 0.5 and rows[2]["es-AR"] == ""


def test_results_before_a_bad_line_are_not_lost(run):
    status, output, errors = run("classify", stdin=lines(RECORDS) + b"{oops\n")
    assert (status, len(output.splitlines())) == (1, 3)
    assert errors.startswith("isogloss: standard input, line 4 is not valid JSON")


@pytest.mark.parametrize("identifier", [10**30, "\ud83d", [1, {"a": 2}]])
def test_any_id_comes_back_as_it_was(run, identifier):
    _, output, _ = run("classify", stdin=lines([{"id": identifier, "text": "hola"}]))
    assert json.loads(output)["id"] == identifier


def test_a_text_file_with_another_atlas(run, decades_atlas, tmp_path):
    (tmp_path / "scene.txt").write_text("un telegrama para la señorita", "utf-8")
    _, output, _ = run("classify", tmp_path / "scene.txt", "--atlas", decades_atlas)
    assert json.loads(output).items() >= {"id": "scene.txt", "variety": "1950s"}.items()


@pytest.mark.parametrize("command", ["classify", "info", "fetch", "serve"])
def test_a_missing_atlas_is_a_message(run, tmp_path, command):
    status, output, errors = run(command, "--atlas", tmp_path / "nowhere")
    assert (status, output) == (1, "")
    assert "There is no atlas at" in errors


def test_info_names_the_tables_and_the_database(run, atlas):
    _, output, _ = run("info")
    assert all(name in output for name in atlas.manifest.artefacts)
    assert str(atlas.database.path) in output and atlas.database.path.exists()


def test_the_shipped_atlas_is_up_to_date_with_its_stages(run, tmp_path, monkeypatch):
    # An empty mirror, so that a stale stage fails here instead of downloading.
    monkeypatch.setenv("ISOGLOSS_MIRROR", str(tmp_path))
    status, _, errors = run("build", "--atlas", tmp_path / "atlas")
    assert status == 0, errors
    others = [line for line in errors.splitlines() if line[0] == "[" and "up to date" not in line]
    assert [line.split("] ")[1] for line in others] == [
        "local_users: skipped: needs tweets with users"
    ]


def test_build_does_not_replace_an_atlas_of_another_corpus(run, decades_atlas):
    status, _, errors = run("build", "--atlas", decades_atlas)
    assert status == 1 and "built from scripts" in errors


@pytest.mark.shipped_encoders
def test_fetch_gets_all_that_the_pages_need(run, mirror):
    status, _, errors = run("fetch")
    assert (status, errors.count("verified"), errors.count("loads over")) == (0, 18, 3)
    assert "words indexed" in errors


def test_the_pages_import_nothing_heavy():
    script = f"""
import sys
from streamlit.testing.v1 import AppTest
app = AppTest.from_file({str(locations.bundle() / "app.py")!r}, default_timeout=60).run()
from isogloss.widgets.page import TITLES
for page in TITLES:
    assert not app.switch_page(page).run().exception
print(sorted({{"torch", "umap", "transformers", "sklearn", "numba"}} & set(sys.modules)))
"""
    found = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert found.stdout.strip() == "[]"


def test_audit_writes_suspects_or_shares(run):
    corpus = lines([{"id": "a", "text": EXAMPLE_CORPUS}])
    status, output, errors = run("audit", "--expect", "pt-BR", stdin=corpus)
    assert (status, len(output.splitlines())) == (0, 3) and "11 judged" in errors
    _, output, _ = run("audit", "--expect", "pt-BR", "--shares", "--format", "csv", stdin=corpus)
    assert output.splitlines()[1].startswith("pt-BR,8,0.727")


def test_style_gives_what_the_function_gives_and_keeps_results_before_a_bad_line(run):
    status, output, _ = run("style", stdin=lines(RECORDS) + b"{oops\n")
    results = [json.loads(line) for line in output.splitlines()]
    assert (status, [result.pop("id") for result in results]) == (1, ["=a", "2", 7])
    assert results == isogloss.measure_style([record["text"] for record in RECORDS])


def test_translate_takes_a_list_of_words(run, tmp_path):
    (tmp_path / "words.txt").write_text("Dog\r\n\r\nxqzt\r\n")
    _, output, _ = run("translate", tmp_path / "words.txt", "--variety", "es_mx")
    dog, unknown = map(json.loads, output.splitlines())
    assert (dog["id"], dog["candidates"][0]["text"]) == ("words.txt:1", "perro")
    assert unknown == {"id": "words.txt:3", "candidates": []}


def test_borrowings_come_in_every_format(run):
    texts = lines([{"id": "a", "text": "Oí un podcast."}, {"id": "b", "text": "@ana Hoy llueve."}])
    first = json.loads(run("borrowings", stdin=texts)[1].splitlines()[0])
    assert first["spans"][0].items() >= {"start": 6, "end": 13, "label": "ENG"}.items()
    rows = run("borrowings", "--format", "csv", stdin=texts)[1].splitlines()
    assert rows[1].startswith("a,6,13,podcast,ENG,") and rows[2] == "b,,,,,,"
    tags = run("borrowings", "--format", "conll", stdin=texts)[1]
    assert tags.startswith("Oí\tO\nun\tO\npodcast\tB-ENG\n.\tO\n\n@ana\tO\nHoy\tO\n")


def test_a_tagger_is_trained_on_conll_and_tags_conll(run, tmp_path):
    corpus, tagger = tmp_path / "own.conll", tmp_path / "own.npz"
    corpus.write_text("Como\tO\nla\tO\npalta\tB-QU\n\nComo\tO\nla\tO\npera\tO\n\n" * 15)
    assert "F1 100.0" in run("train-tagger", corpus, "--out", tagger)[2]
    assert (
        run("borrowings", corpus, "--tagger", tagger, "--format", "conll")[1] == corpus.read_text()
    )
    assert "exists already" in run("train-tagger", corpus, "--out", tagger)[2]
    corpus.write_text("Como\tO\npalta\tQU\n")
    assert "own.conll, line 2" in run("train-tagger", corpus, "--out", tmp_path / "other")[2]


def test_each_line_of_a_plain_file_is_a_message_and_a_cell_is_one(run, tmp_path):
    (tmp_path / "a.txt").write_text("Te amo\nQué bronca\n")
    (tmp_path / "b.csv").write_text('id,texto\nx,"Te amo\nQué bronca"\n')
    _, output, _ = run("emoji", tmp_path, "--variety", "es-AR")
    assert [json.loads(line)["id"] for line in output.splitlines()] == ["a.txt:1", "a.txt:2", "x"]


def test_csv_has_a_row_for_each_candidate(run):
    texts = lines([{"id": "a", "text": "Qué bronca, me robaron"}, {"id": "b", "text": " "}])
    _, output, _ = run("emoji", "--variety", "es-AR", "--format", "csv", stdin=texts)
    *answered, empty = csv.DictReader(io.StringIO(output.removeprefix("\ufeff")))
    best = isogloss.predict_emoji("Qué bronca, me robaron", variety="es-AR")
    assert [(row["id"], int(row["rank"]), row["text"]) for row in answered] == [
        ("a", rank, own["text"]) for rank, own in enumerate(best, 1)
    ]
    assert (empty["id"], empty["text"]) == ("b", "") and "empty" in empty["reason"]
