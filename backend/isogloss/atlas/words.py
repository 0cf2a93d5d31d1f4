"""Queries about words."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pandas as pd

from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas
from isogloss.atlas.models import language_gate
from isogloss.errors import InputError
from isogloss.lexicon import distinctive, keyness, rivals
from isogloss.lexicon.collections import TWEETS
from isogloss.lexicon.rates import rate_table
from isogloss.text.spelling import fold, strip_accents
from isogloss.text.tokens import tokenise

_SUGGESTED_WORDS = 100_000
_PAIR_WORDS = 15
_KEY_RATE = 2e-5
# In log-odds a word. Words that both languages share go to the one with the larger sources.
_FIRST_LANGUAGE_ADVANTAGE = 1.5


def best_collection(atlas: Atlas, words: Sequence[str]) -> str:
    """The first collection in the language that the words seem to be in."""
    gate = language_gate(atlas)
    scores = gate.word_scores(tokenise([" ".join(words)]))[0, : gate.ours]
    scores[0] += _FIRST_LANGUAGE_ADVANTAGE * len(words)
    languages = catalogue.collection_languages(atlas)
    return max(languages, key=lambda name: scores[gate.languages.index(languages[name])])


@lru_cache(maxsize=4)
def opening_words(atlas: Atlas, example: str) -> str:
    """The example if the atlas has its words, and otherwise its own most distinctive word."""
    if collections_with(atlas, rivals.parse_words(example)[0]):
        return example
    top = atlas.query("SELECT word FROM distinctive_words ORDER BY is_name, strength DESC LIMIT 1")
    return "".join(top["word"])


def spelling_in(atlas: Atlas, collection: str, word: str) -> str:
    return fold(word) if collection == TWEETS and atlas.has("spellings") else word


def rates(atlas: Atlas, collection: str, words: Sequence[str]) -> pd.DataFrame:
    """The rate table of those words that the collection has in any group."""
    if collection not in (names := catalogue.collection_languages(atlas)):
        raise InputError(f"There is no source {collection!r}. Choose from {', '.join(names)}.")
    spelt = [spelling_in(atlas, collection, word) for word in words]
    groups = _mapped_groups(atlas, collection)
    sql = """
        SELECT number, list_position($3, group_id) - 1 AS "column", count, rank,
            count - repeats AS spread
        FROM (SELECT unnest($2) AS word, generate_subscripts($2, 1) - 1 AS number)
        JOIN word_counts USING (word) WHERE collection = $1
    """
    counts = atlas.query(sql, [collection, spelt, groups["group_id"].tolist()])
    known, counts["row"] = np.unique(counts["number"].to_numpy(), return_inverse=True)
    return rate_table([words[number] for number in known.tolist()], counts, groups)


@lru_cache(maxsize=16)
def _mapped_groups(atlas: Atlas, collection: str) -> pd.DataFrame:
    """A collection's groups, and the other varieties of its language, of which it has no sample."""
    samples = catalogue.collection_samples(atlas, collection).set_index("group_id")
    groups, language = catalogue.groups(atlas), catalogue.collection_languages(atlas)[collection]
    is_variety = groups["is_variety"] & (groups["language"] == language)
    groups = groups[is_variety | groups["group_id"].isin(samples.index)]
    groups = groups.assign(label=groups["group_id"].map(samples["label"]).fillna(groups["label"]))
    own = groups[["group_id", "label", "outline"]]
    return own.join(samples[["tokens", "cutoff", "basis"]], "group_id")


def collections_with(atlas: Atlas, word: str) -> list[str]:
    sql = "SELECT 1 FROM word_counts WHERE collection = ? AND word = ? LIMIT 1"
    return [
        name
        for name in catalogue.collection_languages(atlas)
        if len(atlas.query(sql, [name, spelling_in(atlas, name, word)]))
    ]


@lru_cache(maxsize=32)
def used_in(atlas: Atlas, group: str, words: tuple[str, ...]) -> frozenset[str]:
    """Those that a group has several times, in a source that keeps accents."""
    sql = """
        SELECT DISTINCT word FROM word_counts
        WHERE group_id = ? AND word IN ? AND count > 2 AND collection <> ?
    """
    return frozenset(atlas.query(sql, [group, list(words), TWEETS])["word"])


def suggestions(atlas: Atlas, collection: str, word: str) -> list[str]:
    return rivals.suggestions(spelling_in(atlas, collection, word), common_words(atlas, collection))


@lru_cache(maxsize=16)
def common_words(atlas: Atlas, collection: str) -> list[str]:
    sql = """
        SELECT word FROM word_counts WHERE collection = ?
        GROUP BY word ORDER BY sum(count) DESC, word LIMIT ?
    """
    return atlas.query(sql, [collection, _SUGGESTED_WORDS])["word"].tolist()


def merged_spellings(atlas: Atlas, collection: str, word: str) -> list[str]:
    """The other common spellings that the collection counts as this word."""
    if collection != TWEETS or not atlas.has("spellings"):
        return []
    sql = "SELECT word FROM spellings WHERE folded = ? AND word <> ? ORDER BY share DESC"
    return atlas.query(sql, [fold(word), word])["word"].tolist()


@lru_cache(maxsize=16)
def names(atlas: Atlas, language: str, collection: str = "") -> frozenset[str]:
    """As the collection spells them."""
    if collection:
        own = names(atlas, language)
        return frozenset(map(strip_accents, own)) if collection == TWEETS else own
    sql = "SELECT word FROM names WHERE language = ?"
    return frozenset(atlas.query(sql, [language])["word"].tolist())


def distinctive_words(atlas: Atlas, collection: str, group: str) -> pd.DataFrame:
    sql = """
        SELECT word, is_name, rate, rate_elsewhere FROM distinctive_words
        WHERE collection = ? AND group_id = ? ORDER BY strength DESC
    """
    return atlas.query(sql, [collection, group])


@lru_cache(maxsize=1024)
def contrasting_words(atlas: Atlas, collection: str, first: str, second: str) -> pd.DataFrame:
    """The words that each of two groups uses far more than the other, names aside."""
    samples = catalogue.collection_samples(atlas, collection)
    samples = samples[samples["group_id"].isin([first, second])]
    # Only a word that is common in one of the two can rank high.
    sql = """
        WITH pair AS (FROM word_counts WHERE collection = $1 AND group_id IN ($2, $3))
        SELECT word, group_id, count, count - repeats AS spread FROM pair WHERE word IN (
            SELECT word FROM pair JOIN samples USING (collection, group_id)
            WHERE count > tokens * 3e-5
        )
    """
    counts = atlas.query(sql, [collection, first, second])
    known_names = names(atlas, samples["language"].iloc[0])
    table = distinctive.distinctive_words(counts, samples, known_names, listed=_PAIR_WORDS)
    return table[~table["is_name"]]


def counts_of(atlas: Atlas, collection: str, words: Sequence[str]) -> pd.DataFrame:
    """Columns: word, group_id, count and spread."""
    sql = """
        SELECT word, group_id, count, count - repeats AS spread FROM word_counts
        WHERE collection = ? AND word IN ?
    """
    return atlas.query(sql, [collection, list(words)])


@lru_cache(maxsize=64)
def key_words(
    atlas: Atlas, collection: str, first: tuple[str, ...], second: tuple[str, ...]
) -> pd.DataFrame:
    """Keyness between two sets of groups, for the words that are common in either."""
    if not first or not second or set(first) & set(second):
        raise InputError("Choose one or more countries on each side, and none on both.")
    samples = catalogue.collection_samples(atlas, collection).set_index("group_id")
    sides = [samples.loc[list(own)] for own in (first, second)]
    tokens = sides[0]["tokens"].sum(), sides[1]["tokens"].sum()
    # A word that is common on a side is common in one of its groups.
    sql = """
        WITH common AS (
            SELECT DISTINCT word FROM word_counts JOIN samples USING (collection, group_id)
            WHERE collection = $1 AND group_id IN $2 AND count > $4 AND count > tokens * $3
        )
        SELECT word, group_id, count, count - repeats AS spread
        FROM word_counts SEMI JOIN common USING (word) WHERE collection = $1 AND group_id IN $2
    """
    least = int(_KEY_RATE * min(side["tokens"].min() for side in sides))
    rows = atlas.query(sql, [collection, [*first, *second], _KEY_RATE, least])
    table = keyness.pooled(rows[rows["word"].str.isalpha()], *sides, minimum_rate=_KEY_RATE)
    found = keyness.key_words(keyness.keyness(table, tokens))
    known = names(atlas, samples["language"].iloc[0], collection)
    return found.assign(is_name=[word in known for word in found["word"].tolist()])
