"""The functions that notebooks import and commands call."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, overload

from isogloss import limits
from isogloss.atlas.folder import open_atlas
from isogloss.atlas.models import fast_classifier
from isogloss.errors import InputError
from isogloss.identify.verdicts import Verdict

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["classify", "classify_batches", "open_atlas", "word_rates"]

Folder = str | Path | None
Tags = str | Iterable[str] | None


@overload
def classify(  # type: ignore[overload-overlap]
    texts: str, *, only: Tags = None, explain: bool = False, atlas: Folder = None
) -> Verdict: ...
@overload
def classify(
    texts: Iterable[str], *, only: Tags = None, explain: bool = False, atlas: Folder = None
) -> list[Verdict]: ...
def classify(
    texts: str | Iterable[str], *, only: Tags = None, explain: bool = False, atlas: Folder = None
) -> Verdict | list[Verdict]:
    """The variety of a text, or of each of many, as `isogloss classify` writes it less the id.

    `only` restricts the choice to some varieties; `explain` adds each word's score.

    >>> classify("Perdi o autocarro e o comboio.")["variety"]
    'pt-PT'
    """
    if isinstance(texts, str):
        return classify([texts], only=only, explain=explain, atlas=atlas)[0]
    # Looping over a mapping or a frame would classify the names of its columns.
    if not isinstance(texts, Iterable) or isinstance(texts, Mapping) or hasattr(texts, "columns"):
        raise InputError(
            f"classify takes a string or a list or column of them, not a {type(texts).__name__}."
        )
    found = classify_batches(_checked(texts), only=only, explain=explain, atlas=atlas)
    return [verdict for batch in found for verdict in batch]


def classify_batches(
    texts: Iterable[str], *, only: Tags, explain: bool, atlas: Folder
) -> Iterator[list[Verdict]]:
    classifier = fast_classifier(open_atlas(atlas))
    if only is not None:
        only = classifier.resolve(only.split(",") if isinstance(only, str) else only)
        if not only:
            raise InputError("`only` is empty. Name some varieties, or leave it out.")
    return classifier.stream(texts, only=only, explained=explain)


def _checked(texts: Iterable[str]) -> Iterator[str]:
    for number, text in enumerate(texts, 1):
        if not isinstance(text, str):
            raise InputError(
                f"Text {number} is {text!r:.40}, not a string. Drop or fill missing values first."
            )
        if len(text) > limits.TEXT_CHARACTERS:
            raise limits.too_long(f"Text {number}", text)
        yield text


def word_rates(
    words: str | Iterable[str], *, source: str | None = None, atlas: Folder = None
) -> "pd.DataFrame":
    """Each word's rate per million in each group, with a 95% interval, as the word map shows it.

    `source` defaults to the largest in the words' language. A word that it lacks has no rows.

    >>> rates = word_rates("elote")
    >>> rates.loc[rates["rate"].idxmax(), "group_id"]
    'es-MX'
    """
    from isogloss.atlas import words as word_queries
    from isogloss.lexicon.rivals import parse_words

    asked = parse_words(words if isinstance(words, str) else ",".join(_checked(words)))
    opened = open_atlas(atlas)
    return word_queries.rates(opened, source or word_queries.best_collection(opened, asked), asked)
