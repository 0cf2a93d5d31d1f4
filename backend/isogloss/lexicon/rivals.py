"""Rival words for one thing, and which leads where."""

import re
import unicodedata
from collections.abc import Sequence

import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from isogloss import limits
from isogloss.errors import InputError
from isogloss.lexicon.rates import OBSERVED
from isogloss.text.markup import mended
from isogloss.text.spelling import fold

SUGGESTIONS = 5
CLEAR, TOO_CLOSE = "clear", "too close"
# Keyboards add these to an emoji, and the counts have them apart from it.
_EMOJI_MODIFIERS = re.compile("\ufe0f|(?<=[^\\s,])[\U0001f3fb-\U0001f3ff]")
_UNCOUNTED = {
    r"\s": "Put commas between words, or look a phrase up in Contexts.",
    r"\d": "Numbers are all counted as one, so choose a word without digits.",
    r"\w-\w": "Words are counted apart at hyphens, so choose one part.",
}


def parse_words(typed: str, most: int = limits.RIVAL_WORDS) -> list[str]:
    """
    >>> parse_words(" Elote, choclo;elote ")
    ['elote', 'choclo']
    """
    typed = _EMOJI_MODIFIERS.sub("", unicodedata.normalize("NFC", mended(typed)).lower())
    pieces = re.split(r"[,;/\n]", typed)
    words = list(dict.fromkeys(filter(None, (piece.strip(' \t\r"“”«»*.¿?¡!') for piece in pieces))))
    if not words:
        raise InputError("There is no word to map. Type one, or several with commas between.")
    if len(words) > most:
        raise InputError(f"There are {len(words):,} words, and the limit is {most:,}. Remove some.")
    if max(map(len, words)) > limits.WORD_CHARACTERS:
        raise InputError(
            f"A word has over {limits.WORD_CHARACTERS} characters. To place a whole text, use "
            "Identify a text."
        )
    for pattern, reason in _UNCOUNTED.items():
        if word := next(filter(re.compile(pattern).search, words), None):
            raise InputError(f"There is no count of “{word}”. {reason}")
    return words


def leaders(rates: pd.DataFrame) -> pd.DataFrame:
    """For each group, the commonest word, named only if its interval clears all the others'."""
    ordered = rates.sort_values("rate", ascending=False, kind="stable")
    is_first = ~ordered["group_id"].duplicated()
    best = ordered[is_first].set_index("group_id")
    runner_up = ordered[~is_first].groupby("group_id")["high"].max().reindex(best.index)
    is_clear = (best["status"] == OBSERVED) & (best["low"] > runner_up)
    status = best["status"].replace(OBSERVED, TOO_CLOSE).mask(is_clear, CLEAR)
    found = best.assign(status=status, leader=best["word"].where(is_clear))
    return found[["label", "outline", "status", "leader"]].reset_index()


def suggestions(word: str, candidates: Sequence[str]) -> list[str]:
    """The nearest spellings. Ties go to the earlier candidate, so give the commonest first."""
    edits = 1 if len(word) < 5 else 2
    near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=edits, limit=200)
    near.sort(key=lambda match: (fold(match[0]) != fold(word), match[1], match[2]))
    return [match[0] for match in near if match[0] != word][:SUGGESTIONS]
