import numpy as np
import pytest

from isogloss.corpus.documents import Document
from isogloss.vectors import completion, meanings, neighbourhoods, samples, training, weat
from isogloss.vectors.alignment import rotation_between
from isogloss.vectors.search import nearest
from isogloss.vectors.space import Space

WORDS = [f"{a}{b}é" for a in "abcdefghijklmnopqrst" for b in "abcdefghijklmnopqrst"]


def drawn(seed, *shape):
    return np.random.default_rng(seed).standard_normal(shape, np.float32)


def dialect(seed, *, swapped=False):
    """One language on other axes, with some noise. `swapped` trades two words' meanings."""
    matrix = drawn(0, len(WORDS), 16) + 0.05 * drawn(seed, len(WORDS), 16)
    if swapped:
        matrix[[3, 7]] = matrix[[7, 3]]
    return Space(WORDS, matrix @ np.linalg.qr(drawn(seed, 16, 16))[0])


def test_the_search_finds_what_sorting_finds():
    queries, keys = drawn(1, 600, 8), drawn(2, 2500, 8)
    assert (nearest(queries, keys, 5)[0] == np.argsort(-queries @ keys.T)[:, :5]).all()


def test_rounding_keeps_nearly_every_neighbour():
    space = dialect(1)
    loss = neighbourhoods.rounding_loss(space, Space.from_arrays(space.to_arrays()))
    assert 0.9 < loss["neighbours_kept"] < 1 and 0 < loss["cosine_error"] < 0.01


def test_a_word_is_spelt_as_the_space_has_it():
    accented, plain = (Space([word], np.ones((1, 2))) for word in ("camión", "camion"))
    assert (accented.spelt("Camio\u0301n"), plain.spelt("Flor de Lís")) == ("camión", "flor_de_lis")


def test_a_planted_change_of_meaning_is_found_and_explained():
    here, there = [dialect(1), dialect(2)], [dialect(seed, swapped=True) for seed in (3, 4)]
    assert set(meanings.shifts(here, there)["word"][:2]) == {WORDS[3], WORDS[7]}
    turn = rotation_between(here[0], there[0])
    assert next(iter(neighbourhoods.counterparts(here[0], there[0], turn, WORDS[3]))) == WORDS[7]
    kinds = neighbourhoods.neighbour_table({"a": here[0], "b": there[0]}, WORDS[3])["kind"]
    assert (kinds == neighbourhoods.OWN).mean() > 0.5
    same = neighbourhoods.neighbour_table({"a": here[0], "b": there[0]}, WORDS[0])["kind"]
    assert (same == neighbourhoods.SHARED).mean() > 0.9


def test_semantic_affinity_of_three_words_by_hand(monkeypatch):
    monkeypatch.setattr(meanings, "NEIGHBOURS", 1)
    near = [[1, 0], [0.8, 0.6], [-0.6, 0.8]]
    first = Space(list("abc"), np.array(near, "f"))
    # Each has two neighbours at distance 0.2 and one at 1. They share a→b and c→b.
    close, far = 0.5 + 1 / 1.2, 0.5 + 1 / 2
    second = Space(list("abc"), np.array([near[2], near[1], near[0]], "f"))
    found = meanings.Affinity({"x": [first], "y": [second]}).comparison().distances
    assert found.loc["x", "y"] == pytest.approx(1 - 2 * close * far / (2 * close**2 + far**2))


def test_halves_are_equal_and_share_no_author(monkeypatch):
    monkeypatch.setattr(samples, "MINIMUM_HALF_WORDS", 10)
    documents = [
        Document(f"{group}{word}", "s", word, "es", group, "blogs", f"{word}\n" * size)
        for group, size in (("a", 10), ("b", 15), ("c", 1))
        for word in WORDS[:12]
    ]
    ((_, halves),) = samples.equal_halves(documents)
    assert list(halves) == ["a", "b"]
    assert len({len(half) for pair in halves.values() for half in pair}) == 1
    assert not any(set(first) & set(second) for first, second in halves.values())


def test_a_part_starts_from_the_pooled_space_and_keeps_its_own_words(monkeypatch):
    monkeypatch.setitem(training.POOLED_SETTINGS, "bucket", 1000)
    pooled = training.pooled(["gato perro come duerme", "coche calle frena acelera"] * 50)
    own = training.continued(pooled, ["gato perro nuevo"] * 5 + ["coche"])
    assert own.words == ["gato", "perro"]
    assert own.of(["gato"])[0] @ pooled.of(["gato"])[0] > 0.9


def test_the_effect_size_is_that_of_wefe():
    words = [f"w{number}" for number in range(40)]
    space = Space(words, np.sin(np.arange(1, 241) ** 1.5).reshape(40, 6).astype("f"))
    found = weat.weat(space, [words[:10], words[10:20], words[20:30], words[30:]])
    # WEFE 1.0.1: WEAT().run_query(..., return_effect_size=True) on these vectors and lists.
    assert found["effect"] == pytest.approx(-0.021260451254667443, abs=1e-6)
    assert found["low"] < found["effect"] < found["high"] and 0.3 < found["p"] < 0.7


def test_unknown_words_are_counted_and_too_few_give_no_score():
    sides = np.repeat([[1, 0], [0, 1], [1, 0], [0, 1]], 10, axis=0) + 0.01 * drawn(0, 40, 2)
    space, lists = Space(WORDS[:40], sides), [WORDS[n : n + 10] for n in range(0, 40, 10)]
    found = weat.weat(space, [[*lists[0][:9], "nada"], *lists[1:]])
    assert (found["listed"], found["known"], found["targets"]) == (40, 39, 9)
    assert found["effect"] == pytest.approx(2, abs=0.01) and found["p"] < 0.001
    assert np.isnan(weat.weat(space, [lists[0][:7], *lists[1:]])["effect"])


def test_completion_proposes_what_a_list_lacks():
    lists = [["a", "b"], ["a", "b", "c"], ["x", "y"], ["x", "z"]]
    assert completion.proposals(lists, "most popular", 1)[0] == ["x"]
    assert completion.proposals(lists, "like speakers", 1)[0] == ["c"]
    assert set(completion.proposals(lists, "matrix factors")[0]) == set("cxyz")
