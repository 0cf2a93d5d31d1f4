"""Encoders by themselves: with fewer parts, with six labels, and on a country they never read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from isogloss.corpus.documents import TEST, Document
from isogloss.encoders.documents import DocumentClassifier
from isogloss.encoders.settings import Settings
from isogloss.evaluation.held_out import Row, about, by_source, thinned
from isogloss.evaluation.scores import MEASURES, score, share
from isogloss.identify import six_labels
from isogloss.identify.classifier import Classifier
from isogloss.identify.joint import JointClassifier
from isogloss.text.tokens import Tokens

ALONE = "encoder alone"
PARTS = (1, 2, 3)
THRESHOLDS = (0.7, 0.9)
CONFIDENT = 0.9
_TRANSLATIONS_SAMPLE = {"frmt": {TEST: 1500}}
_NEVER = -1e4


class Remembering(DocumentClassifier):
    """Reads each text once, since an evaluation asks about it many times."""

    def __init__(self, labels: Sequence[str], settings: Settings, *, is_exclusive: bool) -> None:
        super().__init__(labels, settings, is_exclusive=is_exclusive)
        self.known: dict[str, np.ndarray] = {}

    def logits(self, texts: Sequence[str]) -> np.ndarray:
        new = [text for text in dict.fromkeys(texts) if text not in self.known]
        self.known.update(zip(new, super().logits(new), strict=True))
        return np.array([self.known[text] for text in texts]).reshape(-1, len(self.labels))


@dataclass(frozen=True)
class EncoderAlone(JointClassifier):
    def logits(
        self, language: str, texts: Sequence[str], tokens: Tokens, chosen: np.ndarray
    ) -> np.ndarray:
        is_read, columns = self.read_varieties(language)
        own = self.encoder_of(language).logits(list(compress(texts, chosen)))
        logits = np.full((len(own), len(is_read)), _NEVER)
        logits[:, is_read] = own[:, columns]
        return logits


def forced_choice(
    encoder: DocumentClassifier, documents: Sequence[Document], logits: np.ndarray, measure: str
) -> Row:
    """The score when the encoder must name one of the documents' own varieties."""
    truths = [str(document.group) for document in documents]
    allowed = np.where(np.isin(encoder.labels, truths), logits, _NEVER)
    answers = [encoder.labels[best] for best in allowed.argmax(axis=1)]
    return {"measure": measure, **score(truths, answers, measure)}


def by_parts(encoder: DocumentClassifier, documents: Sequence[Document]) -> Iterator[Row]:
    """On the documents that are long enough to fill all the model's parts."""
    settings = encoder.settings
    long = [d for d in documents if len(d.text) >= settings.parts * settings.part_characters]
    for (language, name), own in by_source(long).items():
        if len({document.group for document in own}) < 2:
            continue
        texts = [document.text for document in own]
        for parts in (*PARTS, settings.parts):
            if parts == settings.parts:
                logits = encoder.logits(texts)
            else:
                logits = (
                    encoder(encoder.vectors(texts, replace(settings, parts=parts))).cpu().numpy()
                )
            row = about("parts", language, name, choice=f"{parts} part{'s' * (parts > 1)}")
            yield row | forced_choice(encoder, own, logits, "accuracy")


def portuguese_rows(encoder: DocumentClassifier, documents: Sequence[Document]) -> Iterator[Row]:
    """On one test set of news and one of translations."""
    chosen = [d for d in documents if d.language == "pt" and d.source in ("dsl-tl", "frmt")]
    for (language, name), own in by_source(thinned(chosen, _TRANSLATIONS_SAMPLE)).items():
        logits = encoder.logits([document.text for document in own])
        for measure in MEASURES:
            yield about("source", language, name) | forced_choice(encoder, own, logits, measure)


def at_thresholds(encoder: DocumentClassifier, documents: Sequence[Document]) -> Iterator[Row]:
    """The six labels on DSL-TL, where "neither" is wrong for a sentence of one variety."""
    own = [d for d in documents if (d.source, d.language) == ("dsl-tl", "pt")]
    truths = np.array([document.group or "" for document in own])
    is_single = truths != ""
    foreign = [
        (document.language, line)
        for document in documents
        if document.genre == "translations" and document.language in ("en", "es", "fr")
        for line in document.text.split("\n")[:5]
    ]
    for threshold in THRESHOLDS:

        def outcomes(texts: list[str], threshold: float = threshold) -> np.ndarray:
            return np.array(
                [f["outcome"] for f in six_labels.six_labels(encoder, texts, threshold)]
            )

        def row(texts: str, measure: str, threshold: float = threshold) -> Row:
            return about("threshold", "pt", texts, choice=str(threshold)) | {"measure": measure}

        found = outcomes([document.text for document in own])
        for measure in ("accuracy", "weighted F1"):
            yield row("dsl-tl", measure) | score(truths[is_single], found[is_single], measure)
        for name, chosen in (("dsl-tl", is_single), ("dsl-tl, labelled both", ~is_single)):
            yield row(name, "neither variety") | share(found[chosen] == six_labels.NEITHER)
        languages, lines = map(list, zip(*foreign, strict=True))
        yield row("ntrex en, es, fr", "accuracy") | score(languages, outcomes(lines), "accuracy")


def unread_country(
    classifiers: Mapping[str, Classifier], documents: Sequence[Document]
) -> Iterator[Row]:
    """`documents` are of a country that none of the classifiers has read."""
    for (language, name), own in by_source(documents).items():
        truth = own[0].group
        for model, classifier in classifiers.items():
            verdicts = classifier.verdicts([document.text for document in own])
            right = np.array([verdict["variety"] == truth for verdict in verdicts])
            tops = np.array([max(v["probabilities"].values(), default=0) for v in verdicts])
            row = {"model": model, **about("unread country", language, f"{truth} in {name}")}
            yield row | {"measure": "accuracy", **share(right)}
            yield row | {"measure": "confidently wrong", **share(~right & (tops >= CONFIDENT))}
            yield row | {
                "measure": "coverage",
                **share([truth in v["plausible"] for v in verdicts]),
            }
