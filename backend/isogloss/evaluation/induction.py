"""The sanity check of lexicon induction: a general dictionary's test words."""

from collections.abc import Mapping

import pandas as pd

from isogloss.corpus.documents import TEST
from isogloss.evaluation.held_out import Row, about
from isogloss.evaluation.scores import share
from isogloss.induction.scoring import HIT, UNCOVERED, outcomes
from isogloss.vectors.space import Space


def general_rows(
    answers: Mapping[str, str], space: Space, name: str, pairs: pd.DataFrame
) -> list[Row]:
    """The baseline gives the English word back."""
    found, echoed = (
        outcomes(own, space, pairs)["outcome"]
        for own in (answers, {word: word for word in answers})
    )
    if not (is_covered := found != UNCOVERED).any():
        return []
    row = about("translation", "es", "muse", choice=name) | {"split": TEST}
    baseline = {"baseline": round(100 * (echoed[is_covered] == HIT).mean(), 1)}
    return [
        row | {"measure": "accuracy"} | share((found[is_covered] == HIT).tolist()) | baseline,
        row | {"measure": "coverage"} | share(is_covered.tolist()),
    ]
