"""Small tables that pages show whole. Results are shared: do not change them."""

from functools import lru_cache

import pandas as pd

from isogloss.atlas.folder import Atlas


@lru_cache(maxsize=32)
def by_group(atlas: Atlas, name: str) -> pd.DataFrame:
    """A table with a group_id, and that group's label, language and outline."""
    atlas.verified_path(name)
    return atlas.query(
        f"""
        SELECT own.*, label, language, outline FROM "{name}" AS own JOIN groups ON id = group_id
        ORDER BY own.rowid
        """
    )


@lru_cache(maxsize=32)
def whole(atlas: Atlas, name: str) -> pd.DataFrame:
    return atlas.table(name)


@lru_cache(maxsize=4)
def source_sizes(atlas: Atlas) -> pd.DataFrame:
    """Columns: source, group_id, size and unit. Running text is counted in words."""
    return atlas.query(
        """
        SELECT source, group_id, sum(words)::BIGINT AS size, 'words' AS unit FROM documents
        WHERE split <> 'duplicate' AND group_id IS NOT NULL GROUP BY ALL
        UNION ALL SELECT sources, group_id, tokens, 'tokens' FROM samples
        WHERE sources NOT IN (SELECT source FROM documents) AND sources NOT LIKE '% %'
        """
    )
