"""Taggers scored by exact span and type."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from isogloss.borrowings.clues import QUOTES, clues
from isogloss.borrowings.spans import Sentence, Span, spans_of
from isogloss.evaluation.held_out import Row, about
from isogloss.evaluation.scores import RESAMPLES, interval, percents

ON_TOKENS, ON_OFFSETS = "tokens", "offsets"
# The spans of each sentence.
Spans = Sequence[Collection[Span]]


def all_spans(sentences: Sequence[Sentence]) -> list[set[Span]]:
    return [set(spans_of(sentence.tags)) for sentence in sentences]


def measures(gold: Spans, found: Spans) -> dict[str, dict[str, float]]:
    """Micro-averaged, with 95% bootstrap intervals over sentences."""
    counts = np.array(
        [(len({*g} & {*f}), len(f), len(g)) for g, f in zip(gold, found, strict=True)]
    )
    kinds, often = np.unique(counts, axis=0, return_counts=True)
    drawn = np.random.default_rng(0).multinomial(len(counts), often / len(counts), RESAMPLES)
    hits, answers, truths = (np.vstack([often, drawn]) @ kinds).T
    shares = {
        "F1": 2 * hits / (answers + truths).clip(1),
        "precision": hits / answers.clip(1),
        "recall": hits / truths.clip(1),
    }
    return {name: percents(**interval(own)) | {"n": len(counts)} for name, own in shares.items()}


def rows(
    texts: str, choice: str, gold: Spans, found: Spans, baseline: Spans | None = None
) -> list[Row]:
    trivial = measures(gold, baseline) if baseline else {}
    return [
        about("borrowings", "es", texts, choice=choice)
        | {"measure": name, **own, "baseline": trivial[name]["score"] if trivial else np.nan}
        for name, own in measures(gold, found).items()
    ]


def words_in(sentence: Sentence, span: Span) -> tuple[str, ...]:
    return tuple(token.lower() for token in sentence.tokens[span.start : span.end])


def seen_borrowings(training: Sequence[Sentence]) -> dict[tuple[str, ...], str]:
    return {words_in(own, span): span.label for own in training for span in spans_of(own.tags)}


def looked_up(sentence: Sentence, seen: Mapping[tuple[str, ...], str]) -> set[Span]:
    """The baseline: the longest runs of words that were a borrowing in training."""
    spans, start = set(), 0
    while start < len(sentence.tokens):
        ends = range(min(start + 4, len(sentence.tokens)), start, -1)
        runs = ((end, seen.get(words_in(sentence, Span(start, end, "")))) for end in ends)
        end, label = next((run for run in runs if run[1]), (start + 1, None))
        spans |= {Span(start, end, label)} if label else set()
        start = end
    return spans


def broken_down(
    texts: str, sentences: Sequence[Sentence], found: Spans, seen: Mapping[tuple[str, ...], str]
) -> Iterator[Row]:
    """On tokens: all spans, each label's, and those that training had and lacked."""
    sides = all_spans(sentences), found, [looked_up(sentence, seen) for sentence in sentences]
    yield from rows(texts, ON_TOKENS, *sides)
    for part in (*sorted({span.label for own in sides[0] for span in own}), "seen", "unseen"):
        gold, answers, baseline = (
            [
                [
                    s
                    for s in own
                    if part in (s.label, "seen" if words_in(sentence, s) in seen else "unseen")
                ]
                for sentence, own in zip(sentences, side, strict=True)
            ]
            for side in sides
        )
        yield from rows(texts, f"{ON_TOKENS}, {part}", gold, answers, baseline)


def errors(
    sentences: Sequence[Sentence], taggings: Mapping[str, Sequence[Sentence]]
) -> pd.DataFrame:
    """Wrong tokens by kind and category, for each tagger and for those that all get wrong."""
    wrong = {
        name: {
            (number, index, *_category(sentence, index, tag))
            for number, (sentence, tagged) in enumerate(zip(sentences, own, strict=True))
            for index, tag in enumerate(tagged.tags)
            if tag[2:] != sentence.tags[index][2:]
        }
        for name, own in taggings.items()
    }
    wrong["shared"] = set.intersection(*wrong.values())
    counts = Counter((name, *error[2:]) for name, own in wrong.items() for error in own)
    table = [(*key, count) for key, count in sorted(counts.items())]
    return pd.DataFrame(table, columns=["model", "kind", "category", "tokens"])


def _category(sentence: Sentence, index: int, answer: str) -> tuple[str, str]:
    """The paper's, where a rule can assign them."""
    tokens, own = sentence.tokens, clues(sentence.tokens[index])
    is_first = not any(token[:1].isalnum() for token in tokens[:index])
    is_capital = tokens[index][:1].isupper()
    beside = tokens[max(index - 1, 0) : index] + tokens[index + 1 : index + 2]
    if answer[2:] and sentence.tags[index][2:]:
        return "wrong type", "ENG for OTHER or the reverse"
    if answer[2:]:
        kind = "spurious"
        rules = {
            "in or beside a name": (is_capital and not is_first)
            or (index > 1 and any(map(str.istitle, beside))),
            "quoted": sum(token in QUOTES for token in tokens[:index]) % 2 == 1,
            "in brackets, as glosses are": tokens[:index].count("(") > tokens[:index].count(")"),
            "assimilated": own.spanish > max(own.english - 0.5, 3),
        }
    else:
        kind = "missed"
        rules = {
            "sentence-initial": is_first,
            "capitalised": is_capital,
            "Spanish homograph": own.spanish > max(own.english - 0.5, 3),
            "Spanish-looking": own.spelling < 0,
        }
    return kind, next((name for name, holds in rules.items() if holds), "other")
