from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import isogloss
from isogloss.atlas import models
from isogloss.encoders.attribution import SubwordPath
from isogloss.errors import AtlasError
from isogloss.identify.calibration import KNOT_WORDS, softmax
from isogloss.identify.fusion import Fusion
from isogloss.text.tokens import token_spans

TEXT = "<b>Hoy</b>  tengo un  mensaje, amigo 🙂 en el celular"


def explained(folder, text=TEXT):
    return isogloss.classify(text, model="transformer", explain=True, atlas=folder)


def test_word_scores_add_up_and_fall_on_the_users_own_words(encoder_atlas):
    verdict = explained(encoder_atlas)
    scores = {TEXT[word["start"] : word["end"]]: word["score"] for word in verdict["words"]}
    assert verdict["variety"] == "2000s"
    assert set(sorted(scores, key=scores.get)[-2:]) == {"mensaje", "celular"}
    assert verdict["prior"] + sum(scores.values()) == pytest.approx(verdict["log_odds"], rel=0.06)


def test_steps_are_added_until_the_scores_are_complete(encoder_atlas):
    encoder = models.variety_encoder(isogloss.open_atlas(encoder_atlas), "es")
    text = f"{TEXT}. " * 12
    path, weights = SubwordPath(encoder, text, np.zeros(len(token_spans(text)), bool)), [-1, 1]
    change = np.diff(path.ends @ weights).item()
    assert path.ends[1] == pytest.approx(encoder.logits([text])[0], abs=0.1)
    assert path.scores(np.array(weights), steps=(1, 100)).sum() == pytest.approx(change, rel=0.06)


def test_four_visitors_at_once_get_what_one_gets_alone(encoder_atlas):
    texts = [TEXT, "un telegrama para la señorita", TEXT * 20, "quiero un sombrero"]
    alone = [explained(encoder_atlas, text) for text in texts]
    with ThreadPoolExecutor(4) as visitors:
        together = list(visitors.map(lambda text: explained(encoder_atlas, text), texts))
    for one, other in zip(alone, together, strict=True):
        assert one["probabilities"] == other["probabilities"]
        # The last bit of a float32 product depends on where in memory its rows lie.
        scores = [[word["score"] for word in own["words"]] for own in (one, other)]
        assert scores[0] == pytest.approx(scores[1], abs=1e-5)


def test_an_encoder_cannot_take_probability_from_a_variety_it_never_read():
    fusion, fast = Fusion(*np.ones((2, len(KNOT_WORDS)))), np.log([[0.1, 0.2, 0.7]])
    logits = fusion.logits(fast, np.array([[50.0, 0]]), np.array([9]), np.array([1, 1, 0], bool))
    assert softmax(logits)[0] == pytest.approx([0.3, 0, 0.7], abs=1e-6)


def test_the_transformer_is_evaluated_alone_too(encoder_atlas):
    scores = isogloss.open_atlas(encoder_atlas).table("encoder_scores")
    own = scores.query("task == 'source' and measure == 'accuracy' and split == 'test'")
    assert set(own["model"]) == {"transformer", "encoder alone"} and own["score"].min() > 90


def test_an_atlas_without_one_says_how_to_train_it(decades_atlas):
    with pytest.raises(AtlasError, match="build encoders fusion"):
        explained(decades_atlas)


@pytest.mark.shipped_encoders
def test_the_shipped_models_load_and_judge():
    texts = ["Che, ¿vos tenés guita para el subte?", "Estou a tentar apanhar o autocarro."]
    verdicts = isogloss.classify(texts, model="transformer", explain=True)
    assert [verdict["variety"] for verdict in verdicts] == ["es-AR", "pt-PT"]
    english = "The council will meet again on Monday to discuss the budget for the new school."
    labelled = isogloss.portuguese_labels([texts[1], english])
    assert [found["outcome"] for found in labelled] == ["pt-PT", "en"]
