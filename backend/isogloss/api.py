"""The functions that notebooks import and commands call."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from isogloss import limits
from isogloss.atlas import models
from isogloss.atlas.folder import open_atlas
from isogloss.atlas.models import FAST
from isogloss.errors import InputError
from isogloss.identify.verdicts import LABEL_THRESHOLD, Verdict
from isogloss.languages.tags import named_group

if TYPE_CHECKING:
    import pandas as pd

    from isogloss.borrowings.tagger import Tagger
    from isogloss.identify.audit import Audit

SIX_LABELS = "six-labels"

Folder = str | Path | None
Candidates = list[dict[str, Any]]
Tags = str | Iterable[str] | None


@overload
def classify(  # type: ignore[overload-overlap]
    texts: str, *, model: str = FAST, only: Tags = None, explain: bool = False, atlas: Folder = None
) -> Verdict: ...
@overload
def classify(
    texts: Iterable[str],
    *,
    model: str = FAST,
    only: Tags = None,
    explain: bool = False,
    atlas: Folder = None,
) -> list[Verdict]: ...
def classify(
    texts: str | Iterable[str],
    *,
    model: str = FAST,
    only: Tags = None,
    explain: bool = False,
    atlas: Folder = None,
) -> Verdict | list[Verdict]:
    """The variety of a text, or of each of many, as `isogloss classify` writes it less the id.

    `model` is fast or transformer. `only` restricts the choice to some varieties.
    `explain` adds each word's score.

    >>> classify("Perdi o autocarro e o comboio.")["variety"]
    'pt-PT'
    """
    if isinstance(texts, str):
        return classify([texts], model=model, only=only, explain=explain, atlas=atlas)[0]
    found = classify_batches(_checked(texts), model=model, only=only, explain=explain, atlas=atlas)
    return [verdict for batch in found for verdict in batch]


def classify_batches(
    texts: Iterable[str], *, model: str, only: Tags, explain: bool, atlas: Folder
) -> Iterator[list[Verdict]]:
    classifier = models.classifier(open_atlas(atlas), model)
    if only is not None:
        only = classifier.resolve(only.split(",") if isinstance(only, str) else only)
        if not only:
            raise InputError("`only` is empty. Name some varieties, or leave it out.")
    return classifier.stream(texts, only=only, explained=explain)


def audit(
    texts: str | Iterable[str],
    *,
    expect: str,
    model: str = FAST,
    sample: int | None = None,
    threshold: float | None = None,
    atlas: Folder = None,
) -> "Audit":
    """The paragraphs that seem not to be of the variety expected. A text's id is its index.

    >>> found = audit("Perdi o autocarro e estou a caminho do comboio.", expect="pt-BR")
    >>> found.suspects["label"].tolist()
    ['pt-PT']
    """
    records = enumerate(_checked([texts] if isinstance(texts, str) else texts))
    return audit_records(
        records, expect=expect, model=model, sample=sample, threshold=threshold, atlas=atlas
    )


def audit_records(
    records: Iterable[tuple[Any, str]],
    *,
    expect: str,
    model: str,
    sample: int | None,
    threshold: float | None,
    atlas: Folder,
    progress: Callable[[Iterable], Iterable] = iter,
) -> "Audit":
    from isogloss.identify import audit as auditing

    opened = open_atlas(atlas)
    (expected,) = models.fast_classifier(opened).resolve([expect])
    if model == SIX_LABELS:
        encoder = models.encoder(opened, models.SIX_LABEL_ENCODER)
        judge = auditing.six_label_judge(
            encoder, expected, LABEL_THRESHOLD if threshold is None else threshold
        )
    elif threshold is None:
        judge = auditing.variety_judge(models.classifier(opened, model), expected)
    else:
        raise InputError(f"Only the {SIX_LABELS} model has a threshold. Choose it, or give none.")
    return auditing.audit(records, lambda texts: iter(progress(judge(texts))), sample=sample)


def portuguese_labels(
    texts: str | Iterable[str], *, threshold: float = LABEL_THRESHOLD, atlas: Folder = None
) -> dict[str, Any] | list[dict[str, Any]]:
    """The six-label model's `outcome` and `probabilities`, for a text or for each of many."""
    from isogloss.identify.six_labels import six_labels

    listed = list(_checked([texts] if isinstance(texts, str) else texts))
    found = six_labels(
        models.encoder(open_atlas(atlas), models.SIX_LABEL_ENCODER), listed, threshold
    )
    return found[0] if isinstance(texts, str) else found


def measure_style(
    texts: str | Iterable[str],
    *,
    language: str | None = None,
    graph_stop_words: bool = False,
    atlas: Folder = None,
) -> dict[str, Any] | list[dict[str, Any]]:
    """The 20 measures of a text, or of each of many, as `isogloss style` writes them less the id.

    >>> measure_style("El gato duerme. El perro no.")["sentence_length"]
    3.0
    """
    listed = _checked([texts] if isinstance(texts, str) else texts)
    found = style_rows(listed, language=language, graph_stop_words=graph_stop_words, atlas=atlas)
    return next(found) if isinstance(texts, str) else list(found)


def style_rows(
    texts: Iterable[str], *, language: str | None, graph_stop_words: bool, atlas: Folder
) -> Iterator[dict[str, Any]]:
    from isogloss.languages import LANGUAGES
    from isogloss.style.profiles import profiles

    if language is not None and language not in LANGUAGES:
        raise InputError(f"There is no language {language!r}. Choose {' or '.join(LANGUAGES)}.")
    gate = models.language_gate(open_atlas(atlas))
    return profiles(texts, gate, language=language, graph_stop_words=graph_stop_words)


def concordance(
    query: str, *, varieties: Tags = None, lines: int = 1000, atlas: Folder = None
) -> "pd.DataFrame":
    """A word's or phrase's uses in context, or a sample of `lines` of them.

    The first call downloads and indexes the atlas's texts.
    """
    from isogloss.atlas import contexts
    from isogloss.contexts.concordance import search

    opened = open_atlas(atlas)
    if lines < 1:
        raise InputError(f"`lines` is {lines}. Ask for at least one.")
    named = varieties.split(",") if isinstance(varieties, str) else varieties
    classifier = models.fast_classifier(opened)
    tags = classifier.varieties if named is None else classifier.resolve(named)
    index = contexts.open_index(opened)
    return search(index, query, index.documents["group_id"].isin(tags).to_numpy()).lines(lines)


def translate(
    words: str | Iterable[str], *, variety: str, atlas: Folder = None
) -> Candidates | list[Candidates]:
    """A variety's ten best words for an English word, or for each of many. An unknown one has none.

    >>> translate("fridge", variety="es-AR")[0]["text"]
    'heladera'
    """
    found = translations(_checked([words] if isinstance(words, str) else words), variety, atlas)
    return next(found) if isinstance(words, str) else list(found)


def translations(
    words: Iterable[str], variety: str, atlas: Folder
) -> Iterator[list[dict[str, Any]]]:
    translator = models.translator(open_atlas(atlas))
    tag = named_group(variety, translator.varieties, "translations")
    return (translator.translate(word, tag) for word in words)


def fill(
    texts: str | Iterable[str], *, variety: str, model: str | None = None, atlas: Folder = None
) -> Candidates | list[Candidates]:
    """A variety's ten likeliest words for the [MASK] in a text, or in each of many.

    The first call downloads a base model. `model="bilma"` is for an atlas that has trained one.
    """
    from isogloss.atlas.answers import fillings

    return _candidates(fillings, texts, variety, model, atlas)


def predict_emoji(
    texts: str | Iterable[str], *, variety: str, model: str | None = None, atlas: Folder = None
) -> Candidates | list[Candidates]:
    """A variety's ten likeliest emoji for a message, or for each of many.

    >>> predict_emoji("Qué bronca, me robaron otra vez", variety="es-AR")[0]["text"]
    '😡'
    """
    from isogloss.atlas.answers import emoji

    return _candidates(emoji, texts, variety, model, atlas)


def _candidates(
    answers: Callable[..., Iterator[dict[str, Any]]],
    texts: str | Iterable[str],
    variety: str,
    model: str | None,
    atlas: Folder,
) -> Candidates | list[Candidates]:
    found, listed = [], _checked([texts] if isinstance(texts, str) else texts)
    for number, result in enumerate(answers(open_atlas(atlas), listed, variety, model), 1):
        if "reason" in result:
            raise InputError(f"Text {number}: " * (not isinstance(texts, str)) + result["reason"])
        found.append(result["candidates"])
    return found[0] if isinstance(texts, str) else found


def find_borrowings(
    texts: str | Iterable[str], *, model: str = FAST, tagger: Folder = None, atlas: Folder = None
) -> dict[str, Any] | list[dict[str, Any]]:
    """The borrowings in a Spanish text, or in each of many, as `isogloss borrowings` writes them
    less the id. `tagger` is a file from `isogloss train-tagger`.

    >>> [span["text"] for span in find_borrowings("Escuché un podcast nuevo.")["spans"]]
    ['podcast']
    """
    listed = _checked([texts] if isinstance(texts, str) else texts)
    found = borrowing_results(listed, model=model, tagger=tagger, atlas=atlas)
    return next(found) if isinstance(texts, str) else list(found)


def borrowing_results(
    texts: Iterable[str], *, model: str, tagger: Folder, atlas: Folder
) -> Iterator[dict[str, Any]]:
    from isogloss.borrowings.spanish_only import results

    chosen = chosen_tagger(model=model, tagger=tagger, atlas=atlas)
    return results(chosen, models.language_gate(open_atlas(atlas)), texts)


def chosen_tagger(*, model: str, tagger: Folder, atlas: Folder) -> "Tagger":
    from isogloss.atlas import borrowings

    return (
        borrowings.tagger_in(Path(tagger))
        if tagger
        else borrowings.tagger(open_atlas(atlas), model)
    )


def _checked(texts: Iterable[str]) -> Iterator[str]:
    # Looping over a mapping or a frame would read the names of its columns.
    if not isinstance(texts, Iterable) or isinstance(texts, Mapping) or hasattr(texts, "columns"):
        raise InputError(
            f"Isogloss takes a string or a list or column of them, not a {type(texts).__name__}."
        )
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

    typed = words if isinstance(words, str) else ",".join(_checked(words))
    asked, opened = parse_words(typed, limits.RATE_WORDS), open_atlas(atlas)
    return word_queries.rates(opened, source or word_queries.best_collection(opened, asked), asked)
