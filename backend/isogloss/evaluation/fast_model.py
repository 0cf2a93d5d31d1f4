"""The fast model on held-out documents."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.evaluation.scores import score, share
from isogloss.identify.classifier import Classifier
from isogloss.identify.verdicts import Verdict
from isogloss.text.spelling import strip_accents
from isogloss.training.excerpts import WHOLE, excerpts

LENGTHS = (20, 200, 2000)
# HispaBlogs' published benchmark leaves Panama out.
_OUTSIDE_BENCHMARK = ("hispablogs", "es-PA")
# Shorter lines, such as "No." or a lone name, are in no language in particular.
_SENTENCE_WORDS = 4

Row = dict[str, Any]


def evaluate(classifier: Classifier, documents: Sequence[Document]) -> pd.DataFrame:
    rows = []
    for split in sorted({str(document.split) for document in documents}):
        held_out = [document for document in documents if document.split == split]
        found = [*_by_source(classifier, held_out), *_language_gate(classifier, held_out)]
        for language in classifier.models:
            own = [d for d in held_out if d.language == language and d.group]
            found += by_length(classifier, own, task="length", texts="all")
        rows += [{"split": split, **row} for row in found]
    return pd.DataFrame(rows)


def by_length(
    classifier: Classifier, documents: Sequence[Document], *, task: str, texts: str
) -> Iterator[Row]:
    """Accuracy, and how often the plausible set holds the truth, on whole texts and excerpts."""
    for words in (WHOLE, *LENGTHS):
        samples, owners, _ = excerpts(documents, [words])
        if not samples:
            continue
        truths = [documents[owner].group for owner in owners]
        verdicts = _verdicts(classifier, samples)
        about = _about(task, documents[0].language, texts, words=words)
        yield about | {"measure": "accuracy", **_score(truths, verdicts, "accuracy")}
        hits = [truth in v["plausible"] for truth, v in zip(truths, verdicts, strict=True)]
        size = round(sum(len(verdict["plausible"]) for verdict in verdicts) / len(verdicts), 1)
        yield about | {"measure": "coverage", **share(hits), "set_size": size}


def _by_source(classifier: Classifier, documents: Sequence[Document]) -> Iterator[Row]:
    sets: dict[tuple[str, str], list[Document]] = {}
    for document in documents:
        if document.group:
            is_apart = (document.source, document.group) == _OUTSIDE_BENCHMARK
            name = f"{document.source} {document.group}" if is_apart else document.source
            sets.setdefault((document.language, name), []).append(document)
    for (language, name), own in sets.items():
        truths = [str(document.group) for document in own]
        choices: dict[str, set[str] | None] = {"all": None}
        if 1 < len(set(truths)) < len(classifier.models[language].varieties):
            choices["its own"] = set(truths)
        for choice, only in choices.items():
            verdicts = _verdicts(classifier, [document.text for document in own], only)
            for measure in ("accuracy", "macro-F1"):
                about = _about("source", language, name, choice=choice)
                yield about | {"measure": measure, **_score(truths, verdicts, measure)}


def _language_gate(classifier: Classifier, documents: Sequence[Document]) -> Iterator[Row]:
    sets: dict[tuple[str, str], list[str]] = {}
    for document in documents:
        lines = [line for line in document.text.split("\n") if len(line.split()) >= _SENTENCE_WORDS]
        sets.setdefault((document.language, document.genre), []).extend(lines)
    for (language, genre), lines in sets.items():
        sample = lines[:: len(lines) // 5000 + 1]
        versions = {genre: sample}
        if language in classifier.models:
            versions[f"{genre}, accentless"] = [strip_accents(line).lower() for line in sample]
        for name, texts in versions.items():
            # A line of links alone is empty, not foreign.
            verdicts = [v for v in _verdicts(classifier, texts) if v["language"]]
            if verdicts:
                declined = share([verdict["variety"] is None for verdict in verdicts])
                yield _about("language", language, name) | {"measure": "declined", **declined}


def _about(task: str, language: str, texts: str, *, choice: str = "all", words: int = WHOLE) -> Row:
    return {"task": task, "language": language, "texts": texts, "choice": choice, "words": words}


def _verdicts(
    classifier: Classifier, texts: Sequence[str], only: Collection[str] | None = None
) -> list[Verdict]:
    return [verdict for batch in classifier.stream(texts, only=only) for verdict in batch]


def _score(truths: Sequence[str | None], verdicts: Sequence[Verdict], measure: str) -> Row:
    return score(truths, [verdict["variety"] for verdict in verdicts], measure)
