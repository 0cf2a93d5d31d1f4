"""Tagging texts as users bring them, of which some are not Spanish."""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import Any

from isogloss.borrowings.tagger import Tagger
from isogloss.identify.language_gate import NO_WORDS, LanguageGate
from isogloss.languages import language_name
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise


def results(tagger: Tagger, gate: LanguageGate, texts: Iterable[str]) -> Iterator[dict[str, Any]]:
    """Each text's spans or, if it is declined, none and a reason."""
    tagger = tagger.for_one_run()
    for batch in batches(texts, len):
        reasons = _reasons(gate, batch)
        found = tagger.spans(compress(batch, [not reason for reason in reasons]))
        for reason in reasons:
            yield {"spans": [], "reason": reason} if reason else {"spans": next(found)}


def _reasons(gate: LanguageGate, texts: list[str]) -> list[str | None]:
    # The start of a very long text shows its language.
    tokens = tokenise([text[:100_000] for text in texts])
    reasons: list[str | None] = []
    for language, is_close in zip(gate.identify(tokens), gate.could_be(tokens, "es"), strict=True):
        if language is None:
            reasons.append(NO_WORDS)
        elif language == "es" or is_close:
            reasons.append(None)
        else:
            name = language_name(language)
            reasons.append(f"The text seems to be in {name}. Borrowings are found only in Spanish.")
    return reasons
