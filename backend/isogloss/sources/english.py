"""The vectors of a spaCy model, read without spaCy."""

import io

import msgpack
import numpy as np
from wordfreq import iter_wordlist

from isogloss.sources.download import Files
from isogloss.vectors.space import Space

_MULTIPLIER, _SHIFT, _MASK = 0xC6A4A7935BD1E995, 47, 2**64 - 1


def english_vectors(files: Files) -> Space:
    """Its lower-case words, in wordfreq's order of frequency."""
    contents = {path.rpartition("/")[2]: content for path, content in files.items()}
    rows = msgpack.unpackb(contents["key2row"], strict_map_key=False)
    found = {word: rows.get(string_key(word)) for word in iter_wordlist("en") if word.isalpha()}
    known = {word: row for word, row in found.items() if row is not None}
    return Space(list(known), np.load(io.BytesIO(contents["vectors"]))[list(known.values())])


def string_key(word: str) -> int:
    """MurmurHash64A with seed 1, by which spaCy knows a word.

    >>> string_key("coffee")
    3197928453018144401
    """
    content = word.encode()
    whole = len(content) // 8 * 8
    key = 1 ^ (len(content) * _MULTIPLIER & _MASK)
    for start in range(0, whole, 8):
        block = int.from_bytes(content[start : start + 8], "little") * _MULTIPLIER & _MASK
        key = (key ^ ((block ^ block >> _SHIFT) * _MULTIPLIER & _MASK)) * _MULTIPLIER & _MASK
    if tail := content[whole:]:
        key = (key ^ int.from_bytes(tail, "little")) * _MULTIPLIER & _MASK
    key = (key ^ key >> _SHIFT) * _MULTIPLIER & _MASK
    return key ^ key >> _SHIFT
