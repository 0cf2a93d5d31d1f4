import itertools
import unicodedata
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logsumexp

import isogloss
from isogloss.atlas import borrowings
from isogloss.borrowings import chain, designs, trainer
from isogloss.borrowings.spans import Sentence
from isogloss.borrowings.words import words_of

PLACES = ("casa", "mesa", "calle", "noche", "trabajo", "dinero")
SENTENCES = [
    Sentence(("hoy", "quiero", word, "en", "la", place), ("O", "O", tag, "O", "O", "O"))
    for place in PLACES * 4
    for word, tag in (("internet", "B-ENG"), ("sombrero", "O"), ("tranvía", "B-FR"))
]


def texts_of(text, **options):
    spans = isogloss.find_borrowings(text, **options)["spans"]
    assert all(text[span["start"] : span["end"]] == span["text"] for span in spans)
    return [span["text"] for span in spans]


def test_the_chain_agrees_with_listing_every_tagging():
    random = np.random.default_rng(0)
    scores, moves, bounds = (
        random.normal(size=(5, 3)),
        random.normal(size=(3, 3)),
        np.array([0, 2, 5]),
    )
    paths = np.array(list(itertools.product(range(3), repeat=5)))
    totals = scores[range(5), paths].sum(1) + moves[paths[:, [0, 2, 3]], paths[:, [1, 3, 4]]].sum(1)
    chances, expected, log_total = chain.marginals(scores, moves, bounds)
    shares = np.exp(totals - log_total)
    assert log_total == pytest.approx(logsumexp(totals))
    assert chances[3, 1] == pytest.approx(shares[paths[:, 3] == 1].sum())
    is_move = (paths[:, [0, 2, 3]] == 2) & (paths[:, [1, 3, 4]] == 0)
    assert expected[2, 0] == pytest.approx(shares @ is_move.sum(1))
    assert (chain.best_tags(scores, moves, bounds) == paths[totals.argmax()]).all()


@given(st.lists(st.text("ab É\u0301-'#.\n🙂<>&1", max_size=20), max_size=4))
def test_words_lie_in_order_inside_their_own_texts(texts):
    words = words_of(texts)
    places = list(zip(words.owners, words.starts, words.ends, strict=True))
    assert [texts[i][a:b] for i, a, b in places] == [words.forms[kind] for kind in words.kinds]
    assert all((a[0], a[2]) <= b[:2] for a, b in itertools.pairwise(places))


def test_offsets_hold_through_quotes_emoji_accents_and_line_breaks():
    text = (
        "🙂👩🏽‍💻 Oí un «podcast» magnífico.\r\nDespués leí las fake\nnews de <b>la influencer</b>."
    )
    for written in (text, unicodedata.normalize("NFD", text)):
        assert texts_of(written) == ["podcast", "fake\nnews", "influencer"]


def test_a_long_text_is_tagged_to_its_end():
    assert (
        texts_of("Ayer oímos un podcast sobre la vida en el campo. " * 20_000)
        == ["podcast"] * 20_000
    )


def test_english_sentences_names_and_adapted_words_are_no_borrowings():
    text = "Anoche puse un tuit sobre The New York Times, tras oír el podcast. I love the look."
    assert texts_of(text) == ["podcast"]


def test_spans_stop_at_a_handle_and_at_the_end_of_a_short_line():
    assert texts_of("Para la oficina compramos:\nsoftware\nhardware") == ["software", "hardware"]
    assert not any("@" in span for span in texts_of("Me gusta el street @maria style de hoy."))


def test_english_sentences_are_counted_though_they_have_no_spans(atlas):
    texts = ["Hoy llueve. I do not know what you are talking about.", "Un look in black total."]
    assert [english for _, english in borrowings.fast_tagger(atlas).tagged(texts)] == [9, 0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The council will meet again on Monday.", "English"),
        ("Perdi o autocarro e não fui à praia.", "Portuguese"),
        (" ", "empty"),
    ],
)
def test_other_languages_are_declined(text, cause):
    found = isogloss.find_borrowings(text)
    assert found["spans"] == [] and cause in found["reason"]


@pytest.mark.parametrize("model", ["fast", "transformer", "bilstm"])
def test_every_tagger_learns_a_users_own_labels(model, tiny, monkeypatch):
    for name, (design, _) in trainer._DESIGNS.items():
        monkeypatch.setitem(
            trainer._DESIGNS, name, (design, replace(tiny, epochs=8, learning_rate=0.02))
        )
    arrays, validation = trainer.trained(SENTENCES, None, model=model, spaces=[])
    tagger = borrowings.tagger_of(arrays)
    assert tagger.retagged(validation) == list(validation)
    if model != "fast":
        example = designs.examples(validation)[0]
        assert (
            tuple(tagger.network.tags[i] for i in tagger.network([example[0]]).argmax(1))
            == example[1]
        )


@pytest.mark.shipped_encoders
def test_the_shipped_transformer_loads_and_tags():
    assert texts_of("La influencer habló con Brad Pitt.", model="transformer") == ["influencer"]


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_a_headline_has_its_borrowings_and_not_its_names(case):
    text = case("El streaming cambia el marketing, dice Brad Pitt en Hollywood")
    assert texts_of(text) == [case("streaming"), case("marketing")]
