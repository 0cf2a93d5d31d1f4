import pytest
from tests.pages.driving import charts, opened, ran, shown

from isogloss.atlas import models
from isogloss.encoders.download import unavailable
from isogloss.encoders.settings import SHIPPED
from isogloss.widgets.evaluation import VIEWS
from isogloss.widgets.page import AUDIT, EVALUATION, IDENTIFY, PHRASES


def test_the_transformer_stands_beside_the_fast_model(encoder_atlas, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(encoder_atlas))
    app = opened(IDENTIFY, model="Transformer")
    ran(app.text_area("text").set_value("tengo un mensaje en el celular"))
    assert "The 2000s" in shown(app.subheader)
    assert "The fast model says The 2000s" in shown(app.markdown)


def test_a_failed_download_leaves_the_fast_model_working(monkeypatch):
    def fail(*_):
        raise unavailable(SHIPPED, ConnectionError())

    monkeypatch.setattr(models, "encoder", fail)
    app = opened(IDENTIFY, model="Transformer")
    assert "xlm-roberta-base (1.1 GB)" in shown(app.warning)
    assert "Most likely Argentina" in shown(app.subheader) and charts(app) == 1


def test_the_audit_lists_suspects_and_refuses_an_empty_corpus():
    app = opened(AUDIT)
    assert "3 suspect, of 11 judged" in shown(app.markdown)
    assert "no paragraph" in shown(ran(app.text_area("corpus").set_value("Olá")).error)


@pytest.mark.parametrize("model", ["Fast", "Transformer"])
def test_both_models_have_phrases(model):
    app = opened(PHRASES, model=model, country="Portugal")
    assert f"The {model.lower()} model on" in shown(app.caption)


@pytest.mark.parametrize("name", VIEWS)
def test_every_view_of_the_evaluation_has_rows(name, atlas):
    language = "Spanish" if len(VIEWS[name].rows(atlas, "es")) else "Portuguese"
    app = opened(EVALUATION, view=name, language=language)
    assert VIEWS[name].how_to_read in shown(app.caption) and charts(app)
