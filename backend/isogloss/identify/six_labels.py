"""TugaHue's six labels, which do not exclude each other: four languages and two varieties."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from scipy.special import expit

from isogloss.errors import InputError

if TYPE_CHECKING:
    from isogloss.encoders.documents import DocumentClassifier

VARIETIES = ("pt-BR", "pt-PT")
NEITHER, BOTH, NO_LABEL = "Portuguese, but neither variety", "both varieties", "no label"


def outcome(probabilities: dict[str, float], threshold: float) -> str:
    """
    >>> outcome({"pt": 0.99, "pt-BR": 0.55, "pt-PT": 0.45, "es": 0.01}, 0.7)
    'Portuguese, but neither variety'
    """
    passed = [label for label, probability in probabilities.items() if probability >= threshold]
    if varieties := [label for label in passed if label in VARIETIES]:
        return varieties[0] if len(varieties) == 1 else BOTH
    best = max(passed, key=probabilities.__getitem__, default=NO_LABEL)
    return NEITHER if best == "pt" else best


def six_labels(
    model: DocumentClassifier, texts: Sequence[str], threshold: float
) -> list[dict[str, Any]]:
    if not 0 < threshold < 1:
        raise InputError(f"The threshold is {threshold}. Choose one between 0 and 1.")
    found = []
    for text, row in zip(texts, expit(model.logits(texts)).round(4).tolist(), strict=True):
        has_words = any(map(str.isalpha, text))
        own = dict(zip(model.labels, row, strict=True)) if has_words else {}
        found.append({"outcome": outcome(own, threshold), "probabilities": own})
    return found
