"""The neural taggers that can be trained, and the sentences that they learn from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from isogloss.borrowings.clues import LOWER, QUOTE, TITLE, clues
from isogloss.borrowings.features import GRADES, word_class
from isogloss.borrowings.spans import OUTSIDE, Sentence
from isogloss.borrowings.words import tagged_words
from isogloss.encoders.settings import SHIPPED

Forms = tuple[str, ...]
Example = tuple[Forms, tuple[str, ...]]


@dataclass(frozen=True)
class Design:
    """Which embeddings are stacked. `clues` are the fast tagger's frequencies and spelling."""

    encoder: bool = True
    subwords: bool = False
    characters: bool = False
    clues: bool = True
    # Its width each way, or 0 for none.
    lstm: int = 0
    is_frozen: bool = False
    is_bio: bool = True


TUNED = Design()
LANGUAGE_TAGGER = Design(clues=False, is_bio=False)
BILSTM = Design(subwords=True, characters=True, lstm=128, is_frozen=True)
ABLATIONS = {
    "": BILSTM,
    "without clues": replace(BILSTM, clues=False),
    "without characters": replace(BILSTM, characters=False),
    "without subwords": replace(BILSTM, subwords=False),
    "without the encoder": replace(BILSTM, encoder=False),
}
TUNING = replace(SHIPPED, layers=8, part_tokens=512, epochs=3, batch_size=12, validations=3)
BILSTM_TRAINING = replace(TUNING, epochs=6, batch_size=16, learning_rate=3e-3, validations=6)
# For each sentence with a borrowing: so many that look as if they had one, and so many of any.
_LOOKALIKES, _ANY = 0.8, 0.15


def examples(sentences: Sequence[Sentence]) -> list[Example]:
    """Every sentence with a borrowing, and of the rest those that teach most."""
    words, gold = tagged_words(sentences)
    count, owners = len(words.bounds) - 1, words.sentence_index
    has_span = np.bincount(owners, np.not_equal(gold, OUTSIDE), count) > 0
    case, grade = np.divmod(
        np.array([word_class(clues(form)) for form in words.forms])[words.kinds], GRADES
    )
    is_quoted = words.shifted(case, -1, -1) == QUOTE
    looks = grade * np.select([case == LOWER, case == TITLE], [1.0, 0.35]) * (1 + is_quoted)
    random = np.random.default_rng(0)
    likeness = np.maximum.reduceat(looks, words.bounds[:-1]) + random.random(count)
    rest = np.flatnonzero(~has_span)
    rest = rest[np.argsort(-likeness[rest])]
    alike, other = np.split(rest, [int(_LOOKALIKES * has_span.sum())])
    other = random.permutation(other)[: int(_ANY * has_span.sum())]
    return [
        (words.sentence(index), tuple(gold[words.bounds[index] : words.bounds[index + 1]]))
        for index in sorted([*np.flatnonzero(has_span), *alike, *other])
    ]


def language_examples(tweets: Sequence[Sentence]) -> list[Example]:
    """Those with a word that is not Spanish, with their own tag for each token."""
    return [
        (tuple(f" {token}" for token in own.tokens), own.tags)
        for own in tweets
        if {"BOR", "ENG", "OTH"} & set(own.tags)
    ]
