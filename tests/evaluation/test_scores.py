import pytest

from isogloss.evaluation.scores import score, share


def test_scores_by_hand():
    truths, predictions = list("aaab"), ["a", "a", None, "a"]
    assert score(truths, predictions, "accuracy")["score"] == 50
    assert score(truths, predictions, "accuracy")["baseline"] == 75
    # F1 is 2·2 / (3 + 3) for a and 0 for b.
    assert score(truths, predictions, "macro-F1")["score"] == 33.3


def test_the_interval_is_near_the_normal_one():
    found = share([True] * 900 + [False] * 100)
    assert (found["low"], found["high"]) == pytest.approx((88.1, 91.9), abs=0.3)
