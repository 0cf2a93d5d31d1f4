"""A variety classifier on held-out documents, by source, genre and length."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from isogloss.corpus.documents import VALIDATION, Document
from isogloss.corpus.excerpts import WHOLE, excerpts
from isogloss.evaluation.held_out import Row, about, by_source, sampled
from isogloss.evaluation.scores import MEASURES, reliability, score, share
from isogloss.identify.classifier import Classifier
from isogloss.identify.verdicts import Verdict
from isogloss.languages import modernised
from isogloss.lexicon.names import find_names
from isogloss.text.spelling import strip_accents
from isogloss.text.tokens import masked, tokenise

LENGTHS = (20, 200, 2000)
BOTH = "both"
# Shorter lines, such as "No." or a lone name, are in no language in particular.
_SENTENCE_WORDS = 4


def evaluate(
    classifier: Classifier,
    documents: Sequence[Document],
    names: Mapping[str, Collection[str]],
    *,
    sample: int | None = None,
) -> dict[str, pd.DataFrame]:
    """The tables scores, confusions and reliability.

    With `sample`, excerpts and texts without names come from so many documents of each source.
    """
    tables: dict[str, list[Row]] = {"scores": [], "confusions": [], "reliability": []}
    for split in sorted({str(document.split) for document in documents}):
        held_out = [d for d in documents if d.split == split and d.language in classifier.models]
        found = list(_by_source(classifier, held_out))
        for language in classifier.models:
            own = [d for d in held_out if d.language == language and d.group]
            rows = [*_by_genre(classifier, own), *_respelt(classifier, own)]
            # They would double the time, and no choice rests on them.
            if split != VALIDATION or sample is None:
                few = sampled(own, sample)
                rows += by_length(classifier, few, task="length", texts="all")
                rows += _without_names(classifier, few, names[language])
            found += [("scores", row) for row in rows]
        for table, row in found:
            tables[table].append({"split": split, **row})
    tables["scores"] += _three_way(classifier, documents)
    return {name: pd.DataFrame(rows) for name, rows in tables.items()}


def by_length(
    classifier: Classifier, documents: Sequence[Document], *, task: str, texts: str
) -> Iterator[Row]:
    """Accuracy, and how often the plausible set holds the truth, on whole texts and excerpts."""
    for words in (WHOLE, *LENGTHS):
        samples, owners, _ = excerpts(documents, [words])
        if not samples:
            continue
        own, verdicts = [documents[owner] for owner in owners], classifier.verdicts(samples)
        row = about(task, documents[0].language, texts, words=words)
        yield row | _score(own, verdicts, "accuracy")
        hits = [d.group in verdict["plausible"] for d, verdict in zip(own, verdicts, strict=True)]
        size = round(sum(len(verdict["plausible"]) for verdict in verdicts) / len(verdicts), 1)
        yield row | {"measure": "coverage", **share(hits), "set_size": size}


def language_rows(classifier: Classifier, documents: Sequence[Document]) -> Iterator[Row]:
    """How often the lines of each language are declined."""
    sets: dict[tuple[str, str, str], list[str]] = {}
    for d in documents:
        lines = [line for line in d.text.split("\n") if len(line.split()) >= _SENTENCE_WORDS]
        sets.setdefault((str(d.split), d.language, d.genre), []).extend(lines)
    for (split, language, genre), lines in sets.items():
        sample = lines[:: len(lines) // 5000 + 1]
        versions = {genre: sample}
        if language in classifier.models:
            versions[f"{genre}, accentless"] = [strip_accents(line).lower() for line in sample]
        for name, texts in versions.items():
            # A line of links alone is empty, not foreign.
            if verdicts := [v for v in classifier.verdicts(texts) if v["language"]]:
                declined = share([verdict["variety"] is None for verdict in verdicts])
                row = about("language", language, name) | {"measure": "declined", **declined}
                yield {"split": split, **row}


def _by_source(classifier: Classifier, documents: Sequence[Document]) -> Iterator[tuple[str, Row]]:
    for (language, name), own in by_source(documents).items():
        truths = [str(document.group) for document in own]
        for choice, only in _choices(classifier, own).items():
            verdicts = classifier.verdicts([document.text for document in own], only)
            row = about("source", language, name, choice=choice)
            yield from (("scores", row | _score(own, verdicts, measure)) for measure in MEASURES)
            answers = [verdict["variety"] or "declined" for verdict in verdicts]
            cells = pd.DataFrame({"truth": truths, "answer": answers}).value_counts()
            for cell in cells.reset_index(name="n").to_dict("records"):
                yield "confusions", row | cell
            confidences = [max(v["probabilities"].values(), default=np.nan) for v in verdicts]
            for point in reliability(np.array(confidences), np.equal(truths, answers)):
                yield "reliability", row | point


def _by_genre(classifier: Classifier, documents: Sequence[Document]) -> Iterator[Row]:
    for genre in sorted({document.genre for document in documents}):
        own = [document for document in documents if document.genre == genre]
        for choice, only in _choices(classifier, own).items():
            verdicts = classifier.verdicts([document.text for document in own], only)
            row = about("genre", own[0].language, genre, choice=choice)
            yield row | _score(own, verdicts, "accuracy")


def _without_names(
    classifier: Classifier, documents: Sequence[Document], names: Collection[str]
) -> Iterator[Row]:
    for (language, name), own in by_source(documents).items():
        *_, (choice, only) = _choices(classifier, own).items()
        texts = [document.text for document in own]
        nameless = [masked(text, find_names(tokenise([text]), names)) for text in texts]
        for task, version in (("with names", texts), ("names masked", nameless)):
            row = about(task, language, name, choice=choice)
            yield row | _score(own, classifier.verdicts(version, only), "accuracy")


def _respelt(classifier: Classifier, documents: Sequence[Document]) -> Iterator[Row]:
    for (language, name), own in by_source(documents).items():
        texts = [modernised(document.text, language) for document in own]
        if texts != [document.text for document in own]:
            row = about("today's spelling", language, name)
            yield row | _score(own, classifier.verdicts(texts), "macro-F1")


def _three_way(classifier: Classifier, documents: Sequence[Document]) -> Iterator[Row]:
    """DSL-TL's full task. A sentence fits both varieties if neither reaches a probability that is
    chosen on the validation sentences."""
    for language in classifier.models:
        own = [d for d in documents if (d.source, d.language) == ("dsl-tl", language)]
        if not own:
            continue
        verdicts = classifier.verdicts([d.text for d in own], {d.group for d in own if d.group})
        table = pd.DataFrame(
            {
                "split": [document.split for document in own],
                "truth": [document.group or BOTH for document in own],
                "answer": [verdict["variety"] for verdict in verdicts],
                "top": [max(v["probabilities"].values(), default=1) for v in verdicts],
            }
        )

        def scored(rows: pd.DataFrame, threshold: float) -> Row:
            return score(
                rows["truth"], rows["answer"].mask(rows["top"] < threshold, BOTH), "macro-F1"
            )

        validation = table[table["split"] == VALIDATION]
        best = max(np.arange(0.5, 0.95, 0.025), key=lambda t: scored(validation, t)["score"])
        for split, rows in table.groupby("split"):
            row = about("three-way", language, "dsl-tl", choice="its own")
            yield {"split": split, **row, "measure": "macro-F1", **scored(rows, best)}


def _choices(classifier: Classifier, documents: Sequence[Document]) -> dict[str, set[str] | None]:
    truths = {str(document.group) for document in documents}
    if 1 < len(truths) < len(classifier.models[documents[0].language].varieties):
        return {"all": None, "its own": truths}
    return {"all": None}


def _score(documents: Sequence[Document], verdicts: Sequence[Verdict], measure: str) -> Row:
    truths, answers = [d.group for d in documents], [verdict["variety"] for verdict in verdicts]
    return {"measure": measure, **score(truths, answers, measure)}
