"""A group's likeliest words for gaps, and emoji for messages, for any number of texts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from isogloss import limits
from isogloss.atlas import regional
from isogloss.atlas.folder import Atlas
from isogloss.emoji15.task import LABELS, message
from isogloss.errors import InputError
from isogloss.filling.gaps import Gapped
from isogloss.filling.questions import question
from isogloss.languages.tags import named_group
from isogloss.text.batches import batches
from isogloss.vectors.space import best_columns

BILMA = "bilma"
# A row of probabilities over a lexicon is large, and slow enough to want progress.
_GAP_COST = 1_500

# For some questions: the possible answers, and a row of their probabilities for each.
type Answerer[Question] = Callable[[list[Question]], tuple[Sequence[str], np.ndarray]]


def fillings(
    atlas: Atlas, texts: Iterable[str], variety: str, model: str | None
) -> Iterator[dict[str, Any]]:
    if _is_bilma(model):
        own = regional.bilma(atlas, variety, "gaps")
        return _each(texts, question, lambda q: (own.lexicon.written, own.gap_probabilities(q)))
    group = named_group(variety, regional.gap_groups(atlas), "language models")

    def answer(lines: list[Gapped]) -> tuple[Sequence[str], np.ndarray]:
        own = regional.gap_model(atlas)
        return own.lexicon.written, own.probabilities(own.batch(lines), [group])[0]

    return _each(texts, question, answer, _GAP_COST)


def emoji(
    atlas: Atlas, texts: Iterable[str], variety: str, model: str | None
) -> Iterator[dict[str, Any]]:
    if _is_bilma(model):
        tuned = regional.bilma(atlas, variety, "emoji")
        return _each(texts, message, lambda own: (LABELS, tuned.emoji_probabilities(own)))
    predictor = regional.emoji_predictor(atlas)
    group = named_group(variety, predictor.groups, "models of emoji")
    return _each(texts, message, lambda q: (predictor.labels, predictor.probabilities(q, [group])))


def _is_bilma(model: str | None) -> bool:
    if model not in (None, BILMA):
        raise InputError(f"There is no model {model!r}. Choose {BILMA}, or leave it out.")
    return model == BILMA


def _each[Question](
    texts: Iterable[str],
    asked: Callable[[str], Question],
    answer: Answerer[Question],
    cost: int = 100,
) -> Iterator[dict[str, Any]]:
    """A text that cannot be asked about has no candidates, and a `reason`."""
    for batch in batches(texts, lambda text: len(text) + cost):
        results: list[dict[str, Any]] = [{"candidates": []} for _ in batch]
        questions = {}
        for number, text in enumerate(batch):
            try:
                questions[number] = asked(text)
            except InputError as error:
                results[number]["reason"] = str(error)
        if questions:
            answers, probabilities = answer(list(questions.values()))
            best = best_columns(probabilities, limits.CANDIDATES)
            scores = np.take_along_axis(probabilities, best, 1).astype(float).round(5)
            cells = zip(best.ravel().tolist(), scores.ravel().tolist(), strict=True)
            found = [{"text": answers[column], "score": score} for column, score in cells]
            for number, start in zip(questions, range(0, best.size, best.shape[1]), strict=True):
                results[number]["candidates"] = found[start : start + best.shape[1]]
        yield from results
