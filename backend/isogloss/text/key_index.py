"""Finding token keys among a vocabulary's, three times as fast as a general hash table."""

import numpy as np

_MIXER = np.uint64(0xD6E8FEB86659FD93)


class KeyIndex:
    """Sorted keys, and a table from a key's top bits to where its search starts.

    The keys are hashes already, so nearly every search ends at its first step.
    """

    def __init__(self, keys: np.ndarray) -> None:
        mixed = keys * _MIXER
        order = np.argsort(mixed)
        bits = (4 * len(keys) + 1).bit_length()
        self._shift = np.uint64(64 - bits)
        # The last entry ends every search that runs off the end.
        self._sorted = np.append(mixed[order], ~np.uint64(0))
        self._places = np.append(order, -1).astype(np.int32)
        sizes = np.bincount(self._buckets(mixed), minlength=2**bits).astype(np.int32)
        self._starts = sizes.cumsum(dtype=np.int32) - sizes

    def _buckets(self, mixed: np.ndarray) -> np.ndarray:
        return (mixed >> self._shift).view(np.int64)

    def find(self, keys: np.ndarray) -> np.ndarray:
        """Each key's place among those given at first, or -1."""
        mixed = keys * _MIXER
        at = self._starts.take(self._buckets(mixed)).astype(np.intp)
        found = self._sorted.take(at)
        behind = np.flatnonzero(found < mixed)
        while len(behind):
            at[behind] += 1
            found[behind] = further = self._sorted.take(at[behind])
            behind = behind[further < mixed[behind]]
        return np.where(found == mixed, self._places.take(at), -1)
