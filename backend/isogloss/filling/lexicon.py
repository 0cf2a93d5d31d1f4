"""The whole words that can fill a gap."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from isogloss.filling.lines import Line
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise

if TYPE_CHECKING:
    import pandas as pd

MOST_WORDS = 30_000
# A distinctive word has this many times the share of authors in one group as in the others.
_DISTINCTIVE_RATIO = 4


@dataclass(frozen=True)
class Lexicon:
    """Commonest first. A word that is mostly capitalised in mid-sentence is written so."""

    written: Sequence[str]

    def __len__(self) -> int:
        return len(self.written)

    @cached_property
    def index(self) -> dict[str, int]:
        return {word.lower(): number for number, word in enumerate(self.written)}

    @cached_property
    def is_name(self) -> np.ndarray:
        return np.array([word[0].isupper() for word in self.written])


def token_table(lines: Sequence[Line]) -> pd.DataFrame:
    """A row for each token: its form, and its line's number, group and author's number."""
    import pandas as pd

    tables, done = [], 0
    for batch in batches([line.text for line in lines], len):
        tokens = tokenise(batch)
        is_telling = tokens.is_mid_sentence & ~tokens.is_all_capitals
        columns = {
            "line": tokens.text_index + done,
            "form": tokens.forms(),
            "is_word": tokens.is_word,
            "capital": np.where(is_telling, tokens.is_capitalised, np.nan).astype(np.float32),
        }
        tables.append(pd.DataFrame(columns))
        done += len(batch)
    table = pd.concat(tables, ignore_index=True)
    return table.assign(
        group=pd.Categorical([line.group for line in lines]).take(table["line"]),
        author=np.unique([line.author for line in lines], return_inverse=True)[1][table["line"]],
    )


def lexicon_of(tokens: pd.DataFrame) -> Lexicon:
    from isogloss.lexicon.counting import MINIMUM_AUTHORS

    words = tokens[tokens["is_word"]].groupby("form")
    table = words.agg(
        uses=("line", "size"), authors=("author", "nunique"), name=("capital", "mean")
    )
    table = table[(table["authors"] >= MINIMUM_AUTHORS) & table.index.str.isalpha()]
    table = table.sort_values("uses", ascending=False, kind="stable").head(MOST_WORDS)
    return Lexicon([w.capitalize() if name > 0.7 else w for w, name in table["name"].items()])


def distinctive(tokens: pd.DataFrame, lexicon: Lexicon) -> np.ndarray:
    """Whether each word is typical of any one group. Names are not."""
    from isogloss.lexicon.counting import MINIMUM_AUTHORS

    users = tokens.groupby(["form", "group"])["author"].nunique().unstack(fill_value=0)
    own = users.loc[list(lexicon.index)].to_numpy()
    elsewhere, sizes = own.sum(axis=1, keepdims=True) - own, own.sum(axis=0)
    ratios = own / sizes / ((elsewhere + 1) / (sizes.sum() - sizes))
    is_typical = (ratios >= _DISTINCTIVE_RATIO) & (own >= 2 * MINIMUM_AUTHORS)
    return is_typical.any(axis=1) & ~lexicon.is_name
