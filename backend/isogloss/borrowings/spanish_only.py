"""Tagging texts as users bring them, of which some are not Spanish."""

from collections.abc import Iterable, Iterator
from typing import Any

from isogloss.borrowings.tagger import Tagger
from isogloss.identify.language_gate import NO_WORDS, LanguageGate
from isogloss.languages import language_name
from isogloss.text.batches import batches


def results(tagger: Tagger, gate: LanguageGate, texts: Iterable[str]) -> Iterator[dict[str, Any]]:
    """Each text's spans or, if it is declined, none and a reason."""
    tagger = tagger.for_one_run()
    for batch in batches(texts, len):
        declined = gate.strangers(batch, "es")
        found = tagger.spans(text for index, text in enumerate(batch) if index not in declined)
        for index in range(len(batch)):
            if index in declined:
                yield {"spans": [], "reason": _reason(declined[index])}
            else:
                yield {"spans": next(found)}


def _reason(language: str | None) -> str:
    if language is None:
        return NO_WORDS
    name = language_name(language)
    return f"The text seems to be in {name}. Borrowings are found only in Spanish."
