import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from isogloss.text.tokens import token_spans, tokenise

AWKWARD = st.text(
    "aÉñ 0@.:/<>=wİß\n\u00ad\u0301\u0338\ufe0f\u200d😀¿\ud83d한\u1112\u1161\u0958\u2adc"
)


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("¿Qué HACÉS, che?", "¿ qué hacés , che ?"),
        ("disse-me 1.500€", "disse - me 0 . 000 €"),
        ("mira https://a.cl/x?y=1 y www.b.mx ya", "mira y ya"),
        ("@ana y amig@s: info@correo.cl", "y amig @ s : info"),
        ('<p class="x">Hola</p> 2 < 3', "hola 0 < 0"),
        ("bien😀❤\ufe0f", "bien 😀 ❤"),
        ("infor\u00admación", "información"),
        ("<style>p {\nx: y}</style>Ma&ntilde;ana&nbsp;s&iacute;<!-- no -->", "mañana sí"),
        ("eh <vacilación/> ya <palabra_cortada/>", "eh ya"),
        ("awww.que lindo", "awww . que lindo"),
        ("", ""),
    ],
)
def test_forms(text, forms):
    assert tokenise([text]).forms() == forms.split()


def test_decomposed_accents_give_the_same_keys_at_their_own_offsets():
    composed = "Tenés razón"
    decomposed = unicodedata.normalize("NFD", composed)
    assert tokenise([decomposed]).keys.tolist() == tokenise([composed]).keys.tolist()
    assert token_spans(decomposed) == [(0, 6), (7, 13)]


def test_words_are_counted_without_numbers_or_punctuation():
    assert tokenise(["Son 25 pesos.", "", "¡Sí!"]).word_totals.tolist() == [2, 0, 1]


@given(AWKWARD | st.text())
def test_every_token_has_a_span_and_spans_do_not_overlap(text):
    spans = token_spans(text)
    assert len(spans) == len(tokenise([text]).keys)
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    assert edges == sorted(edges)


@given(st.lists(AWKWARD, max_size=5))
def test_a_batch_gives_what_its_texts_give_alone(texts):
    batch = tokenise(texts)
    for text, start, end in zip(texts, batch.bounds, batch.bounds[1:], strict=False):
        assert batch.keys[start:end].tolist() == tokenise([text]).keys.tolist()


def test_a_block_does_not_reach_into_the_next_text():
    assert "sí" in tokenise(["<script> sí", "</script>"]).forms()


def test_keys_do_not_depend_on_the_length_of_the_text():
    assert tokenise(["a " * 300_000 + "vos"]).keys[-1] == tokenise(["vos"]).keys[0]
