"""One text read closely, as the Identify page shows it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd

from isogloss.identify.classifier import Classifier
from isogloss.identify.explanation import Explanation, explain
from isogloss.identify.verdicts import Verdict
from isogloss.lexicon.names import find_names
from isogloss.text.tokens import Tokens, token_spans


@dataclass(frozen=True)
class Reading:
    """A text of a known language, judged with its names and without."""

    text: str
    tokens: Tokens
    is_name: np.ndarray
    with_names: Verdict
    without_names: Verdict

    def verdict(self, *, discount_names: bool) -> Verdict:
        return self.without_names if discount_names else self.with_names

    def evidence(
        self, classifier: Classifier, *, rival: str | None, discount_names: bool
    ) -> tuple[Explanation, pd.DataFrame]:
        """For the verdict against one rival, or all. The table has a row for each token."""
        verdict = self.verdict(discount_names=discount_names)
        model = classifier.models[verdict["language"]]
        variety, *others = map(model.varieties.index, verdict["probabilities"])
        rivals = np.array([model.varieties.index(rival)] if rival else others, int)
        keys = (self.tokens.without(self.is_name) if discount_names else self.tokens).keys
        found = explain(
            model, keys, int(self.tokens.word_totals[0]), variety=variety, rivals=rivals
        )
        table = pd.DataFrame(token_spans(self.text), columns=["start", "end"])
        return found, table.assign(
            word=self.tokens.forms(),
            is_word=self.tokens.is_word,
            is_name=self.is_name,
            score=found.scores,
        )


def read(
    classifier: Classifier, text: str, tokens: Tokens, verdict: Verdict, names: Collection[str]
) -> Reading:
    is_name = find_names(tokens, names)
    (without_names,) = classifier.judge(tokens.without(is_name), [verdict["language"]])
    return Reading(text, tokens, is_name, verdict, without_names)


def probability_table(verdict: Verdict, groups: pd.DataFrame) -> pd.DataFrame:
    table = pd.DataFrame(verdict["probabilities"].items(), columns=["group_id", "probability"])
    table = table.merge(groups[["group_id", "label", "outline"]])
    return table.assign(plausible=table["group_id"].isin(verdict["plausible"]))
