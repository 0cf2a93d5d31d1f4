import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from isogloss.text.key_index import KeyIndex

KEYS = st.integers(0, 2**64 - 1)


@given(st.lists(KEYS, unique=True, max_size=200), st.lists(KEYS))
def test_it_agrees_with_a_dictionary(known, others):
    places = {key: place for place, key in enumerate(known)}
    asked = others + known
    found = KeyIndex(np.array(known, np.uint64)).find(np.array(asked, np.uint64))
    assert found.tolist() == [places.get(key, -1) for key in asked]
