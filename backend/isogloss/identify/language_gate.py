"""Deciding whether a text is in one of the atlas's languages.

Word frequencies settle nearly every text at once, and know slang and missing accents. The doubtful
few also go to py3langid, which knows far more languages but is a hundred times slower.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse

from isogloss.caching import Arrays, cached_arrays
from isogloss.identify.vocabulary import Vocabulary
from isogloss.text.packing import pack_text, unpack_text
from isogloss.text.tokens import Tokens, tokenise

# In log-odds, for the best of our languages against the best other.
CERTAIN_MARGIN = 2.5
BENEFIT_OF_DOUBT = 1.0
# Divided by the number of words: a name or a hashtag alone is no sign of another language.
BENEFIT_OF_BREVITY = 5.0
LETTER_MODEL_WEIGHT = 0.25
# Slang, names and borrowings make a short text lean to another language by less than this.
_CLEAR_LEAD = 6
UNLISTED = "und"
NO_WORDS = "The text is empty or has no words. Give at least a sentence."
STEPS_PER_NAT = 4
_SAMPLED_WORDS, _OPENING_CHARACTERS = 200, 100_000
_GOLDEN_RATIO = (1 + 5**0.5) / 2
# With fewer, letters mislead too often to overrule words that lean our way.
_LETTER_MODEL_WORDS = 5
_LETTER_MODEL_PARTS = ("weights", "priors", "languages", "moves", "rows", "outputs")
_letter_model_lock = threading.Lock()


@dataclass(frozen=True)
class LanguageGate:
    """The first `ours` of `languages` are the atlas's. `steps` is words by languages: how far
    each is below the likeliest, in log-probability. Its last row is for an unknown word."""

    languages: tuple[str, ...]
    ours: int
    vocabulary: Vocabulary
    steps: np.ndarray

    def word_scores(self, tokens: Tokens) -> np.ndarray:
        """Texts by languages, from words spread evenly through each text."""
        totals = tokens.word_totals
        taken = np.minimum(totals, _SAMPLED_WORDS)
        bounds = np.concatenate([[0], np.cumsum(taken)])
        keys = tokens.keys[tokens.is_word]
        if len(keys) > bounds[-1]:
            step = np.arange(bounds[-1]) - bounds[:-1].repeat(taken)
            firsts = (np.cumsum(totals) - totals).repeat(taken)
            # At even steps, a repetitive text would give the same word every time.
            jittered = (step + step * _GOLDEN_RATIO % 1) * (totals / np.maximum(taken, 1)).repeat(
                taken
            )
            keys = keys[firsts + jittered.astype(int)]
        rows = self.vocabulary.word_ids(keys)
        rows[rows < 0] = len(self.steps) - 1
        uses = sparse.csr_array(
            (np.ones(len(rows), np.float32), rows, bounds), (len(bounds) - 1, len(self.steps))
        )
        return uses @ self.steps / -STEPS_PER_NAT

    def identify(self, tokens: Tokens) -> list[str | None]:
        """Each text's language code, or None if it has no words."""
        scores = self.word_scores(tokens)
        margins = scores[:, : self.ours].max(axis=1) - scores[:, self.ours :].max(axis=1)
        margins += BENEFIT_OF_BREVITY / np.maximum(tokens.word_totals, 1)
        margins[~tokens.is_mostly_latin()] = -np.inf
        found = np.array(self.languages, object)[scores[:, : self.ours].argmax(axis=1)]
        has_words = tokens.word_totals > 0
        found[~has_words] = None
        needed = np.where(tokens.word_totals < _LETTER_MODEL_WORDS, 0, CERTAIN_MARGIN)
        doubtful = np.flatnonzero(has_words & (margins < needed))
        for index, words in zip(doubtful, _opening_words(tokens, doubtful), strict=True):
            letter_margin, other = self._letter_margin(words)
            if margins[index] + LETTER_MODEL_WEIGHT * letter_margin + BENEFIT_OF_DOUBT < 0:
                by_words = self.languages[self.ours + scores[index, self.ours :].argmax()]
                found[index] = other if letter_margin < 0 or by_words == UNLISTED else by_words
        return found.tolist()

    def could_be(self, tokens: Tokens, language: str) -> np.ndarray:
        """For texts that are expected to be in it, and need only not be clearly in another."""
        scores = self.word_scores(tokens)
        is_close = scores.max(axis=1) - scores[:, self.languages.index(language)] < _CLEAR_LEAD
        return is_close & tokens.is_mostly_latin()

    def strangers(self, texts: Sequence[str], language: str) -> dict[int, str | None]:
        """By their index, the texts that are clearly not in it, with their own language if any."""
        # The start of a very long text shows its language.
        openings = [text[:_OPENING_CHARACTERS] for text in texts]
        tokens = tokenise(openings)
        (doubted,) = np.nonzero(~self.could_be(tokens, language) | (tokens.word_totals == 0))
        if not len(doubted):
            return {}
        found = self.identify(tokenise([openings[index] for index in doubted]))
        pairs = zip(doubted.tolist(), found, strict=True)
        return {index: own for index, own in pairs if own != language}

    def _letter_margin(self, text: str) -> tuple[float, str]:
        ranking = letter_model().rank(text)
        ours = self.languages[: self.ours]
        own = next(score for language, score in ranking if language in ours)
        other, score = next(entry for entry in ranking if entry[0] not in ours)
        return own - score, other

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {
            "languages": np.array(self.languages),
            "ours": np.array(self.ours),
            "words": pack_text(self.vocabulary.words),
            "steps": self.steps.astype(np.uint8),
        }

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> LanguageGate:
        return cls(
            tuple(arrays["languages"].tolist()),
            int(arrays["ours"]),
            Vocabulary(unpack_text(arrays["words"])),
            np.ascontiguousarray(arrays["steps"], np.float32),
        )


def _opening_words(tokens: Tokens, texts: Sequence[int] | np.ndarray) -> list[str]:
    if len(texts) == 0:
        return []
    starts = tokens.bounds[texts]
    lengths = np.minimum(tokens.bounds[np.add(texts, 1)] - starts, _SAMPLED_WORDS)
    chosen = np.concatenate([np.arange(s, s + n) for s, n in zip(starts, lengths, strict=True)])
    forms = iter(tokens.forms(chosen))
    return [" ".join([next(forms) for _ in range(length)]) for length in lengths.tolist()]


def letter_model() -> Any:
    with _letter_model_lock:
        return _load_letter_model()


@cache
def _load_letter_model() -> Any:
    from py3langid.langid import MODEL_DIR, MODEL_FILE, LanguageIdentifier
    from py3langid.modelio import load_model

    def unpacked() -> Arrays:
        parts = map(np.asarray, load_model(MODEL_DIR / MODEL_FILE))
        return dict(zip(_LETTER_MODEL_PARTS, parts, strict=True))

    # Unpacking its file would double the time of a command on one doubtful sentence.
    arrays = cached_arrays("py3langid", unpacked)
    weights, priors, languages, moves, rows, outputs = map(arrays.__getitem__, _LETTER_MODEL_PARTS)
    return LanguageIdentifier(
        weights, priors, languages.tolist(), moves.data, outputs.tolist(), tk_row=rows.tolist()
    )
