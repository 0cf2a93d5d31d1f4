"""Finding the paragraphs of a corpus that seem not to be of its variety."""

import hashlib
import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import tee
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from isogloss.errors import InputError
from isogloss.identify import six_labels
from isogloss.identify.classifier import Classifier
from isogloss.lexicon.rates import share_interval
from isogloss.text.batches import batches
from isogloss.text.markup import blanked
from isogloss.text.paragraphs import paragraph_spans
from isogloss.text.spelling import duplicate_key

if TYPE_CHECKING:
    from isogloss.encoders.documents import DocumentClassifier

# A corpus is taken to be this pure until a paragraph shows otherwise. On an even prior, half of
# all neutral paragraphs would be suspects.
EXPECTED_SHARE = 0.9
MINIMUM_WORDS = 5
_ENOUGH_WORDS = re.compile(rf"(?:[\W\d_]*+[^\W\d_]++){{{MINIMUM_WORDS}}}")
_SUSPECT_COLUMNS = {"id": object, "start": int, "end": int}
_SUSPECT_COLUMNS |= {"label": object, "suspicion": float, "text": object}

# From texts to each one's label, and the probability that it is not of the expected variety.
Judge = Callable[[Iterable[str]], Iterator[tuple[str, float]]]


class Paragraph(NamedTuple):
    id: Any
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Audit:
    """`shares` has label, paragraphs, share, low and high. `suspects` has id, start, end, label,
    suspicion and text, the most suspect first. `counts` accounts for every paragraph."""

    shares: pd.DataFrame
    suspects: pd.DataFrame
    counts: dict[str, int]


def audit(records: Iterable[tuple[Any, str]], judge: Judge, *, sample: int | None = None) -> Audit:
    """A sample is the same on every run, whatever the order of the texts."""
    if sample is not None and sample < 1:
        raise InputError(f"The sample is {sample}. Ask for at least one paragraph.")
    counts = dict.fromkeys(("too short", "duplicate", "not sampled", "judged"), 0)
    distinct: Iterable[tuple[bytes, Paragraph]] = _distinct(records, counts)
    if sample:
        distinct = heapq.nsmallest(sample, distinct, key=lambda entry: entry[0])
    paragraphs, texts = tee(paragraph for _, paragraph in distinct)
    labels: Counter[str] = Counter()
    suspects = []
    for (label, suspicion), found in zip(judge(p.text for p in texts), paragraphs, strict=True):
        labels[label] += 1
        if suspicion > 0.5:
            suspects.append((*found[:3], label, round(suspicion, 6), found.text))
    if not labels:
        raise InputError(f"There is no paragraph of {MINIMUM_WORDS} words or more to audit.")
    counts["judged"] = labels.total()
    counts["not sampled"] -= labels.total()
    suspects.sort(key=lambda row: -row[4])
    table = {
        name: pd.Series([row[place] for row in suspects], dtype=kind)
        for place, (name, kind) in enumerate(_SUSPECT_COLUMNS.items())
    }
    return Audit(share_table(labels), pd.DataFrame(table, copy=False), counts)


def share_table(labels: Counter[str]) -> pd.DataFrame:
    """With Clopper and Pearson's 95% intervals."""
    names = [label for label, _ in labels.most_common()]
    hits, total = np.array([labels[name] for name in names], int), labels.total()
    share, low, high = np.round([hits / total, *share_interval(hits, total - hits)], 6)
    columns = {"label": names, "paragraphs": hits, "share": share, "low": low, "high": high}
    return pd.DataFrame(columns, copy=False)


def variety_judge(classifier: Classifier, expected: str) -> Judge:
    language = next(code for code, own in classifier.models.items() if expected in own.varieties)
    rivals = max(len(classifier.models[language].varieties) - 1, 1)

    def judge(texts: Iterable[str]) -> Iterator[tuple[str, float]]:
        for verdict in (verdict for batch in classifier.stream(texts) for verdict in batch):
            if verdict["language"] != language:
                yield verdict["language"] or six_labels.NO_LABEL, 1.0
                continue
            own = verdict.probability(expected)
            straying = (1 - EXPECTED_SHARE) * (1 - own) / rivals
            suspicion = straying / (EXPECTED_SHARE * own + straying)
            yield verdict["variety"] if suspicion > 0.5 else expected, suspicion

    return judge


def six_label_judge(model: "DocumentClassifier", expected: str, threshold: float) -> Judge:
    """Portuguese of neither variety is counted, and is no suspect."""
    if expected not in six_labels.VARIETIES:
        raise InputError("The six labels know only pt-BR and pt-PT. Choose another model.")
    innocent = (expected, six_labels.NEITHER, six_labels.BOTH, six_labels.NO_LABEL)

    def judge(texts: Iterable[str]) -> Iterator[tuple[str, float]]:
        for batch in batches(texts, len):
            for found in six_labels.six_labels(model, batch, threshold):
                label = found["outcome"]
                yield label, 0.0 if label in innocent else 1 - found["probabilities"][expected]

    return judge


def _distinct(
    records: Iterable[tuple[Any, str]], counts: dict[str, int]
) -> Iterator[tuple[bytes, Paragraph]]:
    seen: set[bytes] = set()
    for identifier, text in records:
        language = blanked(text)
        for start, end in paragraph_spans(text):
            key = duplicate_key(language[start:end]).encode(errors="replace")
            digest = hashlib.blake2b(key, digest_size=8).digest()
            if not _ENOUGH_WORDS.match(language, start, end):
                counts["too short"] += 1
            elif digest in seen:
                counts["duplicate"] += 1
            else:
                seen.add(digest)
                counts["not sampled"] += 1
                yield digest, Paragraph(identifier, start, end, text[start:end])
