import numpy as np
import pytest

from isogloss.identify.calibration import mass_before, reranked, softmax
from isogloss.identify.vocabulary import Vocabulary
from isogloss.text.packing import pack_weights, unpack_weights
from isogloss.text.tokens import tokenise


def test_reranking_cannot_take_probability_from_a_variety_without_text():
    first, second = np.log([[0.1, 0.3, 0.6]]), np.log([[300, 100]])
    probabilities = softmax(reranked(first, second, np.array([True, True, False])))
    assert probabilities[0] == pytest.approx([0.3, 0.1, 0.6])


def test_mass_before_the_truth():
    assert mass_before(np.array([[0.5, 0.2, 0.3]] * 2), np.array([0, 1])).tolist() == [0, 0.8]


def test_a_feature_counts_once_and_pairs_do_not_cross_texts():
    vocabulary = Vocabulary("a\nb", np.array([[0, 1]]))
    presence = vocabulary.presence(tokenise(["a b a b x a", "b", ""]))
    assert presence.toarray().tolist() == [[1, 1, 1], [0, 1, 0], [0, 0, 0]]


def test_packing_keeps_small_weights_finely():
    weights = np.array([[-8.0, 0.02, 0.0, 3.0]])
    restored = unpack_weights("w", pack_weights("w", weights))
    assert restored[0, :3] == pytest.approx([-8, 0.02, 0], abs=0.01)
    assert restored[0, 3] == pytest.approx(3, rel=0.04)
