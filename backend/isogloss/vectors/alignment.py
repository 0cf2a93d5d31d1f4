"""Bringing two spaces to the same axes."""

import numpy as np

from isogloss.errors import InputError
from isogloss.vectors.space import Space, unit

ANCHOR_WORDS = 5_000
_SAMPLED_ROWS = 50_000


def normalised(matrix: np.ndarray) -> np.ndarray:
    directions = unit(matrix)
    directions -= directions.mean(axis=0)
    return unit(directions)


def reduced(matrix: np.ndarray, dimensions: int) -> np.ndarray:
    """On the principal axes of its first rows' directions, if it is any wider."""
    if matrix.shape[1] <= dimensions:
        return matrix
    sample = normalised(matrix[:_SAMPLED_ROWS])
    axes = np.linalg.eigh(sample.T @ sample)[1]
    return matrix @ axes[:, ::-1][:, :dimensions]


def rotation(rows: np.ndarray, goals: np.ndarray) -> np.ndarray:
    """The turn that brings the rows nearest their goals (orthogonal Procrustes)."""
    u, _, vt = np.linalg.svd(rows.T @ goals, full_matrices=False)
    return u @ vt


def rotation_between(source: Space, target: Space) -> np.ndarray:
    """Most words mean the same in both, so the commonest that they share anchor it."""
    anchors = [word for word in source.words[: 4 * ANCHOR_WORDS] if word in target][:ANCHOR_WORDS]
    if not anchors:
        raise InputError("Two spaces share no common word. Check that both are of one language.")
    return rotation(source.of(anchors), target.of(anchors))
