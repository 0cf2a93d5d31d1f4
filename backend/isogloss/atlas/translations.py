"""Queries about lexicon induction. Results are shared: do not change them."""

from functools import lru_cache

import pandas as pd

from isogloss.atlas.folder import Atlas
from isogloss.induction import scoring
from isogloss.induction.scoring import HIT, UNCOVERED


@lru_cache(maxsize=4)
def methods(atlas: Atlas) -> list[str]:
    if not atlas.all_of("answers"):
        return []
    sql = f"SELECT DISTINCT method FROM ({atlas.all_of('answers')}) ORDER BY method"
    return atlas.query(sql)["method"].tolist()


def _of_method(atlas: Atlas) -> str:
    """The answers of method $1, not covered wherever a space of the methods $2 does not cover."""
    return f"""
        WITH gathered AS ({atlas.all_of("answers")}), gaps AS (
            SELECT DISTINCT dictionary, english, true AS is_gap FROM gathered
            WHERE list_contains($2::VARCHAR[], method) AND outcome = $4
        ), answers AS (
            SELECT * REPLACE (if(is_gap, $4, outcome) AS outcome)
            FROM gathered LEFT JOIN gaps USING (dictionary, english) WHERE method = $1
        )
    """


@lru_cache(maxsize=32)
def accuracies(atlas: Atlas, method: str, shared_by: tuple[str, ...] = ()) -> pd.DataFrame:
    """A row for each space and dictionary, on the words that every space of `shared_by` covers."""
    sql = f"""{_of_method(atlas)}
        SELECT space, dictionary, count(*) AS words, count(*) FILTER (outcome = $3) AS hits,
            count(*) FILTER (outcome <> $4) AS covered
        FROM answers GROUP BY ALL ORDER BY ALL
    """
    return scoring.accuracies(atlas.query(sql, [method, list(shared_by), HIT, UNCOVERED]))


@lru_cache(maxsize=64)
def answers(
    atlas: Atlas, method: str, space: str, dictionary: str, shared_by: tuple[str, ...]
) -> pd.DataFrame:
    """Columns: english, answer, outcome, and `right_in`, the dictionaries that have the answer."""
    sql = f"""{_of_method(atlas)}
        SELECT english, any_value(answer) AS answer,
            any_value(outcome) FILTER (dictionary = $6) AS outcome,
            string_agg(dictionary[4:], ' ' ORDER BY dictionary) FILTER (outcome = $3) AS right_in
        FROM answers WHERE space = $5
        GROUP BY english HAVING bool_or(dictionary = $6) ORDER BY english
    """
    return atlas.query(sql, [method, list(shared_by), HIT, UNCOVERED, space, dictionary])
