"""`isogloss build` on a user's texts and vectors, and every page on what comes of it."""

import random

import numpy as np
import pandas as pd
import pytest
from tests.conftest import SHARED_WORDS
from tests.pages.driving import charts, opened, shown

import isogloss
from isogloss.atlas import translations, vectors
from isogloss.commands.main import main
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.download import source_files
from isogloss.sources.texts import activ_es
from isogloss.widgets import page as pages

LOCAL = {"México": "chamba", "es_ar": "laburo", "ES": "curro"}


def build(capsys, *arguments):
    status = main(["build", *map(str, arguments)])
    return status, capsys.readouterr().err


def every_page_opens(folder, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(folder))
    apps = {script: opened(script) for script in pages.TITLES}
    assert {script: shown(app.error) for script, app in apps.items() if app.error} == {}
    return apps


@pytest.mark.parametrize(("by", "group"), [("country", "es-AR"), ("decade", "1990s")])
def test_activ_es_from_a_spreadsheet(by, group, mirror, tmp_path, capsys, monkeypatch):
    films = [d for d in activ_es(source_files(SOURCES["activ-es"])) if d.year >= 1980]
    rows = [(d.text[3000:4500], d.group, d.year) for d in films]
    pd.DataFrame(rows, columns=["text", "country", "year"]).to_csv(tmp_path / "films.csv")
    status, report = build(
        capsys, "--corpus", tmp_path / "films.csv", "--group-column", by, "--atlas", tmp_path / "a"
    )
    assert (
        status == 0 and "A first build takes" in report and "vectors need 100,000 words" in report
    )
    assert group in isogloss.classify("Vos no sabés nada.", atlas=tmp_path / "a")["probabilities"]
    assert len(isogloss.concordance("señor", atlas=tmp_path / "a"))
    assert charts(every_page_opens(tmp_path / "a", monkeypatch)[pages.VARIETIES]) == 1
    assert charts(opened(pages.VARIETIES, view="MDS")) == 1
    assert charts(opened(pages.AREAS, view="Agreement")) == 1
    with pytest.raises(isogloss.IsoglossError, match=r"build emoji_model --corpus PATH --atlas "):
        isogloss.predict_emoji("Hola", variety=group, atlas=tmp_path / "a")


def test_tweets_with_users_are_cleaned_and_accounted_for(tmp_path, capsys, monkeypatch):
    draw = random.Random(0)
    rows = [
        (
            " ".join(draw.choices(SHARED_WORDS.split(), k=12)) + f" {word} mañana",
            f"{word}{user}",
            country,
        )
        for country, word in LOCAL.items()
        for user in range(15)
        for _ in range(4)
    ]
    rows += [(f"RT {rows[0][0]}", "chamba0", "ES"), ("hoy no", "curro0", "ES")]
    pd.DataFrame(rows, columns=["Tuit", "Usuario", "País"]).to_csv(tmp_path / "t.csv", sep=";")
    _, report = build(capsys, "--corpus", tmp_path / "t.csv", "--atlas", tmp_path / "a")
    assert "1 retweet(s) and check-in(s), 1 short tweet(s)" in report
    ratios = isogloss.open_atlas(tmp_path / "a").table("local_users").set_index("group_id")
    assert ratios["local_ratio"].to_dict() == {"es-AR": 1, "es-ES": round(61 / 62, 4), "es-MX": 1}
    assert isogloss.word_rates("manana", atlas=tmp_path / "a")["count"].tolist() == [60] * 3
    assert isogloss.word_rates("mañana", atlas=tmp_path / "a")["count"].tolist() == [60] * 3
    assert isogloss.classify("hoy tengo laburo", atlas=tmp_path / "a")["variety"] == "es-AR"
    every_page_opens(tmp_path / "a", monkeypatch)
    assert "give --corpus again" in build(capsys, "--atlas", tmp_path / "a")[1]


def test_a_few_texts_in_folders_build_what_they_can(tmp_path, capsys, monkeypatch):
    for city in ("Lima", "Granada", "Quito"):
        (tmp_path / "texts" / city).mkdir(parents=True)
        (tmp_path / "texts" / city / "a.txt").write_text(f"Hoy llueve mucho en {city}.")
    status, report = build(capsys, "--corpus", tmp_path / "texts", "--atlas", tmp_path / "a")
    assert (
        status == 0
        and "of Granada, Lima, Quito" in report
        and "fast_model: skipped: needs, in Spanish" in report
    )
    assert "was built without" in shown(
        every_page_opens(tmp_path / "a", monkeypatch)[pages.IDENTIFY].info
    )
    assert "--atlas DIR" in build(capsys, "--corpus", tmp_path / "texts")[1]


def test_a_users_vectors_give_every_view(atlas, mirror, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("isogloss.induction.vecmap.PATIENCE", 2)
    for name in ("es-AR", "es-ES", "es-MX", "en"):
        space = vectors.whole_space(atlas, name, 4000)
        table = pd.DataFrame(np.round(space.matrix[:, :40], 3), space.words)
        table.to_csv(tmp_path / f"{name}.vec", sep=" ", header=False)
    status, report = build(capsys, "--vectors", tmp_path, "--atlas", tmp_path / "a")
    assert status == 0 and "fast_model: up to date" in report
    own = isogloss.open_atlas(tmp_path / "a")
    assert len(translations.accuracies(own, "VecMap")) == 3 * 21
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(own.folder))
    assert "mx.vec" in shown(opened(pages.EMBEDDINGS, word="casa").caption).lower()
    assert charts(opened(pages.EMBEDDINGS, view="Meanings that differ")) == 1
    assert charts(opened(pages.VARIETIES, source="Meanings in given vectors")) == 1
    assert charts(opened(pages.INDUCTION, beside="VecMap")) == 3
    assert "needs 8 known words" in shown(opened(pages.BIAS).warning)
