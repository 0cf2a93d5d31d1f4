"""Each token's score for the variety that its text is known to be in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from isogloss.corpus.documents import Document
from isogloss.corpus.excerpts import excerpt
from isogloss.corpus.splits import author_draw
from isogloss.identify.calibration import softmax
from isogloss.identify.explanation import explain
from isogloss.identify.varieties import VarietyModel
from isogloss.text.tokens import Tokens, tokenise

if TYPE_CHECKING:
    from isogloss.encoders.documents import DocumentClassifier

EXCERPTS, DRAWN_FOR_EACH_KEPT, EXCERPT_WORDS, STEPS = 120, 3, 30, 6

Scored = tuple[Document, Tokens, np.ndarray]


def fast_scores(model: VarietyModel, document: Document) -> Scored:
    tokens, variety = tokenise([document.text]), model.varieties.index(str(document.group))
    rivals = np.delete(np.arange(len(model.varieties)), variety)
    found = explain(model, tokens.keys, int(tokens.word_totals[0]), variety=variety, rivals=rivals)
    return document, tokens, found.scores


def telling_excerpts(encoder: DocumentClassifier, documents: Sequence[Document]) -> list[Document]:
    """Of random excerpts of each variety, those that the encoder places most surely.

    Attribution costs eight verdicts, and most excerpts have nothing in them to find.
    """
    chosen = []
    for column, variety in enumerate(encoder.labels):
        own = [d for d in documents if d.group == variety]
        # Longer documents first, or the sentences of news would crowd out every other genre.
        own.sort(key=lambda d: author_draw(d.id, "phrases") / min(len(d.text), 5000))
        drawn = [
            replace(document, text=excerpt(document, EXCERPT_WORDS) or document.text)
            for document in own[: EXCERPTS * DRAWN_FOR_EACH_KEPT]
        ]
        sureness = softmax(encoder.logits([document.text for document in drawn]))[:, column]
        chosen += [drawn[index] for index in np.argsort(-sureness)[:EXCERPTS]]
    return chosen


def encoder_scores(encoder: DocumentClassifier, document: Document) -> Scored:
    """For the variety's logit less the mean of all, since only their differences were trained."""
    from isogloss.encoders.attribution import SubwordPath

    tokens = tokenise([document.text])
    weights = np.equal(encoder.labels, str(document.group)) - 1 / len(encoder.labels)
    path = SubwordPath(encoder, document.text, np.zeros(len(tokens.keys), bool))
    return document, tokens, path.scores(weights, steps=(STEPS,))
