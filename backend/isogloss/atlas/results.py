"""Queries about what was measured of the models. Results are shared: do not change them."""

from functools import lru_cache

import pandas as pd

from isogloss.atlas.folder import Atlas


@lru_cache(maxsize=16)
def gathered(atlas: Atlas, kind: str) -> pd.DataFrame:
    if not atlas.all_of(kind):
        return pd.DataFrame()
    rows = atlas.query(atlas.all_of(kind))
    return rows.astype(dict.fromkeys(rows.columns.intersection(["words", "n"]), int))


@lru_cache(maxsize=128)
def of_tasks(atlas: Atlas, kind: str, tasks: tuple[str, ...], language: str) -> pd.DataFrame:
    """If `source` follows another task, only its rows that match one of that task's are kept."""
    rows = gathered(atlas, kind)
    if "task" in rows:
        rows = rows[rows["task"].isin(tasks)]
        if "source" in tasks[1:]:
            keys = ["model", "language", "texts", "measure"]
            rows = rows.merge(rows[rows["task"] == tasks[0]][keys].drop_duplicates())
    return rows[rows["language"] == language] if len(rows) else rows
