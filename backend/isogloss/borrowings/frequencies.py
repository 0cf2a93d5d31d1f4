"""How common a word, or a run of letters, is in English, in Spanish and in their neighbours."""

import hashlib
import math
from bisect import bisect_left
from collections import Counter
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from isogloss.caching import Arrays, cached_arrays
from isogloss.text.packing import pack_words, unpack_words
from isogloss.text.spelling import strip_accents

_OTHER_LANGUAGES = ("fr", "it", "de", "pt", "ca")
_SPELLING_WORDS, _FUNCTION_WORDS = 25_000, 70


class Zipfs(NamedTuple):
    """On Zipf's scale, where 3 is one in a million and 0 is unknown."""

    english: float = 0
    spanish: float = 0
    other: float = 0


class Frequencies:
    def __init__(self, arrays: Arrays) -> None:
        self._keys, self._zipfs = arrays["keys"].data, arrays["zipfs"]
        runs = unpack_words(arrays["runs"])
        self._ratios = dict(zip(runs, arrays["ratios"].tolist(), strict=True))
        # Spanish borrows nouns, and hardly ever these.
        self.english_function_words = frozenset(unpack_words(arrays["function_words"]))

    def of(self, word: str) -> Zipfs:
        place = bisect_left(self._keys, key := _key(word), hi=len(self._keys) - 1)
        return Zipfs(*self._zipfs[place].tolist()) if self._keys[place] == key else Zipfs()

    def spelling(self, word: str) -> float:
        """How much likelier its letters are in English than in Spanish, in log-odds a letter."""
        runs = _telling_runs(word)
        return sum([self._ratios.get(run, 0) for run in runs]) / max(len(runs), 1)


@cache
def frequencies() -> Frequencies:
    return Frequencies(cached_arrays("wordfreq", _arrays))


def letter_runs(word: str, length: int) -> list[str]:
    """
    >>> letter_runs("app", 3)
    ['<ap', 'app', 'pp>']
    """
    padded = f"<{word}>"
    return [padded[start : start + length] for start in range(len(padded) - length + 1)]


def _telling_runs(word: str) -> list[str]:
    return letter_runs(word, 3) + letter_runs(word, 4)


def _key(word: str) -> int:
    digest = hashlib.blake2b(word.encode(errors="surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest)


def _arrays() -> Arrays:
    english, spanish = (_listed(language, "large") for language in ("en", "es"))
    columns = [(0, english), (1, spanish), *((2, _listed(o, "small")) for o in _OTHER_LANGUAGES)]
    listed_keys = [np.fromiter(map(_key, listed), np.uint64) for _, listed in columns]
    keys, places = np.unique(np.concatenate(listed_keys), return_inverse=True)
    zipfs = np.zeros((len(keys), len(Zipfs._fields)))
    each_list = np.split(places, np.cumsum(list(map(len, listed_keys)))[:-1])
    for rows, (column, listed) in zip(each_list, columns, strict=True):
        zipfs[rows, column] = np.maximum(zipfs[rows, column], list(listed.values()))
    ratios = _letter_ratios(english, spanish)
    commonest = islice(english.items(), _FUNCTION_WORDS)
    return {
        "keys": keys,
        "zipfs": zipfs,
        "runs": pack_words(ratios),
        "ratios": np.array(list(ratios.values())),
        "function_words": pack_words(w for w, zipf in commonest if zipf > spanish.get(w, 0) + 1),
    }


def _listed(language: str, size: str) -> dict[str, float]:
    """The commonest first."""
    import wordfreq

    found: dict[str, float] = {}
    for centibels, words in enumerate(wordfreq.get_frequency_list(language, size)):
        found |= dict.fromkeys(words, math.log10(wordfreq.cB_to_freq(-centibels)) + 9)
    return found


def _letter_ratios(english: dict[str, float], spanish: dict[str, float]) -> dict[str, float]:
    """From each language's common words, less those that it owes to the other."""
    counts = []
    for own, other in ((english, spanish), (spanish, english)):
        words = [word for word in islice(own, _SPELLING_WORDS) if own[word] > other.get(word, 0)]
        # Spanish is often typed without accents.
        spellings = {*words, *map(strip_accents, words)}
        counts.append(Counter(run for word in spellings for run in _telling_runs(word)))
    in_english, in_spanish = counts
    balance = in_english.total() / in_spanish.total()
    return {
        run: math.log((in_english[run] + 1) / (in_spanish[run] * balance + 1))
        for run in in_english.keys() | in_spanish.keys()
    }
