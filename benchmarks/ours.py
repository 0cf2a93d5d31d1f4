"""Isogloss behind the interface of its peers. Each tool imports only what it needs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import isogloss
from benchmarks.worker import Answer


def public(function: str, **options: Any) -> Answer:
    return partial(getattr(isogloss, function), **options)


def each_text(function: str, **options: Any) -> Answer:
    """For a function that takes one text."""
    answer = partial(getattr(isogloss, function), **options)
    return lambda texts: list(map(answer, texts))


def each_variety(function: str, varieties: Sequence[str]) -> Answer:
    return lambda texts: [getattr(isogloss, function)(texts, variety=tag) for tag in varieties]


def first_candidate(candidates: Sequence[dict[str, Any]]) -> str:
    return candidates[0]["text"] if candidates else ""


def word_rates() -> Answer:
    return lambda words: [isogloss.word_rates(words, source="tweets")]


def neighbours(space_name: str) -> Answer:
    from isogloss.atlas.vectors import space

    own = space(isogloss.open_atlas(), space_name)
    return lambda words: [own.neighbours(word, 10) for word in words]


def contexts() -> Answer:
    """All that the page computes: the matches, its sorted lines, rates and collocates."""
    from isogloss.atlas import contexts
    from isogloss.contexts.concordance import choose, search
    from isogloss.limits import SHOWN_LINES

    index = contexts.open_index(isogloss.open_atlas())
    chosen = choose(index, language="es")

    def view(query: str) -> tuple:
        found = search(index, query, chosen)
        return found.lines(SHOWN_LINES, "Right"), found.rates(), found.collocates(3)

    return lambda queries: list(map(view, queries))


def encoder_alone() -> Answer:
    from isogloss.atlas.models import variety_encoder

    encoder = variety_encoder(isogloss.open_atlas(), "es")
    return lambda texts: [encoder.labels[best] for best in encoder.logits(texts).argmax(axis=1)]


def highlighter(targets: dict[str, int], **options: Any) -> Answer:
    import numpy as np

    from isogloss.atlas.models import variety_encoder
    from isogloss.encoders.attribution import SubwordPath
    from isogloss.text.tokens import token_spans

    encoder = variety_encoder(isogloss.open_atlas(), "es")
    weights = np.eye(len(encoder.labels)) - 1 / len(encoder.labels)

    def scores(text: str) -> np.ndarray:
        path = SubwordPath(encoder, text, np.zeros(len(token_spans(text)), bool))
        return path.scores(weights[targets[text]], **options)

    return lambda texts: list(map(scores, texts))
