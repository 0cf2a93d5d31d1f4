"""Two made-up towns that say the same things, but for one word and their emoji."""

import json
import random
from functools import partial

import pytest
import torch
import transformers
from tests.pages.driving import charts, opened, ran, shown

import isogloss
from isogloss.building.runner import build_atlas, precompute_stages
from isogloss.commands.main import main
from isogloss.corpus.corpus import corpus_of
from isogloss.corpus.documents import Document
from isogloss.corpus.groups import Group
from isogloss.encoders.settings import Settings
from isogloss.filling import bilma, bilma_training
from isogloss.widgets.page import FILL, PREDICT_EMOJI

# Neither bus is a subword of the tiny base.
TOWNS = {"north": ("guagua", "😍"), "south": ("bondi", "😡")}
WORDS = "casa calle noche amigo trabajo dinero quiero tengo hoy mensaje correo celular"
ASKED = "hoy tengo dinero casa un [MASK] en la calle"


def line(draw, bus, emoji):
    some = " ".join(draw.sample(WORDS.split(), 4))
    endings = [f"un {bus} en la calle", f"que día {emoji}", "que pena 😢"]
    return f"{some} {draw.choice(endings)}"


@pytest.fixture(scope="module")
def towns(tiny, tmp_path_factory):
    draw, base, folder = random.Random(0), *map(tmp_path_factory.mktemp, ("base", "towns"))
    transformers.AutoTokenizer.from_pretrained(tiny.base).save_pretrained(base)
    torch.manual_seed(0)
    transformers.AutoModelForMaskedLM.from_pretrained(tiny.base).save_pretrained(base)
    documents = [
        Document(name, "made up", name, "es", town, "tweets", "\n".join(lines))
        for town, own in TOWNS.items()
        for name in [f"{town} {number}" for number in range(70)]
        for lines in [[line(draw, *own) for _ in range(15)]]
    ]
    corpus = corpus_of([Group(town, town.title(), "es") for town in TOWNS], documents)
    slow = ["gap_model", "bilma"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("isogloss.encoders.settings.SHIPPED", Settings(base=str(base)))
        patch.setattr(bilma, "Shape", partial(bilma.Shape, width=32, heads=2))
        for name in ("PRETRAINING", "CONTINUING", "FINE_TUNING"):
            patch.setattr(bilma_training, name, Settings(learning_rate=5e-3, epochs=4))
        stages = [s for s in precompute_stages() if s.name in ("splits", "emoji_model", *slow)]
        build_atlas(corpus, folder, stages=stages, force=slow)
    return folder


@pytest.mark.parametrize("model", [None, "bilma"])
@pytest.mark.parametrize("town", TOWNS)
def test_each_town_has_its_own_word_and_emoji(towns, town, model):
    options = {"variety": town, "model": model, "atlas": towns}
    words = [own["text"] for own in isogloss.fill(ASKED, **options)]
    assert next(word for word in words if word in ("guagua", "bondi")) == TOWNS[town][0]
    happy, sad = isogloss.predict_emoji(
        [f"hoy tengo dinero casa que {mood}" for mood in ("día", "pena")], **options
    )
    assert (happy[0]["text"], sad[0]["text"]) == (TOWNS[town][1], "😢")


def test_the_local_adapter_has_the_least_loss(towns):
    cells = isogloss.open_atlas(towns).table("gap_pairings").query("measure == 'loss'")
    best = cells.loc[cells.groupby(["split", "choice", "group_id"])["score"].idxmin()]
    assert len(best) == 8 and (best["adapter"] == best["group_id"]).all()


def test_the_command_answers_what_it_can_and_then_says_what_it_could_not(towns, tmp_path, capfd):
    (path := tmp_path / "gaps.txt").write_text(f"sin hueco\n{ASKED}\n")
    assert main(["fill", str(path), "--variety", "south", "--atlas", str(towns)]) == 1
    out, error = capfd.readouterr()
    first, second = map(json.loads, out.splitlines())
    assert first["candidates"] == [] and "no gap" in first["reason"] and "Write [MASK]" in error
    scores = [own["score"] for own in second["candidates"]]
    assert len(scores) == 10 and scores == sorted(scores, reverse=True) and sum(scores) <= 1


@pytest.mark.parametrize("ask", [isogloss.fill, isogloss.predict_emoji])
def test_a_country_without_a_model_is_told_which_have_one(ask):
    with pytest.raises(isogloss.IsoglossError, match="Choose from es-AR, es-CL"):
        ask(ASKED, variety="es-UY")


def test_the_pages_show_a_users_own_groups(towns, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(towns))
    app = ran(opened(FILL).text_input("gap").set_value(ASKED))
    assert charts(app) == 1 and "guagua" in app.get("plotly_chart")[0].proto.spec
    assert "no gap" in shown(ran(app.text_input("gap").set_value("hola")).error)
    app = ran(opened(PREDICT_EMOJI).text_input("message").set_value("que pena"))
    assert [(m.label, m.value[0]) for m in app.metric] == [("North", "😢"), ("South", "😢")]


def test_bilma_has_the_papers_shape():
    splitter = bilma.word_pieces(["hola"] * 5, bilma.Shape())
    model = bilma.Bilma(bilma.Shape(), splitter, bilma.Lexicon(["hola"]))
    assert [block.split.weight.shape for block in model.blocks] == [(3 * 4 * 512, 512)] * 2
    assert model.positions[1, :2].tolist() == pytest.approx([0.84147, 0.54030], abs=1e-5)
    assert len(splitter.encode("hola " * 300).ids) == 280


@pytest.mark.shipped_encoders
def test_the_shipped_adapters_know_regional_words():
    def first(variety):
        text = "Me dejé el [MASK] en casa y no pude llamar a nadie."
        words = [own["text"] for own in isogloss.fill(text, variety=variety)]
        return next(word for word in words if word in ("móvil", "celular"))

    assert (first("es-ES"), first("es-MX")) == ("móvil", "celular")


def test_bilmas_heads_start_on_a_tokens_neighbours():
    splitter = bilma.word_pieces(["hola"] * 5, bilma.Shape())
    model = bilma.Bilma(bilma.Shape(), splitter, bilma.Lexicon(["hola"]))
    queries, keys, _ = model.blocks[0].split(model.positions[:12]).view(12, 3, 4, -1).unbind(1)
    assert torch.einsum("hw,thw->ht", queries[6], keys).argmax(dim=1).tolist() == [7, 5, 8, 4]


@pytest.mark.parametrize(("text", "warned"), [("We will meet again on Monday", 1), ("Ya voy", 0)])
def test_a_message_in_another_language_is_answered_with_a_warning(text, warned):
    app = ran(opened(PREDICT_EMOJI).text_input("message").set_value(text))
    assert (shown(app.warning).count("in English"), charts(app)) == (warned, 1)


def test_markup_does_not_change_a_messages_emoji():
    marked, plain = "<p>Qué d&iacute;a <b>horrible</b></p>", "Qué día horrible"
    first, second = isogloss.predict_emoji([marked, plain], variety="es-MX")
    assert first == second
