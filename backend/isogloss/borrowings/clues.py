"""What a word's own spelling and frequencies say about its language."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import wordfreq

from isogloss.languages import LANGUAGES
from isogloss.text.markup import SOFT_HYPHEN
from isogloss.text.spelling import strip_accents

QUOTES = frozenset("\"'«»“”‘’`´")
LOWER, TITLE, CAPITALS, MIXED, STOP_WORD, QUOTE, COMMA, MARK, NUMBER, HASHTAG = range(10)
CASES = 10
_OTHER_LANGUAGES = ("fr", "it", "de", "pt", "ca")
_SPELLING_WORDS = 25_000
_LONGEST, _FUNCTION_WORDS = 40, 70
_PARTS = re.compile(r"[-‐‑&]")


class Clues(NamedTuple):
    """Frequencies are on Zipf's scale, where 3 is one in a million and 0 is unknown."""

    form: str
    word: str
    case: int
    english: float
    spanish: float
    other: float
    # The same for its last part or its singular, less Spanish's.
    stem_lead: float
    # How much likelier its letters are in English than in Spanish, in log-odds a letter.
    spelling: float

    @property
    def numbers(self) -> list[float]:
        lead = self.english - self.spanish
        sizes = [self.english / 3, self.spanish / 3, self.other / 3, lead, self.stem_lead]
        return [*sizes, self.spelling, *(float(self.case == case) for case in range(CASES))]


def composed(form: str) -> str:
    return unicodedata.normalize("NFC", form.replace(SOFT_HYPHEN, ""))[:_LONGEST].replace("’", "'")


def clues(form: str) -> Clues:
    form = composed(form)
    word, case = form.lower(), _case(form)
    if case > STOP_WORD:
        return Clues(form, word, case, 0, 0, 0, 0, 0)
    parts = _PARTS.split(word)
    english, spanish = (min(_zipf(part, code) for part in parts) for code in ("en", "es"))
    other = max(_zipf(word, code, "small") for code in _OTHER_LANGUAGES)
    stem = parts[-1].removesuffix("s")
    ratios = _letter_ratios()
    grams = letter_runs(word, 3) + letter_runs(word, 4)
    spelling = sum(ratios.get(gram, 0) for gram in grams) / max(len(grams), 1)
    return Clues(
        form, word, case, english, spanish, other, _zipf(stem, "en") - _zipf(stem, "es"), spelling
    )


def english_words(sentence: Sequence[str]) -> int:
    """The words of a sentence that has switched to English, and 0 for any other.

    >>> english_words("I love the new look".split()), english_words("Un look in black".split())
    (5, 0)
    """
    words = [own for form in sentence if (own := clues(form.strip())).case <= STOP_WORD]
    leads = [own.english - own.spanish for own in words]
    has_grammar = sum(own.word in english_function_words() for own in words) >= 2
    is_english = sum(lead > 0.5 for lead in leads) >= 3 * max(sum(lead < -1 for lead in leads), 1)
    return len(words) if has_grammar and is_english else 0


@cache
def english_function_words() -> frozenset[str]:
    """Spanish borrows nouns, and hardly ever these."""
    commonest = islice(wordfreq.iter_wordlist("en"), _FUNCTION_WORDS)
    return frozenset(word for word in commonest if _zipf(word, "en") > _zipf(word, "es") + 1)


def letter_runs(word: str, length: int) -> list[str]:
    """
    >>> letter_runs("app", 3)
    ['<ap', 'app', 'pp>']
    """
    padded = f"<{word}>"
    return [padded[start : start + length] for start in range(len(padded) - length + 1)]


def _case(form: str) -> int:
    if form in QUOTES:
        return QUOTE
    if form.startswith("#"):
        return HASHTAG
    if not any(map(str.isalpha, form)):
        return NUMBER if form[:1].isdigit() else COMMA if form == "," else MARK
    if form.islower():
        return STOP_WORD if form in LANGUAGES["es"].stop_words else LOWER
    return TITLE if form[1:] == form[1:].lower() else CAPITALS if form.isupper() else MIXED


def _zipf(word: str, language: str, size: str = "large") -> float:
    frequency = wordfreq.get_frequency_dict(language, size).get(word)
    return math.log10(frequency) + 9 if frequency else 0


@cache
def _letter_ratios() -> dict[str, float]:
    """From each language's common words, less those that it owes to the other."""
    counts = []
    for own, other in (("en", "es"), ("es", "en")):
        listed = islice(wordfreq.iter_wordlist(own), _SPELLING_WORDS)
        words = [word for word in listed if _zipf(word, own) > _zipf(word, other)]
        # Spanish is often typed without accents.
        words = list({*words, *map(strip_accents, words)})
        counts.append(Counter(run for w in words for n in (3, 4) for run in letter_runs(w, n)))
    english, spanish = counts
    balance = english.total() / spanish.total()
    return {
        run: math.log((english[run] + 1) / (spanish[run] * balance + 1))
        for run in english.keys() | spanish.keys()
    }
