"""A python-crfsuite tagger of borrowings, with the paper's features."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pycrfsuite

from benchmarks.peers.lookups import load
from benchmarks.worker import Answer

_TOKEN = re.compile(r"\w+|\S")
_QUOTES = frozenset("\"'«»“”‘’`´")


def train(tagged: Iterable[tuple[Sequence[str], Sequence[str]]], folder: Path) -> None:
    """Briefly: its speed does not depend on how long it learnt. `folder` has the vectors."""
    vectors, trainer = load(folder / "spanish"), pycrfsuite.Trainer(verbose=False)
    for tokens, tags in tagged:
        trainer.append(_features(tokens, *vectors), tags)
    trainer.set_params({"c1": 0.05, "c2": 0.01, "max_iterations": 10})
    trainer.train(str(folder / "crf"))


def tagger(folder: Path) -> Answer:
    vectors, crf = load(folder / "spanish"), pycrfsuite.Tagger()
    crf.open(str(folder / "crf"))
    return lambda texts: [
        [crf.tag(_features(_TOKEN.findall(line), *vectors)) for line in text.split("\n")]
        for text in texts
    ]


def _features(
    tokens: Sequence[str], rows: Mapping[str, int], matrix: np.ndarray
) -> list[dict[str, Any]]:
    """The paper's, less the part of speech, and with our narrower vectors: both favour the peer."""
    found = []
    for index, token in enumerate(tokens):
        own: dict[str, Any] = {"bias": 1, "end": token[-3:], "tag": token[0] in "#@"}
        own |= {f"<{token}>"[start : start + 3]: 1 for start in range(len(token))}
        if (row := rows.get(token.lower())) is not None:
            own |= {f"v{n}": value for n, value in enumerate(matrix[row].tolist())}
        for place in range(max(index - 2, 0), min(index + 3, len(tokens))):
            near = tokens[place]
            shape = "".join("X" if c.isupper() else "x" if c.isalpha() else c for c in near)
            marks = {"upper": near.isupper(), "title": near.istitle(), "quote": near in _QUOTES}
            own[str(place - index)] = {"word": near, "shape": shape, **marks}
        found.append(own)
    return found
