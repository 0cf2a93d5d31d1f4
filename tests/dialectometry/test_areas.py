import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score

from isogloss.atlas import distances
from isogloss.dialectometry import areas, comparisons


def on_a_line(*places):
    names = list("abcdefgh"[: len(places)])
    return pd.DataFrame(np.abs(np.subtract.outer(places, places)), names, names, float)


def test_a_tree_its_support_and_its_cuts():
    line, other = on_a_line(0, 1, 10, 12), on_a_line(0, 1, 3, 12)
    turns = iter([line, other] * areas.RESAMPLES)
    nodes = areas.tree(line, lambda _: next(turns).to_numpy())
    assert nodes[["members", "height", "support"]][4:].to_numpy().tolist() == [
        [["a", "b"], 1, 1],
        [["c", "d"], 2, 0.5],
        [["a", "b", "c", "d"], 10.5, 1],
    ]
    assert areas.cut(nodes, 3)["members"].tolist() == [["a", "b"], ["c"], ["d"]]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2)), min_size=4, max_size=12))
def test_the_rand_index_is_scikit_learns(pairs):
    first, second = map(pd.Series, zip(*[*pairs, (8, 8)], strict=True))
    assert areas.adjusted_rand(first, second) == pytest.approx(adjusted_rand_score(first, second))


def test_mantels_p_is_the_share_of_orders_that_do_as_well():
    line = on_a_line(0, 1, 3, 7)
    pairs, correlation, p = areas.mantel(line, on_a_line(0, 1, 3, 7, 20) ** 2)
    assert (len(pairs), correlation) == (6, pytest.approx(1))
    assert p == pytest.approx(1 / 24, abs=0.015)


def test_a_small_corpus_does_not_pass_for_a_distant_dialect():
    random, words = np.random.default_rng(0), "abcdefghij"
    words = [a + b for a in words for b in words]
    rates = 1 / np.arange(1, 101)
    corpora = {"large": 1e6 * rates, "twin": 1e6 * rates, "small": 300 * rates}
    corpora["other"] = 1e6 * rates * random.lognormal(0, 1, 100)
    counts = pd.concat(
        pd.DataFrame({"word": words, "group_id": name, "count": random.poisson(own)})
        for name, own in corpora.items()
    )
    found = comparisons.equal_samples(counts, set())
    floors = found.distances["large"] / (found.noise + found.noise["large"])
    assert floors[["twin", "small"]].tolist() == pytest.approx([1, 1], abs=0.25)
    assert floors["other"] > 2


def test_the_surveys_distance_skips_unanswered_concepts():
    index = pd.MultiIndex.from_tuples(
        list(zip("1123", "xyzw", strict=True)), names=["concept", "form"]
    )
    forms = pd.DataFrame({"a": [1, 1, 1, 1], "b": [1, 0, 1, 0]}, index, dtype=bool)
    assert comparisons.survey_distances(forms).distances.loc["a", "b"] == (0.5 + 0) / 2


def test_one_members_word_does_not_define_an_area():
    rates = pd.DataFrame([[1, 1, 0], [9, 0, 0]], ["shared", "local"], list("abc")) * 1e-4
    assert comparisons.defining_words(rates, ["a", "b"]).idxmax() == "shared"


def test_the_river_plate_is_close_in_the_survey_and_in_equal_samples(atlas):
    for recipe in ("survey", "tweets, equal samples"):
        assert distances.matrix(atlas, recipe)["es-UY"].nsmallest(2).index[1] == "es-AR"
