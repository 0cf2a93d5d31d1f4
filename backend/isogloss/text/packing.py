"""Models as plain arrays, small enough to ship."""

from collections.abc import Iterable

import numpy as np

_LEVELS = 48


def pack_text(text: str) -> np.ndarray:
    return np.frombuffer(text.encode(), np.uint8)


def unpack_text(array: np.ndarray) -> str:
    return array.tobytes().decode()


def pack_words(words: Iterable[str]) -> np.ndarray:
    """An array of strings would give every word the room of the longest."""
    return pack_text("\n".join(words))


def unpack_words(array: np.ndarray) -> list[str]:
    return unpack_text(array).split("\n") if len(array) else []


def pack_weights(name: str, weights: np.ndarray) -> dict[str, np.ndarray]:
    """A byte a weight, on a square-root scale: common words' small weights add up."""
    largest = np.abs(weights).max(initial=1e-9)
    levels = np.sign(weights) * np.round(np.sqrt(np.abs(weights) / largest) * _LEVELS)
    return {name: levels.astype(np.int8), f"{name}_unit": np.array(largest / _LEVELS**2)}


def unpack_weights(name: str, arrays: dict[str, np.ndarray]) -> np.ndarray:
    weights = arrays[name].astype(np.float32)
    weights *= np.abs(arrays[name])
    weights *= np.float32(arrays[f"{name}_unit"])
    return weights
