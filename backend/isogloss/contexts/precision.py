"""How often a pattern finds what it is meant to, on a sample that a language model labelled.

The labels are in languages/model_labels.csv. A use is named by its document and token, so that the
file holds no source text.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from isogloss import languages
from isogloss.contexts.index import Index
from isogloss.contexts.variables import Variants, uses

LABELS = Path(languages.__file__).with_name("model_labels.csv")


def digest() -> str:
    definitions = [language.variables for language in languages.LANGUAGES.values()]
    return hashlib.sha256((ascii(definitions) + LABELS.read_text("utf-8")).encode()).hexdigest()[
        :12
    ]


def rows(
    index: Index, variable: str, variants: Variants, chosen: np.ndarray
) -> Iterator[dict[str, Any]]:
    """Labels of uses that a pattern no longer finds are left out."""
    labels = pd.read_csv(LABELS).merge(index.documents[chosen], left_on="document", right_on="id")
    for variant, queries in variants.items():
        own = labels[(labels["variable"] == variable) & (labels["variant"] == variant)]
        is_right = own["is_right"][np.isin(own["first"] + own["token"], uses(index, queries))]
        if len(is_right):
            low, high = binomtest(int(is_right.sum()), len(is_right)).proportion_ci()
            counts = {"right": int(is_right.sum()), "labelled": len(is_right)}
            yield {"variable": variable, "variant": variant, **counts, "low": low, "high": high}
