"""A classifier at work: whether its highlights are faithful, and what an audit with it finds."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from isogloss.corpus.documents import TEST, Document
from isogloss.corpus.excerpts import excerpt
from isogloss.evaluation.held_out import Row, about, sampled
from isogloss.evaluation.scores import mean, share
from isogloss.identify.audit import audit, variety_judge
from isogloss.identify.classifier import Classifier
from isogloss.text.tokens import masked, tokenise

DELETED_SHARE = 0.1
EXCERPT_WORDS = 50
PLANTED_SHARE = 0.05
# The corpus's variety, and the one planted in it.
PLANTED = (("pt-BR", "pt-PT"), ("es-AR", "es-ES"))
_PARAGRAPH_CHARACTERS = 1500


def rows(classifier: Classifier, tests: Sequence[Document], texts_a_source: int) -> pd.DataFrame:
    found = [*faithfulness(classifier, tests, texts_a_source), *planted_audits(classifier, tests)]
    return pd.DataFrame(found).assign(split=TEST)


def faithfulness(classifier: Classifier, documents: Sequence[Document], each: int) -> Iterator[Row]:
    """Deleting the tenth of the words that speak most for a verdict, against a random tenth."""
    random = np.random.default_rng(0)
    for language in classifier.models:
        own = sampled([d for d in documents if d.language == language], each)
        texts = [excerpt(document, EXCERPT_WORDS) or document.text for document in own]
        results: dict[str, list[tuple[float, bool]]] = {"top words": [], "random words": []}
        for text, verdict in zip(texts, classifier.verdicts(texts), strict=True):
            if (variety := verdict["variety"]) is None:
                continue
            tokens = tokenise([text])
            words = np.flatnonzero(tokens.is_word)
            scores = classifier.explain(text, tokens.keys, len(words), verdict).scores
            orders = (words[np.argsort(-scores[words])], random.permutation(words))
            for found, order in zip(results.values(), orders, strict=True):
                deleted = order[: max(round(DELETED_SHARE * len(words)), 1)]
                rest = masked(text, np.isin(np.arange(len(scores)), deleted))
                (after,) = classifier.judge([rest], tokenise([rest]), [verdict["language"]])
                lost = verdict["probabilities"][variety] - after["probabilities"][variety]
                found.append((lost, after["variety"] != variety))
        for name, found in results.items():
            if found:
                losses, changes = zip(*found, strict=True)
                row = about("faithfulness", language, name, words=EXCERPT_WORDS)
                yield row | {"measure": "probability lost", **mean(losses)}
                yield row | {"measure": "verdicts overturned", **share(changes)}


def planted_audits(classifier: Classifier, documents: Sequence[Document]) -> Iterator[Row]:
    short = [document for document in documents if len(document.text) <= _PARAGRAPH_CHARACTERS]
    for expected, planted in PLANTED:
        corpus, others = ([d for d in short if d.group == tag] for tag in (expected, planted))
        count = min(round(len(corpus) * PLANTED_SHARE / (1 - PLANTED_SHARE)), len(others))
        if not count:
            continue
        chosen = [others[i] for i in np.random.default_rng(0).choice(len(others), count, False)]
        records = [(d.group, d.text.replace("\n", " ")) for d in corpus + chosen]
        is_planted = audit(records, variety_judge(classifier, expected)).suspects["id"] == planted
        row = about("audit", corpus[0].language, f"5% of {planted} in {expected}")
        if len(is_planted):
            yield row | {"measure": "precision", **share(is_planted.tolist()), "baseline": 5.0}
        yield row | {"measure": "recall", **share((np.arange(count) < is_planted.sum()).tolist())}
