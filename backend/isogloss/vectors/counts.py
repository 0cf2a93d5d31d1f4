"""Vectors from counts of words' company. On little text they add to what fastText learns."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from isogloss.vectors.alignment import normalised
from isogloss.vectors.space import Space

_CONTEXT_WORDS, _FUNCTION_WORDS = 15_000, 60
_TOPIC_DIMENSIONS, _GRAMMAR_DIMENSIONS, _GRAMMAR_WEIGHT = 200, 100, 0.7


def with_count_vectors(space: Space, lines: Sequence[str]) -> Space:
    """Each word's vector, beside one for the content words near it and one for its exact places."""
    rows = (space.rows.get(word, -1) for line in lines for word in line.split())
    text = np.fromiter(rows, np.int32)
    text, content = text[text >= 0], text[text >= _FUNCTION_WORDS]

    def counts(words: np.ndarray, offset: int) -> sparse.csr_array:
        company = np.roll(words, offset)
        is_kept = company < _CONTEXT_WORDS
        ones, pairs = np.ones(is_kept.sum(), np.float32), (words[is_kept], company[is_kept])
        return sparse.csr_array((ones, pairs), (len(space), _CONTEXT_WORDS))

    topic = sum(counts(content, offset) for offset in (-3, -2, -1, 1, 2, 3))
    grammar = sparse.hstack([counts(text, offset) for offset in (-2, -1, 1, 2)])
    blocks = [
        normalised(space.matrix),
        _factored(topic, _TOPIC_DIMENSIONS),
        _GRAMMAR_WEIGHT * _factored(grammar, _GRAMMAR_DIMENSIONS),
    ]
    return Space(space.words, np.hstack(blocks).astype(np.float32))


def _factored(counts: sparse.csr_array, dimensions: int) -> np.ndarray:
    """Positive pointwise mutual information, smoothed as by Levy, Goldberg and Dagan (2015)."""
    cells = counts.tocoo()
    words, company = cells.sum(axis=1), cells.sum(axis=0) ** 0.75
    ratios = cells.data * company.sum() / words[cells.row] / company[cells.col]
    information = sparse.csr_array((np.log(ratios).clip(0), cells.coords), cells.shape)
    information.eliminate_zeros()
    u, s, _ = randomized_svd(information, dimensions, n_iter=3, random_state=0)
    return normalised(u * np.sqrt(s))
