"""The graph of adjacent words, and its two measures."""

import numpy as np
from scipy import sparse

# Larger graphs have their energy estimated: its exact value costs the cube of their size.
EXACT_NODES = 200
_PRODUCTS = 30
# Nodes times probes, which sets the estimate's variance.
_PROBE_ENTRIES = 24_000


def adjacency(first: np.ndarray, second: np.ndarray, size: int) -> sparse.csr_array:
    """Undirected, and weighted by count."""
    ends = (np.concatenate([first, second]), np.concatenate([second, first]))
    return sparse.csr_array((np.ones(len(ends[0])), ends), (size, size))


def local_clustering(graph: sparse.csr_array) -> np.ndarray:
    """Each link points to its busier end, so no product grows with the square of a hub's links."""
    degrees = np.diff(graph.indptr)
    rank, links = np.argsort(np.argsort(degrees, kind="stable")), graph.tocoo()
    rises = rank[links.row] < rank[links.col]
    up = sparse.csr_array((np.ones(rises.sum()), (links.row[rises], links.col[rises])), graph.shape)
    ends, middles = (up @ up).multiply(up), (up.T @ up).multiply(up)
    triangles = ends.sum(axis=1) + ends.sum(axis=0) + middles.sum(axis=1)
    return 2 * triangles / np.maximum(degrees * (degrees - 1.0), 1)


def normalised(graph: sparse.csr_array) -> sparse.csr_array:
    """The identity less the normalised Laplacian, so its eigenvalues are 1 − λ."""
    scale = sparse.diags_array(np.maximum(graph.sum(axis=1), 1) ** -0.5)
    return (scale @ graph @ scale).tocsr()


def energy(matrix: sparse.csr_array) -> float:
    """The mean absolute eigenvalue of a normalised graph."""
    if matrix.shape[0] <= EXACT_NODES:
        return float(np.abs(np.linalg.eigvalsh(matrix.toarray())).mean())
    return estimated_energy(matrix)


def estimated_energy(matrix: sparse.csr_array) -> float:
    """Chebyshev's series for |x|, with each term's trace taken from random probes.

    The series has even terms only, T(2k) = 2 T(k)² − 1, and its largest is known exactly.
    """
    size = matrix.shape[0]
    shape = (size, max(_PROBE_ENTRIES // size, 4))
    before = np.random.default_rng(0).integers(0, 2, shape).astype(np.float32) * 2 - 1
    doubled = (2 * matrix).astype(np.float32)
    now, squares = doubled @ before / 2, [(matrix.data**2).sum() / size]
    for _ in range(_PRODUCTS - 1):
        before, now = now, doubled @ now - before
        squares.append(np.vdot(now, now) / now.size)
    k = np.arange(1, _PRODUCTS + 1)
    terms = -((-1.0) ** k) / (4 * k**2 - 1) * (2 * np.array(squares) - 1)
    # Many eigenvalues are exactly 0, where the series is slowest. They leave a constant in the late
    # terms, alternating in sign, and the rest of the series is summed for it.
    late = slice(_PRODUCTS // 2, None)
    zeros = np.mean((-1.0) ** k[late] * (2 * np.array(squares[late]) - 1))
    return float(2 / np.pi + 4 / np.pi * (terms.sum() - zeros / (4 * _PRODUCTS + 2)))
