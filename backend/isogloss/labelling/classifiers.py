"""The classifiers of the 3C, 4C and 5C tasks."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np

from isogloss.atlas.models import FAST
from isogloss.corpus.documents import Document
from isogloss.identify.calibration import KNOT_WORDS, Calibration
from isogloss.identify.varieties import VarietyModel
from isogloss.identify.vocabulary import presence_of
from isogloss.text.tokens import Tokens

# From texts and their tokens to each one's class.
Predictor = Callable[[Sequence[str], Tokens], np.ndarray]


def fitted(
    model: str, training: Sequence[Document], validation: Sequence[Document], checkpoints: Path
) -> dict[str, np.ndarray]:
    if model == FAST:
        return _uncalibrated(training).to_arrays()

    from isogloss.encoders.documents import fit
    from isogloss.encoders.examples import Example
    from isogloss.encoders.settings import SHIPPED

    first, second = (
        [Example(d.text, (str(d.group),)) for d in own] for own in (training, validation)
    )
    return fit(first, second, SHIPPED, checkpoints=checkpoints)[0]


def _uncalibrated(documents: Sequence[Document]) -> VarietyModel:
    """A vote needs only each text's first answer, and calibrating is most of a full training."""
    from isogloss.training.features import choose_vocabulary
    from isogloss.training.listed_words import general_words
    from isogloss.training.running_text import fit_text_weights, letter_sequences

    classes, truths = np.unique([str(own.group) for own in documents], return_inverse=True)
    vocabulary = choose_vocabulary(documents, general_words("es"))
    weights = fit_text_weights(
        presence_of(vocabulary, (own.text for own in documents))[0],
        np.eye(len(classes), dtype=np.float32)[truths],
        np.zeros(len(documents)),
        letters=letter_sequences(vocabulary.words.split("\n"), len(vocabulary)),
        is_pair=np.arange(len(vocabulary)) >= vocabulary.word_total,
    )
    return VarietyModel(
        tuple(classes.tolist()),
        np.ones(len(classes), bool),
        vocabulary,
        np.hstack([np.zeros_like(weights), weights]),
        Calibration(np.zeros(len(classes)), *np.ones((5, len(KNOT_WORDS)))),
    )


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
