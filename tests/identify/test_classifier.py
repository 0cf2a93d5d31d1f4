import math
import unicodedata

import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from isogloss import classify, limits
from isogloss.atlas import words
from isogloss.atlas.models import fast_classifier
from isogloss.errors import InputError
from isogloss.identify.reading import read
from isogloss.languages import LANGUAGES
from isogloss.text.tokens import tokenise

EXAMPLES = LANGUAGES["es"].example_texts | LANGUAGES["pt"].example_texts
PORTENO = EXAMPLES["Running late"]
WORDS = " ".join(LANGUAGES["es"].example_texts.values()).split()


def test_the_examples_are_placed_with_or_without_texts_of_their_country():
    found = [
        v["variety"]
        for k, v in zip(EXAMPLES, classify(EXAMPLES.values()), strict=True)
        if "neutral" not in k
    ]
    assert found == ["es-AR", "es-MX", "es-ES", "es-CR", "es-HN", "pt-PT", "pt-BR"]


def test_all_the_varieties_are_known():
    codes = "ar bo cl co cr cu do ec es gq gt hn mx ni pa pe pr py sv us uy ve"
    probabilities = classify(PORTENO)["probabilities"]
    assert sorted(probabilities) == [f"es-{code.upper()}" for code in codes.split()]
    assert sum(probabilities.values()) == pytest.approx(1, abs=1e-4)
    assert list(probabilities.values()) == sorted(probabilities.values(), reverse=True)


def test_a_neutral_sentence_gets_a_wide_plausible_set():
    verdict = classify(EXAMPLES["A neutral sentence"])
    assert len(verdict["plausible"]) >= 12
    assert max(verdict["probabilities"].values()) < 0.2


def test_only_restricts_and_renormalises():
    everything = classify(PORTENO)["probabilities"]
    pair = classify(PORTENO, only="es_uy, ES-AR")["probabilities"]
    assert list(pair) == ["es-AR", "es-UY"]
    assert pair["es-AR"] == pytest.approx(
        everything["es-AR"] / (everything["es-AR"] + everything["es-UY"]), abs=1e-5
    )
    assert "than the varieties chosen" in classify(PORTENO, only=["pt-BR"])["reason"]
    with pytest.raises(InputError, match=r"no models for 'es-XX'.*es-AR"):
        classify(PORTENO, only="es-XX")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Onte fun á feira coa miña nai e mercamos polbo.", "gl"),
        ("Demà anirem a la platja amb els nens si fa bon temps.", "ca"),
        ("Ieri sera siamo andati a mangiare una pizza con gli amici.", "it"),
        ("The meeting starts at ten and ends before noon.", "en"),
        ("Завтра мы поедем за город с друзьями.", "ru"),
        ("我们明天和朋友一起去看电影。", "zh"),
        ("", None),
        (" 123 😀 https://a.example ", None),
    ],
)
def test_other_languages_and_empty_texts_are_declined(text, language):
    verdict = classify(text)
    assert (verdict["variety"], verdict["language"]) == (None, language)
    assert ("another language" if language else "empty") in verdict["reason"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("wn no cacho na, toy raja jajaja", "es"),
        ("q onda wey no manches xq no viniste", "es"),
        ("mano vc ta doido kkkkk nao acredito nisso", "pt"),
        ("epa isso e bue da fixe meu", "pt"),
    ],
)
def test_slang_without_accents_is_not(text, language):
    verdict = classify(text)
    assert verdict["language"] == language and verdict["variety"]


@given(st.lists(st.sampled_from(WORDS), min_size=12, max_size=400).map(" ".join))
def test_word_scores_and_the_prior_add_up_to_the_final_log_odds(text):
    verdict = classify(text, explain=True)
    assume(verdict["variety"])
    total = verdict["prior"] + sum(word["score"] for word in verdict["words"])
    assert total == pytest.approx(verdict["log_odds"], abs=1e-4)
    probability = verdict["probabilities"][verdict["variety"]]
    assert 1 / (1 + math.exp(-total)) == pytest.approx(probability, abs=1e-4)


@pytest.mark.parametrize("rival", ["es-PY", "es-PE"])
@pytest.mark.parametrize("discount", [False, True])
def test_they_add_up_against_one_rival_and_without_names(atlas, rival, discount):
    classifier = fast_classifier(atlas)
    text = "En Rosario el colectivo tarda, dijo Sofía."
    reading = read(classifier, text, tokenise([text]), "es", words.names(atlas, "es"))
    found, table = reading.evidence(rival=rival, discount_names=discount)
    verdict = reading.verdict(discount_names=discount)
    odds = verdict["probabilities"][verdict["variety"]] / verdict["probabilities"][rival]
    assert found.prior + table["score"].sum() == pytest.approx(math.log(odds), abs=5e-3)
    names = table[table["is_name"]]
    assert names["word"].tolist() == ["rosario", "sofía"]
    assert (names["score"] == 0).all() == discount


def test_offsets_count_characters_of_the_text_as_given():
    text = unicodedata.normalize("NFD", "😀 “Tenés\r\nrazón”, che")
    spans = [text[word["start"] : word["end"]] for word in classify(text, explain=True)["words"]]
    assert unicodedata.normalize("NFC", "|".join(spans)) == "😀|“|Tenés|razón|”|,|che"


def test_a_verdict_does_not_depend_on_its_neighbours_or_its_batch():
    texts = [*EXAMPLES.values(), "", "The meeting starts at ten and ends before noon."]
    assert classify(texts * 1000) == [classify(text) for text in texts] * 1000


@pytest.mark.parametrize("times", [100, 200, 1000])
def test_a_repeated_text_keeps_its_language(times):
    texts = LANGUAGES["es"].example_texts.values()
    assert {v["language"] for v in classify(f"{text} " * times for text in texts)} == {"es"}


@pytest.mark.parametrize("wrong", [None, {"text": "hola"}, pd.DataFrame({"text": ["hola"]})])
def test_what_is_not_a_text_or_a_list_of_them(wrong):
    with pytest.raises(InputError, match="takes a string"):
        classify(wrong)


def test_texts_that_cannot_be_taken():
    with pytest.raises(InputError, match="Text 2 is nan"):
        classify(["hola", float("nan")])
    with pytest.raises(InputError, match="limit is 10,000,000"):
        classify("a" * (limits.TEXT_CHARACTERS + 1))
