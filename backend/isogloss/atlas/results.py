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
    return atlas.query(" UNION ALL BY NAME ".join(f'FROM "{n}"' for n in sorted(names, key=len)))
