import numpy as np
import pandas as pd
import pytest
from benchmarks.plain_vecmap import plainly_learnt

import isogloss
from isogloss.induction import ranker, scoring, vecmap
from isogloss.induction.translator import Translator
from isogloss.vectors.space import Space


def planted(noise):
    """Spanish is English turned and blurred. A fifth are spelt alike, some wrongly."""
    random = np.random.default_rng(0)
    english = [f"w{number}" for number in range(600)]
    spanish = [f"p{number}" for number in range(600)]
    spanish[:120] = english[:80] + english[80:120][::-1]
    x = random.standard_normal((600, 30), np.float32)
    turn = np.linalg.qr(random.standard_normal((30, 30), np.float32))[0]
    z = x @ turn + noise * random.standard_normal(x.shape, np.float32)
    return Space(english, x), Space(spanish, z)


def accuracy(spaces, **options):
    answers = vecmap.translations(*vecmap.vecmap(*spaces, **options), spaces[0].words)
    return np.mean([answers[a] == b for a, b in zip(spaces[0].words, spaces[1].words, strict=True)])


def test_a_planted_rotation_is_recovered():
    assert accuracy(planted(0.05)) == 1


def test_the_shortlists_change_nothing_that_a_plain_reading_finds():
    spaces = planted(0.8)
    assert 0.5 < accuracy(spaces) == pytest.approx(accuracy(spaces, learn=plainly_learnt), abs=0.01)


def test_csls_passes_over_a_hub():
    angles = np.radians([[0, *[25] * 10], [12, -15, *[180] * 9]])
    sources, targets = np.stack([np.cos(angles), np.sin(angles)], axis=-1).astype("f")
    rows, scores = vecmap.csls(sources[:1], sources, targets)
    assert (rows[0, 0], rows[0, scores.argmax()]) == (0, 1)


def test_outcomes_by_hand():
    pairs = (
        "AR bus colectivo,MX bus camión,AR corn choclo,AR pea arveja,AR pen lapicera,AR pen birome"
    )
    table = pd.DataFrame(
        map(str.split, pairs.split(",")), columns=["dictionary", "english", "spanish"]
    )
    space = Space(["colectivo", "camión", "choclo", "birome", "maíz"], np.eye(5))
    answers = {"bus": "camión", "corn": "maíz", "pea": "maíz", "pen": "birome"}
    assert scoring.outcomes(answers, space, table)["outcome"].tolist() == [
        "another country's", "miss", "not covered", "hit", "hit",
    ]  # fmt: skip
    assert scoring.sizes(table)["fertility"].tolist() == [1.25, 1]


def test_no_tested_word_stays_in_the_general_dictionary():
    general = pd.DataFrame({"english": [f"w{n}" for n in range(7000)], "spanish": "x"})
    seed, test = scoring.general_split(general, ["w1", "w5001"])
    assert (len(seed), len(test)) == (5499, 1499)
    assert not {"w1", "w5001"} & {*seed["english"], *test["english"]}


def test_a_countrys_frequencies_reorder_the_candidates():
    counts = pd.DataFrame({"word": ["elote", "choclo"], "group_id": ["MX", "AR"], "count": 96})
    samples = pd.DataFrame({"group_id": ["MX", "AR"], "tokens": 1000, "cutoff": 0})
    lifts = ranker.lifts(
        [(counts, samples, ["elote", "choclo"])], ["MX", "AR", "GQ"], np.array([0.5, 0.5, 0])
    )
    assert np.exp(lifts[0]) == pytest.approx([97 / 49, np.exp(-3), 1])
    translator = Translator(
        ["corn"],
        ["elote", "choclo"],
        ["MX", "AR", "GQ"],
        np.array([[0, 1]]),
        np.array([[0, -1]]),
        lifts,
    )
    translator = Translator.from_arrays(translator.to_arrays())
    assert [translator.translate(" Corn\n", v)[0]["text"] for v in ("MX", "AR", "GQ")] == [
        "elote",
        "choclo",
        "elote",
    ]


def test_translate_knows_common_words_and_no_others():
    dog, unknown = isogloss.translate(["dog", "xqzt"], variety="México")
    assert (dog[0]["text"], len(dog), unknown) == ("perro", 10, [])
    with pytest.raises(isogloss.IsoglossError, match="Choose from es-"):
        isogloss.translate("dog", variety="pt-BR")
