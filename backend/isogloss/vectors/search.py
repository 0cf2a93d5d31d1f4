"""The nearest words for many words at once."""

import numpy as np
from numba import njit

# A block of products of this size stays in the processor's cache until it is scanned.
_QUERIES, _KEYS = 512, 2048


def nearest(queries: np.ndarray, keys: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each query, the rows of the keys with the largest products, and those, best first."""
    shape = len(queries), min(count, len(keys))
    rows, values = np.zeros(shape, np.int32), np.full(shape, -np.inf, np.float32)
    for start in range(0, len(queries), _QUERIES):
        own = slice(start, start + _QUERIES)
        for first in range(0, len(keys), _KEYS):
            _keep_best(queries[own] @ keys[first : first + _KEYS].T, first, rows[own], values[own])
    return rows, values


@njit(nogil=True)
def _keep_best(products: np.ndarray, first: int, rows: np.ndarray, values: np.ndarray) -> None:
    last = values.shape[1] - 1
    for query in range(len(products)):
        own, best, places = products[query], values[query], rows[query]
        floor = best[last]
        for key in range(len(own)):
            if own[key] > floor:
                place = last
                while place and best[place - 1] < own[key]:
                    best[place], places[place] = best[place - 1], places[place - 1]
                    place -= 1
                best[place], places[place] = own[key], first + key
                floor = best[last]


@njit(fastmath=True, nogil=True)
def listed_products(queries: np.ndarray, keys: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Of each query with the keys that its row of `rows` lists."""
    products = np.empty(rows.shape, np.float32)
    for query in range(len(rows)):
        for column in range(rows.shape[1]):
            total, key = np.float32(0), keys[rows[query, column]]
            for dimension in range(len(key)):
                total += queries[query, dimension] * key[dimension]
            products[query, column] = total
    return products
