"""The survey's concepts, and the forms that each country gave for them."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from isogloss.text.spelling import strip_accents

SURVEY = "survey"
# Tweets from countries that did not give a form hold it this often, against those that did.
_OTHER_SENSE_RATIO = 0.5
_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]|[¡!¿?.]")


def bare(form: str) -> str:
    """
    >>> bare("croissant [kroasán]"), bare("Bóxer(s)")
    ('croissant', 'bóxer')
    """
    return " ".join(_ASIDE.sub("", form).lower().split())


@dataclass(frozen=True, eq=False)
class Survey:
    """`concepts` has gloss and english by id. `forms` is concepts and forms by groups."""

    concepts: pd.DataFrame
    forms: pd.DataFrame

    @cached_property
    def _entries(self) -> pd.DataFrame:
        entries = self.forms.sum(axis=1).reset_index(name="countries")
        entries = entries.sort_values("countries", ascending=False, kind="stable")
        words = entries["form"].map(bare)
        return entries.assign(word=words, key=words.map(strip_accents))

    @cached_property
    def titles(self) -> dict[str, str]:
        forms = self._entries.groupby("concept")["form"].agg(lambda own: ", ".join(own[:3]))
        english = self.concepts["english"].str.lower()
        return {concept: f"{english[concept]}: {own} ({concept})" for concept, own in forms.items()}

    @cached_property
    def _definitions(self) -> pd.DataFrame:
        return self.concepts.map(lambda text: strip_accents(text.partition("::")[0].lower()))

    def search(self, typed: str) -> list[str]:
        """Concepts with that English name or form, then those with it in one or in their gloss."""
        wanted = strip_accents(bare(typed))
        if not wanted:
            return [] if typed.strip() else list(self.titles)
        part = rf"\b{re.escape(wanted)}"
        entries = self._entries
        english, gloss = self._definitions["english"], self._definitions["gloss"]
        found = [
            *(concept for concept, name in self.names.items() if name == wanted),
            *entries["concept"][entries["key"] == wanted],
            *english.index[english.str.contains(part)],
            *entries["concept"][entries["key"].str.contains(part)],
            *gloss.index[gloss.str.contains(part)],
        ]
        return list(dict.fromkeys(found))

    def of(self, concept: str) -> pd.DataFrame:
        """Forms by groups, the most widespread first."""
        own = self.forms.loc[concept]
        return own.iloc[np.argsort(-own.sum(axis=1).to_numpy(), kind="stable")]

    def concepts_with(self, word: str) -> list[str]:
        """The most widespread sense first."""
        return list(self._senses.get(word, ()))

    @cached_property
    def _senses(self) -> dict[str, dict[str, None]]:
        senses: dict[str, dict[str, None]] = {}
        for word, concept in self._entries[["word", "concept"]].to_numpy():
            senses.setdefault(word, {})[concept] = None
        return senses

    @cached_property
    def names(self) -> dict[str, str]:
        return self.concepts["english"].map(bare).to_dict()


def from_rows(rows: pd.DataFrame) -> Survey:
    concepts = rows.groupby("concept")[["gloss", "english"]].first()
    forms = rows.pivot(index=["concept", "form"], columns="group_id", values="is_used")
    forms = forms[forms.any(axis=1)]
    return Survey(concepts.loc[forms.index.unique("concept")], forms)


def mapped_forms(forms: pd.DataFrame, most: int) -> pd.Series:
    """One form for each country that answered, or "" if it gave none of those chosen.

    Forms are chosen in turn to cover the most countries not yet covered. A country takes the least
    widespread of its own, which says most about it.
    """
    left, chosen = forms.loc[:, forms.any()], []
    for _ in range(min(most, len(forms))):
        chosen.append(left.sum(axis=1).idxmax())
        left = left.loc[:, ~left.loc[chosen[-1]]]
        if not left.shape[1]:
            break
    own = forms[forms.index.isin(chosen)].loc[::-1, forms.any()]
    return own.idxmax().where(own.any(), "")


def seems_polysemous(is_used: pd.Series, rates: pd.Series) -> bool:
    """Whether people tweet a form nearly as much where no speaker gave it. Both are by group."""
    rates = rates.reindex(is_used.index)
    if is_used.all() or not rates[is_used].max() > 0:
        return False
    return bool(rates[~is_used].fillna(0).median() >= _OTHER_SENSE_RATIO * rates[is_used].median())
