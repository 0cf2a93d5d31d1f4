"""Queries about what was measured of the models. Results are kept: do not change them."""

from functools import lru_cache

import pandas as pd

from isogloss.atlas.folder import Atlas


@lru_cache(maxsize=16)
def gathered(atlas: Atlas, kind: str) -> pd.DataFrame:
    """The table named `kind` and all named `..._kind`, so that any stage can add rows."""
    names = [name for name in atlas.manifest.artefacts if f"_{name}".endswith(f"_{kind}")]
    if not names:
        return pd.DataFrame()
    rows = atlas.query(" UNION ALL BY NAME ".join(f'FROM "{n}"' for n in sorted(names, key=len)))
    return rows.astype(dict.fromkeys(rows.columns.intersection(["words", "n"]), int))


@lru_cache(maxsize=128)
def of_tasks(atlas: Atlas, kind: str, tasks: tuple[str, ...], language: str) -> pd.DataFrame:
    """Plain scores that follow another task are there to compare, so only its own are kept."""
    rows = gathered(atlas, kind)
    if "task" in rows:
        rows = rows[rows["task"].isin(tasks)]
        if "source" in tasks[1:]:
            keys = ["model", "language", "texts", "measure"]
            rows = rows.merge(rows[rows["task"] == tasks[0]][keys].drop_duplicates())
    return rows[rows["language"] == language] if len(rows) else rows
