"""Telling names from other words, so that a place name does not pass for dialect."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
import pandas as pd

from isogloss.lexicon.counting import MINIMUM_AUTHORS
from isogloss.lexicon.ranks import with_inferred_counts
from isogloss.text.spelling import fold
from isogloss.text.tokens import Tokens

NAME_SHARE = 0.6
LAYOUT_NEIGHBOURS = 15
# The words that we know are mostly common ones, which dilutes the names among any neighbours.
_LAYOUT_GAIN = 1.5
# A guess from the layouts counts as this many authors.
_LAYOUT_AUTHORS = 3
_SLANG_RATIO, _SLANG_DISCOUNT = 25, 0.65
# Above this share of capitalised words a text is in title case, and case says nothing.
_TITLE_CASE_SHARE = 0.7


def case_evidence(uses: pd.DataFrame) -> pd.DataFrame:
    """By word: the `authors` who use it mid-sentence, and the `share` of them who capitalise it."""
    inside = uses[uses["mid_sentence"] > 0]
    by_word = (inside["capitalised"] / inside["mid_sentence"]).groupby(inside["word"])
    evidence = pd.DataFrame({"share": by_word.mean(), "authors": by_word.size()})
    return evidence.set_axis(evidence.index.astype("str"))


def shares_from_layouts(known: pd.Series, web_ranks: pd.DataFrame) -> pd.Series:
    """A guess at each word's share from its neighbours in CEREAL's layouts, which have no case.

    Names cluster in an embedding, so Honduran towns lie among the towns that we do know. The
    countries that use a word most have most say: *mae* is slang in Costa Rica, a name elsewhere.
    """
    from scipy.spatial import KDTree

    tables = []
    for _, layout in web_ranks[web_ranks["word"].str.isalpha()].groupby("group_id"):
        shares, points = layout["word"].map(known).to_numpy(), layout[["x", "y"]].to_numpy()
        is_known = ~np.isnan(shares)
        if is_known.sum() > LAYOUT_NEIGHBOURS:
            _, nearest = KDTree(points[is_known]).query(points, LAYOUT_NEIGHBOURS)
            guess, weight = shares[is_known][nearest].mean(axis=1), 1 / layout["rank"]
            tables.append(layout[["word"]].assign(weighted=guess * weight, weight=weight))
    totals = pd.concat(tables).groupby("word").sum()
    return (_LAYOUT_GAIN * totals["weighted"] / totals["weight"]).clip(upper=1)


def slang(tweet_counts: pd.DataFrame, web_ranks: pd.DataFrame) -> pd.Index:
    """Words far commoner in tweets than on the web, such as Paraguay's *piko*. Few names are."""

    def top_rates(counts: pd.DataFrame) -> pd.Series:
        rates = counts["count"] / counts.groupby("group_id")["count"].transform("sum")
        return rates.groupby(counts["word"]).max()

    on_web = top_rates(with_inferred_counts(web_ranks))
    ratios = top_rates(tweet_counts) / on_web.groupby(on_web.index.map(fold)).sum()
    return ratios.index[ratios > _SLANG_RATIO]


def name_table(
    uses: pd.DataFrame, web_ranks: pd.DataFrame | None, tweet_counts: pd.DataFrame | None
) -> pd.DataFrame:
    """Columns: word and share, for the words that are mostly written as names."""
    evidence = case_evidence(uses)
    shares = evidence["share"][evidence["authors"] >= MINIMUM_AUTHORS]
    if web_ranks is not None:
        guesses = shares_from_layouts(shares, web_ranks)
        seen = evidence.reindex(guesses.index, fill_value=0)
        votes = seen["share"] * seen["authors"] + guesses * _LAYOUT_AUTHORS
        shares = (votes / (seen["authors"] + _LAYOUT_AUTHORS)).combine_first(shares)
    # The tweet counts have no accents: "espana" is a name because "España" is.
    weights = evidence["authors"].reindex(shares.index, fill_value=0) + 1
    folded = shares.index.map(fold)
    merged = (shares * weights).groupby(folded).sum() / weights.groupby(folded).sum()
    shares = merged.combine_first(shares)
    if web_ranks is not None and tweet_counts is not None:
        is_slang = shares.index.map(fold).isin(slang(tweet_counts, web_ranks))
        shares = shares.mask(is_slang, shares * _SLANG_DISCOUNT)
    names = shares[shares >= NAME_SHARE].sort_index().round(1)
    return pd.DataFrame({"word": names.index, "share": names.to_numpy()})


def by_language(names: pd.DataFrame) -> dict[str, frozenset[str]]:
    own = {str(language): frozenset(rows["word"]) for language, rows in names.groupby("language")}
    return defaultdict(frozenset, own)


def find_names(tokens: Tokens, listed: Collection[str]) -> np.ndarray:
    """Which tokens of one text are names: those capitalised mid-sentence, and listed ones.

    Where the writer mostly capitalises names, a listed word in lower case (*chile*) is not one.
    A word in capitals throughout may only be stressed, so it must be listed.
    """
    is_listed = np.array([form in listed for form in tokens.forms()], bool)
    capitalised = is_listed & tokens.is_capitalised
    if 2 * capitalised.sum() >= is_listed.sum():
        is_listed = capitalised
    inside = tokens.is_word & tokens.is_mid_sentence
    marked = inside & tokens.is_capitalised & ~tokens.is_all_capitals
    is_title_case = marked.sum() > max(_TITLE_CASE_SHARE * inside.sum(), 2)
    return is_listed if is_title_case else is_listed | marked
