"""One text read closely, as the Identify page shows it."""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from isogloss.identify.classifier import Classifier
from isogloss.identify.explanation import Explanation
from isogloss.identify.verdicts import Verdict
from isogloss.lexicon.names import find_names
from isogloss.progress import OnProgress, ignored
from isogloss.text.tokens import Tokens, masked, token_spans

Evidence = tuple[Explanation, pd.DataFrame]


@dataclass(frozen=True)
class Reading:
    """A text of a known language, judged with its names and without."""

    classifier: Classifier
    text: str
    tokens: Tokens
    is_name: np.ndarray
    with_names: Verdict
    without_names: Verdict
    _evidence: dict[tuple[str | None, bool], Evidence] = field(default_factory=dict)

    def verdict(self, *, discount_names: bool) -> Verdict:
        return self.without_names if discount_names else self.with_names

    def evidence(
        self,
        *,
        rival: str | None,
        discount_names: bool,
        on_progress: OnProgress = ignored,
    ) -> Evidence:
        """For the verdict against one rival, or all. The table has a row for each token."""
        if (rival, discount_names) not in self._evidence:
            found = self.classifier.explain(
                self.text,
                self.tokens.keys,
                int(self.tokens.word_totals[0]),
                self.verdict(discount_names=discount_names),
                rival=rival,
                hidden=self.is_name if discount_names else None,
                on_progress=on_progress,
            )
            table = pd.DataFrame(token_spans(self.text), columns=["start", "end"]).assign(
                word=self.tokens.forms(),
                is_word=self.tokens.is_word,
                is_name=self.is_name,
                score=found.scores,
            )
            self._evidence[rival, discount_names] = found, table
        return self._evidence[rival, discount_names]


def read(
    classifier: Classifier, text: str, tokens: Tokens, language: str, names: Collection[str]
) -> Reading:
    is_name = find_names(tokens, names)
    (verdict,) = (without_names,) = classifier.judge([text], tokens, [language])
    if is_name.any():
        nameless = masked(text, is_name)
        (without_names,) = classifier.judge([nameless], tokens.without(is_name), [language])
    return Reading(classifier, text, tokens, is_name, verdict, without_names)


def probability_table(verdict: Verdict, groups: pd.DataFrame) -> pd.DataFrame:
    table = pd.DataFrame(verdict["probabilities"].items(), columns=["group_id", "probability"])
    table = table.merge(groups[["group_id", "label", "outline"]])
    return table.assign(plausible=table["group_id"].isin(verdict["plausible"]))
