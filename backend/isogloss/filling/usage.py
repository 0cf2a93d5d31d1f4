"""How many of each group's authors use each word, and each pair of neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from scipy import sparse

from isogloss.filling.gaps import Gapped
from isogloss.filling.lexicon import Lexicon
from isogloss.text.tokens import tokenise

if TYPE_CHECKING:
    import pandas as pd

# Authors' worth of doubt. An adapter weighs a bold ratio against a wary one.
_DOUBTS = (1, 8)


@dataclass(frozen=True, eq=False)
class Usage:
    """Counts have a column for each group. `pairs` has a left and a right word in each row.

    The number after the last word's is any punctuation or an end of the text, and the next is an
    unknown word.
    """

    uses: np.ndarray
    users: np.ndarray
    pairs: np.ndarray
    pair_users: np.ndarray

    @cached_property
    def word_facts(self) -> np.ndarray:
        """The logarithms of each word's shares, of all groups together."""
        counts = np.stack([self.uses.sum(axis=1), self.users.sum(axis=1)], axis=1) + 0.5
        return np.log(counts / counts.mean(axis=0), dtype=np.float32)

    @cached_property
    def pair_facts(self) -> np.ndarray:
        """How far a pair is above chance, for a gap on its right and for one on its left."""
        users = self.pair_users.sum(axis=1)
        # Counts of authors level off for the commonest words, and so must the chance they imply.
        totals = np.append(self.uses.sum(axis=1) + 0.5, self.uses.sum() / 4)
        shares = totals / totals.sum()
        sides = [
            [np.log1p(users / (shares[word] * totals[beside])), np.log(users), np.ones(len(users))]
            for beside, word in (self.pairs.T, self.pairs.T[::-1])
        ]
        return np.array(sides, np.float32).transpose(0, 2, 1)

    def word_ratios(self, group: int) -> np.ndarray:
        return np.hstack([_ratios(self.uses, group), _ratios(self.users, group)])

    def pair_ratios(self, group: int) -> np.ndarray:
        return _ratios(self.pair_users, group)

    def pairs_at(self, neighbours: np.ndarray) -> Iterator[tuple[np.ndarray, ...]]:
        """For the word before each gap, then the one after: gaps, words and their pairs' rows."""
        for side, rows in enumerate(self._rows):
            found = rows[neighbours[:, side]].tocoo()
            yield tuple(own.astype(np.int64) for own in (found.row, found.col, found.data - 1))

    @cached_property
    def _rows(self) -> list[sparse.csr_array]:
        size = len(self.uses)
        rows = sparse.csr_array((np.arange(len(self.pairs)) + 1, self.pairs.T), (size + 2,) * 2)
        return [rows[:, :size], rows.T.tocsr()[:, :size]]


def _ratios(counts: np.ndarray, group: int) -> np.ndarray:
    expected = counts.sum(axis=1) * (counts[:, group].sum() / max(counts.sum(), 1))
    ratios = [(counts[:, group] + doubt) / (expected + doubt) for doubt in _DOUBTS]
    return np.log(np.stack(ratios, axis=1), dtype=np.float32)


def usage_of(tokens: pd.DataFrame, lexicon: Lexicon, groups: Sequence[str]) -> Usage:
    import pandas as pd

    from isogloss.lexicon.counting import MINIMUM_AUTHORS

    size = len(lexicon)
    known = tokens["form"].map(lexicon.index).fillna(size + 1)
    table = tokens[["line", "author", "group"]].assign(right=known.where(tokens["is_word"], size))
    lines = table.groupby("line")["right"]
    ends = table.drop_duplicates("line", keep="last")
    steps = pd.concat(
        [
            table.assign(left=lines.shift(fill_value=size)),
            ends.assign(left=ends["right"], right=size),
        ]
    ).astype({"left": np.int32, "right": np.int32})

    def by_group(keys: list[str], count: str) -> pd.DataFrame:
        found = steps.groupby([*keys, "group"])["author"].agg(count).unstack(fill_value=0)
        return found.reindex(columns=groups, fill_value=0)

    uses, users = (
        by_group(["right"], count).reindex(range(size), fill_value=0).to_numpy(np.int32)
        for count in ("size", "nunique")
    )
    steps = steps[steps[["left", "right"]].max(axis=1) <= size]
    pairs = by_group(["left", "right"], "nunique")
    pairs = pairs[pairs.sum(axis=1) >= MINIMUM_AUTHORS]
    return Usage(uses, users, pairs.index.to_frame().to_numpy(np.int32), pairs.to_numpy(np.int32))


def neighbours(lines: Sequence[Gapped], lexicon: Lexicon) -> np.ndarray:
    """The numbers of the tokens before and after each gap."""
    size, tokens = len(lexicon), tokenise([piece for line in lines for piece in line.pieces])
    numbers = [lexicon.index.get(form, size + 1) for form in tokens.forms()]
    numbers_or_end = np.append(np.where(tokens.is_word, numbers, size), size).astype(np.int64)
    is_empty = np.diff(tokens.bounds) == 0
    first, last = (
        numbers_or_end[np.where(is_empty, -1, places)]
        for places in (tokens.bounds[:-1], tokens.bounds[1:] - 1)
    )
    has_gap_after = np.ones(len(first), bool)
    has_gap_after[np.cumsum([len(line.pieces) for line in lines]) - 1] = False
    before = np.flatnonzero(has_gap_after)
    return np.stack([last[before], first[before + 1]], axis=1)
