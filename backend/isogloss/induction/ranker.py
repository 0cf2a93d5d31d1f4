"""Isogloss's own method: a ranker of candidates, and each country's word frequencies."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier

from isogloss.induction.proposer import Dictionary, Proposer
from isogloss.languages.spanish import plainer_forms
from isogloss.progress import Progress, silent
from isogloss.vectors.space import Space, best_columns

KEPT_CANDIDATES, SPANISH_WORDS = 16, 100_000
# Every fourth of the commoner dictionary words teaches the ranker, unseen by the maps behind it.
_TEACHING_WORDS, _TEACHING_STEP = 20_000, 4
_WORDS_AT_ONCE = 5_000
# One source counts for at most so many expected uses, and every word starts from a few.
_MOST_USES, _PRIOR_USES = 50, 1
# A word is at most four times as likely in a country as in pooled text that holds its own.
LIFT_RANGE = (-3.0, float(np.log(4)))


def citation_forms(english: str, answers: Collection[str]) -> set[str]:
    """Less the English word itself, and the inflections of other answers.

    >>> sorted(citation_forms("cat", ["cat", "gatos", "gato", "gata", "minino"]))
    ['gato', 'minino']
    """
    spanish = set(answers) - {english}
    return {answer for answer in spanish if not plainer_forms(answer) & spanish}


def ranked(
    english: Space,
    spanish: Space,
    dictionary: Dictionary,
    progress: Progress = silent,
) -> tuple[np.ndarray, np.ndarray]:
    """For every English word: its best candidates' rows, and the log-odds that each is right."""
    wanted = {
        word: citation_forms(word, dictionary[word]) for word in dictionary if word in english
    }
    teaching = [word for word in wanted if wanted[word]][:_TEACHING_WORDS:_TEACHING_STEP]
    seed = {word: dictionary[word] for word in dictionary.keys() - set(teaching)}
    rows, features = Proposer(english, spanish, dict(sorted(seed.items()))).proposed(teaching)
    is_right = [
        np.isin(own, [spanish.rows.get(spanish.spelt(answer), -1) for answer in wanted[word]])
        for word, own in zip(teaching, rows, strict=True)
    ]
    trees = HistGradientBoostingClassifier(max_iter=150, learning_rate=0.08, early_stopping=False)
    trees.set_params(l2_regularization=5, random_state=0)
    trees.fit(np.concatenate(features), np.concatenate(is_right))

    proposer, best_rows, best_odds = Proposer(english, spanish, dictionary), [], []
    for start in progress(range(0, len(english), _WORDS_AT_ONCE), "ranking"):
        rows, features = proposer.proposed(english.words[start : start + _WORDS_AT_ONCE])
        odds = trees.decision_function(np.concatenate(features)).reshape(rows.shape)
        order = best_columns(odds, KEPT_CANDIDATES)
        best_rows.append(np.take_along_axis(rows, order, 1))
        best_odds.append(np.take_along_axis(odds, order, 1))
    return np.concatenate(best_rows), np.concatenate(best_odds)


def lifts(
    collections: Iterable[tuple[pd.DataFrame, pd.DataFrame, Sequence[str]]],
    groups: Sequence[str],
    mix: np.ndarray,
) -> np.ndarray:
    """Words by groups: the log of how much more a group uses a word than the pooled text does,
    in which `mix` has each group's share.

    A collection is its counts, its samples, and the words as it spells them.
    """
    found, expected = [], []
    for counts, samples, words in collections:
        sizes = samples.set_index("group_id").reindex(groups)
        own = counts[counts["word"].isin(words)]
        table = own.pivot(index="word", columns="group_id", values="count")
        uses = table.reindex(index=words, columns=groups).to_numpy(float)
        tokens = sizes["tokens"].to_numpy(float)
        rates = np.nansum(uses / tokens, axis=1, keepdims=True) / np.isfinite(tokens).sum()
        usual = np.nan_to_num(rates * tokens)
        # Under its cut-off, a count is known only to be small.
        uses = np.where(np.isnan(uses), np.fmin(sizes["cutoff"].to_numpy(float) / 2, usual), uses)
        weights = _MOST_USES / usual.clip(_MOST_USES)
        found.append(weights * uses)
        expected.append(weights * usual)
    ratios = (sum(found) + _PRIOR_USES) / (sum(expected) + _PRIOR_USES)
    return np.log(ratios / (ratios @ mix)[:, None]).clip(*LIFT_RANGE)
