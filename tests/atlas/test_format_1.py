"""format-1/ must open in every later Isogloss, so never rebuild it.

It was built from conftest's made-up decades, with their own words in place of wordfreq's lists.
"""

from pathlib import Path

import pytest
from tests.pages.driving import charts, opened, ran, shown

import isogloss
from isogloss.commands.main import main
from isogloss.widgets.page import IDENTIFY, TITLES, WORDS

FOLDER = Path(__file__).with_name("format-1")


def test_every_table_and_model_opens(capsys):
    atlas = isogloss.open_atlas(FOLDER)
    for name, artefact in atlas.manifest.artefacts.items():
        if artefact.kind == "model":
            assert "words" in atlas.model(name)
        else:
            rows = artefact.samples["rows"]
            assert len(atlas.table(name)) == len(atlas.query(f'FROM "{name}"')) == rows
    assert main(["info", "--atlas", str(FOLDER)]) == 0
    assert "fast_model_es" in capsys.readouterr().out


def test_it_classifies_and_counts():
    texts = ["la señorita quiere un telegrama", "tengo un mensaje", "the council will meet again"]
    verdicts = isogloss.classify(texts, atlas=FOLDER, explain=True)
    assert [verdict["variety"] for verdict in verdicts] == ["1950s", "2000s", None]
    assert isogloss.word_rates("tranvía", atlas=FOLDER)["status"].tolist() == ["observed", "zero"]


def test_a_text_is_identified_and_a_word_mapped(monkeypatch):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(FOLDER))
    app = ran(opened(IDENTIFY).text_area("text").set_value("tengo un mensaje en el celular"))
    assert "The 2000s" in shown(app.subheader)
    assert charts(opened(WORDS, words="tranvía")) == 1


@pytest.mark.parametrize("script", TITLES)
def test_every_page_opens_or_says_what_it_lacks(script, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(FOLDER))
    assert not opened(script).error
