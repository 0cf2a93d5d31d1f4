"""Keys for the runs of characters, or of tokens, in many texts at once."""

from collections.abc import Sequence

import numpy as np

from isogloss.text.tokens import pair_keys

_SALT = np.uint64(0x2545F4914F6CDD1D)

# The text that each run is in, and the run's key.
Runs = tuple[np.ndarray, np.ndarray]


def runs(owners: np.ndarray, units: np.ndarray, longest: int) -> list[Runs]:
    """Those of one unit, then of two, and so on. None crosses from one text to the next."""
    keys, found = units, [(owners, units)]
    for step in range(1, longest):
        keys = pair_keys(keys[:-1], units[step:])
        is_inside = owners[step:] == owners[:-step]
        found.append((owners[step:][is_inside], keys[is_inside]))
    return found


def character_runs(texts: Sequence[str], longest: int) -> list[Runs]:
    """A text has a space at each end.

    >>> [owners.tolist() for owners, _ in character_runs(["a", "bc"], 3)[1:]]
    [[0, 0, 1, 1, 1], [0, 1, 1]]
    """
    padded = [f" {text} " for text in texts]
    codes = np.frombuffer("".join(padded).encode("utf-32-le", "surrogatepass"), np.uint32)
    owners = np.repeat(np.arange(len(texts)), list(map(len, padded)))
    return runs(owners, (codes + np.uint64(1)) * _SALT, longest)


def joined(found: Sequence[Runs]) -> Runs:
    return np.concatenate([own[0] for own in found]), np.concatenate([own[1] for own in found])
