import math
import unicodedata
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from isogloss import measure_style
from isogloss.style import graph, samples
from isogloss.style.measures import MEASURES, syllables

# 11 words and 4 other tokens, in 60 characters. Without stop words the graph is the triangle
# gato-come-pescado, with gato-come twice, and the link pescado-amarillo.
TEXT = "El gato come pescado amarillo. ¿Come el gato 2 pescado? Y no"
BY_HAND = {
    "sentences": 3,
    "tokens": 11,
    "digits": 100 * 1 / 60,
    "uppercase": 100 * 3 / 60,
    "punctuation": 100 * 3 / 60,
    "function_words": 100 * 4 / 15,
    "sentence_length": 11 / 3,
    "word_length": 45 / 11,
    "syllables": 22 / 11,
    "short_words": 100 * 4 / 11,
    "long_words": 100 * 3 / 11,
    "type_token_ratio": 100 * 7 / 11,
    "hapax_legomena": 100 * 3 / 11,
    "dislegomena": 100 * 4 / 11,
    "entropy": 8 / 11 * math.log2(11 / 2) + 3 / 11 * math.log2(11),
    "yule_k": 1e4 * (4 * 4 + 3 - 11) / 11**2,
    "fernandez_huerta": 206.84 - 60 * 2 - 1.02 * 11 / 3,
    "szigriszt_pazos": 206.835 - 62.3 * 2 - 11 / 3,
    "clustering": (1 + 1 + 1 / 3 + 0) / 4,
}


@pytest.mark.parametrize("name", BY_HAND)
def test_each_measure_by_hand(name):
    assert measure_style(TEXT)[name] == pytest.approx(BY_HAND[name], abs=1e-5)


@pytest.mark.parametrize(
    ("text", "energy"),
    [("gato perro", 1), ("gato perro ratón", 2 / 3), ("gato perro ratón gato", 2 / 3)],
    ids=["link: 0, 2", "path: 0, 1, 2", "triangle: 0, 1.5, 1.5"],
)
def test_energy_by_hand(text, energy):
    assert measure_style(text, language="es")["laplacian_energy"] == pytest.approx(energy, abs=1e-5)


def test_stop_words_can_stay_in_the_graph():
    assert measure_style("gato de perro", language="es")["laplacian_energy"] == 1
    kept = measure_style("gato de perro", language="es", graph_stop_words=True)
    assert kept["laplacian_energy"] == pytest.approx(2 / 3, abs=1e-5)


def test_what_cannot_be_measured_is_null():
    empty, word, english = measure_style(["", "Hola", "The bus is late again this morning."])
    assert {name for name in MEASURES if empty[name] is not None} == {"sentences", "tokens"}
    assert {name for name in MEASURES if word[name] is None} == {
        "yule_k",
        "laplacian_energy",
        "clustering",
    }
    assert (english["language"], english["syllables"], english["tokens"]) == ("en", None, 7)


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("El Sr. J. Pérez pagó 3.5 pesos. Se fue.", 2),
        ("¿Vienes? preguntó. ¡Sí! Ya voy... o no", 3),
        ("una línea\notra línea", 2),
        ("una frase que\nsigue.\n\nOtra", 2),
        ("«Vete.» Y se fue.Luego volvió", 3),
    ],
)
def test_sentences(text, sentences):
    assert measure_style(text, language="es")["sentences"] == sentences


def test_a_text_measures_the_same_however_it_is_saved_or_batched():
    text = "Él salió ayer.\nVolvió   mañana, <b>cansado</b>."
    saved = "\ufeff" + unicodedata.normalize("NFD", text).replace("\n", "\r\n\r\n") + "\r\n"
    assert measure_style([TEXT, saved, ""])[1] == measure_style(text)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "a-gua ai-re ciu-dad cui-da-do buey a-ve-ri-guáis muy hoy cons-truí Pa-ra-guay"),
        ("es", "dí-a i-de-a pa-ís ba-úl le-er po-e-ta chi-i-ta o-í-a cons-truí-a a-é-re-o"),
        ("es", "que-so gui-ta-rra pin-güi-no bú-ho a-ho-ra ahu-mar prohi-bir pro-hí-be"),
        ("es", "chi-hua-hua ca-ca-hue-te ma-yo re-yes y ya a-yu-da hue-vo"),
        ("pt", "pão mãe li-ções pai céu ou-ro mui-to viu á-gua qua-se quei-jo sa-guão"),
        ("pt", "di-a ru-a sa-ú-de sa-ir ra-i-nha a-in-da ju-iz ca-iu vo-o i-dei-a bair-ro"),
    ],
    ids=["diphthongs", "hiatus", "silent letters", "h and y", "ditongos", "hiatos"],
)
def test_syllables(language, words):
    found = {word: syllables(word.replace("-", "").lower(), language) for word in words.split()}
    assert found == {word: word.count("-") + 1 for word in found}


def zipfian_graph(seed, words):
    tokens = np.random.default_rng(seed).zipf(1.15, words) % 5000
    links = np.array([tokens[:-1], tokens[1:]])
    nodes, ends = np.unique(links[:, np.diff(tokens) != 0], return_inverse=True)
    return graph.adjacency(*ends, len(nodes))


@pytest.mark.parametrize(("seed", "words"), [(0, 500), (1, 900), (2, 1500), (3, 2500)])
def test_estimated_energy_is_within_its_stated_error(seed, words):
    matrix = graph.normalised(zipfian_graph(seed, words))
    exact = np.abs(np.linalg.eigvalsh(matrix.toarray())).mean()
    assert matrix.shape[0] > graph.EXACT_NODES
    assert graph.energy(matrix) == pytest.approx(exact, abs=0.005)


def test_clustering_counts_every_triangle():
    links = zipfian_graph(0, 300)
    is_linked = links.toarray() > 0
    pairs = [
        [is_linked[pair] for pair in combinations(np.flatnonzero(row), 2)] for row in is_linked
    ]
    assert graph.local_clustering(links) == pytest.approx([np.mean(own or 0) for own in pairs])


def test_hedges_g_by_hand():
    a, b = pd.DataFrame({"entropy": [2.0, 3, 4]}), pd.DataFrame({"entropy": [1.0, 2, 3]})
    (row,) = samples.effect_sizes(a, b).itertuples()
    assert (row.value, row.high) == pytest.approx(
        (0.8, 0.8 + 1.96 * (6 / 9 + 0.64 / 12) ** 0.5), abs=1e-3
    )


def test_a_long_text_is_placed_at_the_samples_length():
    assert samples.placed(f"{TEXT}. " * 50, "es", 40)["tokens"] == 40
    assert samples.placed(TEXT, "es", 40) is None
