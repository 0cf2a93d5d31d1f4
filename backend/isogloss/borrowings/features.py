"""The CRF's features. Those of a spelling are found once, however often it is met."""

import re
from bisect import bisect

import numpy as np

from isogloss.borrowings import clues as known
from isogloss.borrowings.clues import CASES, Clues
from isogloss.borrowings.frequencies import letter_runs
from isogloss.borrowings.words import Words

OFFSETS = (-2, -1, 1, 2)
_LEAD_EDGES = (-1, -0.3, 0.2, 0.6, 1.1, 1.7)
_SPELLING_EDGES = (-1, -0.4, 0, 0.4, 0.9, 1.5)
# Native, doubtful, foreign and clearly English, in each case. The last class is a sentence's edge.
GRADES = 4
_CLASSES = GRADES * CASES + 1
_EDGE = _CLASSES - 1
_CONTEXTS = 7
CONTEXT_FEATURES = _CONTEXTS * _CLASSES**2
_QUOTED_WORDS = 4
_RUN = re.compile(r"(.)\1{2,}")


def word_class(own: Clues) -> int:
    if own.english or own.spanish:
        lead = own.english - own.spanish
        grade = bisect((-0.2, 0.4, 1.0), lead if own.spanish else min(lead, own.spelling + 0.5))
    else:
        grade = bisect((-0.2, 0.2, 1.0), own.spelling)
    return own.case * GRADES + (grade if own.case <= known.STOP_WORD else 0)


def window_features(own: Clues) -> list[str]:
    """What a word tells of those up to two places from it."""
    shape = "".join(
        "X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else c for c in own.form
    )
    shape = _RUN.sub(r"\1\1", shape)
    return [f"word {own.word}", f"shape {shape}", f"case {own.case}", f"class {word_class(own)}"]


def own_features(own: Clues) -> list[str]:
    features = ["bias", *window_features(own), f"end {own.word[-3:]}"]
    if own.case >= known.STOP_WORD:
        return features
    lead = bisect(_LEAD_EDGES, own.english - own.spanish) if own.english or own.spanish else "none"
    spelling = bisect(_SPELLING_EDGES, own.spelling)
    elsewhere = bisect((-0.5, 0.3, 1), own.other - max(own.english, own.spanish))
    graded = [
        f"lead {lead}",
        f"spelling {spelling}",
        f"lead {lead} spelling {spelling}",
        f"english {own.english:.0f} spanish {own.spanish:.0f}",
        f"lead {lead} length {min(len(own.word), 5)}",
        f"lead {lead} stem {bisect(_LEAD_EDGES, own.stem_lead)}",
        f"lead {lead} other {own.other > 0} {elsewhere}",
    ]
    crossed = [f"{feature} case {own.case}" for feature in graded]
    return [*features, *graded, *crossed, *letter_runs(own.word, 3)]


def context_features(words: Words, classes: np.ndarray) -> np.ndarray:
    """Words by a few numbers under CONTEXT_FEATURES: a word's class, crossed with its setting."""
    near = {
        offset: words.shifted(classes, offset, _EDGE)
        for offset in range(-_QUOTED_WORDS, _QUOTED_WORDS + 1)
    }
    cases = {offset: own // GRADES for offset, own in near.items()}
    is_foreign = {offset: (own % GRADES >= 2) for offset, own in near.items()}
    reach = range(1, _QUOTED_WORDS + 1)
    to_quote = [
        np.select([cases[side * step] == known.QUOTE for step in reach], reach) for side in (-1, 1)
    ]
    foreign_run, capitals = (
        [np.cumprod([marks[side * step] for step in reach], axis=0).sum(axis=0) for side in (-1, 1)]
        for marks in (is_foreign, {offset: own == known.TITLE for offset, own in cases.items()})
    )
    sentences = words.sentence_index
    share = np.bincount(sentences, is_foreign[0]) / (np.diff(words.bounds) + 3)
    after_quote = np.where(cases[-1] == known.QUOTE, cases[-2], CASES + 1)
    settings = [
        near[-1],
        near[1],
        to_quote[0] * 5 + to_quote[1],
        foreign_run[0] * 5 + foreign_run[1],
        capitals[0] * 5 + capitals[1],
        np.digitize(share, (0.08, 0.16, 0.3, 0.5))[sentences],
        after_quote * 3 + (cases[1] == known.TITLE) + 2 * (cases[1] == known.QUOTE),
    ]
    columns = [(index * _CLASSES + own) * _CLASSES + classes for index, own in enumerate(settings)]
    return np.stack(columns, axis=1)
