"""The words that a group uses far more than the others do."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from isogloss.lexicon.collections import RANKED
from isogloss.lexicon.rates import count_interval

LISTED = 40
MINIMUM_RATIO = 2.0
MINIMUM_SPREAD = 5
_MANY_GROUPS = 20


def distinctive_words(
    counts: pd.DataFrame, samples: pd.DataFrame, names: Collection[str], *, listed: int = LISTED
) -> pd.DataFrame:
    """Each group's top words and top names. Columns: group_id, word, is_name, rate, rate_elsewhere.

    Words rank by √rate × log(ratio), at the low end of the rate's interval: a word must be both
    in use and lopsided. Elsewhere is the mean of the other groups, weighted by √size.
    """
    tokens = samples.set_index("group_id")["tokens"]
    weights = np.sqrt(tokens)
    rows = counts[counts["word"].str.isalpha() & (counts["word"].str.len() > 1)]
    if len(samples) >= _MANY_GROUPS and (samples["basis"] != RANKED).all():
        # Among so many, a word that only one group ever uses is a bot's or somebody's handle.
        rows = rows[rows["word"].duplicated(keep=False)]
    size, weight = rows["group_id"].map(tokens), rows["group_id"].map(weights)
    rate = rows["count"] / size
    weighted = rate * weight
    # Half a use more elsewhere, so that a ratio is never infinite.
    unseen = 0.5 / (tokens.sum() - size)
    others = weighted.groupby(rows["word"]).transform("sum") - weighted
    elsewhere = others / (weights.sum() - weight) + unseen

    table = rows.assign(size=size, rate=rate * 1e6, rate_elsewhere=elsewhere * 1e6)
    table = table[(rate > MINIMUM_RATIO * elsewhere) & (rows["spread"] >= MINIMUM_SPREAD)]
    low = count_interval(table["count"].to_numpy(), table["spread"].to_numpy())[0]
    low_rate = 1e6 * low / table["size"]
    strength = np.sqrt(low_rate) * np.log(low_rate / table["rate_elsewhere"] / MINIMUM_RATIO)
    table = table.assign(
        strength=strength, is_name=[word in names for word in table["word"].tolist()]
    )[strength > 0]
    table = table.astype({"is_name": bool})
    top = table.sort_values(["strength", "word"], ascending=[False, True])
    top = top.groupby(["group_id", "is_name"]).head(listed)
    columns = ["group_id", "word", "is_name", "rate", "rate_elsewhere", "strength"]
    return top[columns].round(2).reset_index(drop=True)
