"""The paper's classifier: supervised fastText, started from some word vectors."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import fasttext
import numpy as np

from isogloss.emoji15.task import Message
from isogloss.text.tokens import tokenise
from isogloss.vectors.space import Space
from isogloss.vectors.training import fasttext_files

# The paper's, with fewer buckets for our fewer trigrams.
SETTINGS = {"epoch": 5, "wordNgrams": 3, "bucket": 100_000, "dim": 100, "thread": 1}
# The first is fastText's own, and too slow for a few thousand messages.
RATES = (0.1, 0.5, 1.0)
_MARK = "__label__"


def _lines(messages: Sequence[Message]) -> list[str]:
    tokens = tokenise([own.text for own in messages])
    return list(map(" ".join, np.split(np.array(tokens.forms(), object), tokens.bounds[1:-1])))


def answers(
    training: Sequence[Message],
    asked: Sequence[Message],
    start: Space | None,
    runs: Sequence[Mapping[str, Any]],
) -> Iterator[np.ndarray]:
    """A label for each asked message, from each run with its own settings."""
    training = [training[index] for index in np.random.default_rng(0).permutation(len(training))]
    lines, questions, settings = _lines(training), _lines(asked), dict(SETTINGS)
    if start:
        # Other words' vectors would never be read.
        words = sorted({word for line in lines + questions for word in line.split()})
        known = [word for word in words if start.spelt(word) in start]
        start = Space(known, start.matrix[[start.rows[start.spelt(word)] for word in known]])
        settings["dim"] = start.matrix.shape[1]
    examples = (f"{_MARK}{own.label} {line}" for own, line in zip(training, lines, strict=True))
    with fasttext_files(examples, start) as files:
        for run in runs:
            model = fasttext.train_supervised(**files, **{**settings, **run})
            yield np.array([own[0].removeprefix(_MARK) for own in model.predict(questions)[0]])
