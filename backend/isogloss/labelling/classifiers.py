"""The classifiers of the 3C, 4C and 5C tasks."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np

from isogloss.atlas.models import FAST
from isogloss.corpus.documents import Document
from isogloss.identify.varieties import VarietyModel
from isogloss.text.tokens import Tokens

# From texts and their tokens to each one's class.
Predictor = Callable[[Sequence[str], Tokens], np.ndarray]


def fitted(
    model: str, training: Sequence[Document], validation: Sequence[Document], checkpoints: Path
) -> dict[str, np.ndarray]:
    if model == FAST:
        import pandas as pd

        from isogloss.corpus.groups import Group
        from isogloss.training.listed_words import ListedWords
        from isogloss.training.trainer import Trainer

        groups = [Group(name, name, "es") for name in sorted({str(d.group) for d in training})]
        return Trainer(training, ListedWords(groups, name_shares=pd.Series())).model().to_arrays()

    from isogloss.encoders.documents import fit
    from isogloss.encoders.examples import Example
    from isogloss.encoders.settings import SHIPPED

    first, second = (
        [Example(d.text, (str(d.group),)) for d in own] for own in (training, validation)
    )
    return fit(first, second, SHIPPED, checkpoints=checkpoints)[0]


def predictor(model: str, arrays: Mapping[str, np.ndarray]) -> Predictor:
    if model == FAST:
        fast = VarietyModel.from_arrays(dict(arrays))
        return lambda _, tokens: np.take(
            fast.varieties,
            fast.logits(fast.vocabulary.presence(tokens), tokens.word_totals).argmax(axis=1),
        )

    from isogloss.encoders.documents import DocumentClassifier

    encoder = DocumentClassifier.from_arrays(dict(arrays))
    return lambda texts, _: np.take(encoder.labels, encoder.logits(texts).argmax(axis=1))
