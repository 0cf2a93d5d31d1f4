"""What a word's own spelling and frequencies say about its language."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from isogloss.borrowings.frequencies import frequencies
from isogloss.languages import LANGUAGES
from isogloss.text.markup import SOFT_HYPHEN

QUOTES = frozenset("\"'«»“”‘’`´")
LOWER, TITLE, CAPITALS, MIXED, STOP_WORD, QUOTE, COMMA, MARK, NUMBER, HASHTAG = range(10)
CASES = 10
_LONGEST = 40
_PARTS = re.compile(r"[-‐‑&]")


class Clues(NamedTuple):
    """`english`, `spanish` and `other` are frequencies, on Zipf's scale."""

    form: str
    word: str
    case: int
    english: float
    spanish: float
    other: float
    # The same for its last part or its singular, less Spanish's.
    stem_lead: float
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
    listed, parts = frequencies(), _PARTS.split(word)
    english, spanish, other = whole = listed.of(word)
    if len(parts) > 1:
        english, spanish, _ = map(min, zip(*map(listed.of, parts), strict=True))
    stem = parts[-1].removesuffix("s")
    of_stem = whole if stem == word else listed.of(stem)
    stem_lead = of_stem.english - of_stem.spanish
    return Clues(form, word, case, english, spanish, other, stem_lead, listed.spelling(word))


def english_words(sentence: Sequence[str]) -> int:
    """The words of a sentence that has switched to English, and 0 for any other.

    >>> english_words("I love the new look".split()), english_words("Un look in black".split())
    (5, 0)
    """
    words = [own for form in sentence if (own := clues(form.strip())).case <= STOP_WORD]
    leads = [own.english - own.spanish for own in words]
    has_grammar = sum(own.word in frequencies().english_function_words for own in words) >= 2
    is_english = sum(lead > 0.5 for lead in leads) >= 3 * max(sum(lead < -1 for lead in leads), 1)
    return len(words) if has_grammar and is_english else 0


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
