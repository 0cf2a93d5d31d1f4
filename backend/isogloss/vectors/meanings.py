"""Where words' meanings differ. Each group has one space, or one for each half of its text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, product

import numpy as np
import pandas as pd
from scipy import sparse

from isogloss.dialectometry.comparisons import Comparison
from isogloss.vectors.alignment import rotation_between
from isogloss.vectors.search import nearest
from isogloss.vectors.space import Space

NEIGHBOURS, LEAST_GROUPS, COMPARED_WORDS = 33, 5, 20_000
# Only the commoner part of a vocabulary has vectors steady enough to compare.
SHIFTED_SHARE, LISTED_SHIFTS = 0.4, 150

Spaces = Mapping[str, Sequence[Space]]


def shifts(first: Sequence[Space], second: Sequence[Space]) -> pd.DataFrame:
    """Columns: word, distance (cosine, once aligned) and noise, the larger distance between one
    group's halves. The words that most exceed their noise come first."""
    heads = [
        own.head(min(int(SHIFTED_SHARE * len(own)), COMPARED_WORDS)) for own in (*first, *second)
    ]
    words = [word for word in heads[0].words if word.isalpha() and all(word in h for h in heads)]

    def apart(one: Space, other: Space) -> np.ndarray:
        return 1 - (one.of(words) @ rotation_between(one, other) * other.of(words)).sum(axis=1)

    distance = np.mean([apart(*pair) for pair in product(first, second)], axis=0)
    within = [apart(*own) for own in (first, second) if len(own) == 2]
    table = pd.DataFrame({"word": words, "distance": distance})
    table["noise"] = np.max(within, axis=0) if within else np.nan
    excess = table["distance"] - table["noise"].fillna(0)
    return table.loc[excess[excess > 0].sort_values(ascending=False).index].round(3)


def all_shifts(spaces: Spaces) -> pd.DataFrame:
    return pd.concat(
        shifts(spaces[one], spaces[other])[:LISTED_SHIFTS].assign(group_id=one, other_id=other)
        for one, other in combinations(sorted(spaces), 2)
    )


class Affinity:
    """Tellez et al.'s semantic affinity: a coordinate for each word and each of its neighbours."""

    def __init__(self, spaces: Spaces) -> None:
        self.groups = sorted(spaces)
        having = Counter(
            word
            for own in spaces.values()
            for word in own[0].words[: 2 * COMPARED_WORDS]
            if all(word in half for half in own)
        )
        least = min(LEAST_GROUPS, len(spaces))
        self.words = [w for w, count in having.most_common(COMPARED_WORDS) if count >= least]
        graphs = [[self._graph(half) for half in spaces[group]] for group in self.groups]
        # By word: what two groups' coordinates share, across halves where there are any.
        self._shared = np.array([[(a[0] * b[-1]).sum(axis=1) for b in graphs] for a in graphs])
        self._squares = np.array(
            [[(g * g).sum(axis=1) for g in (own[0], own[-1])] for own in graphs]
        )
        self._is_halved = len(graphs[0]) == 2

    def _graph(self, space: Space) -> sparse.csr_array:
        places = np.flatnonzero([word in space for word in self.words])
        vectors = space.of(self.words[place] for place in places)
        rows, cosines = (own[:, 1:] for own in nearest(vectors, vectors, NEIGHBOURS + 1))
        pairs = places.repeat(rows.shape[1]), places[rows].ravel()
        return sparse.csr_array((0.5 + 1 / (2 - cosines.ravel()), pairs), (len(self.words),) * 2)

    def _distances(self, weights: np.ndarray) -> np.ndarray:
        first, second = np.sqrt(self._squares @ weights).clip(1e-12).T
        cosines = self._shared @ weights / first[:, None] / second
        return (1 - (cosines + cosines.T) / 2).clip(0)

    def comparison(self) -> Comparison:
        found = self._distances(np.ones(len(self.words)))
        return Comparison(
            pd.DataFrame(found - np.diag(np.diag(found)), self.groups, self.groups),
            pd.Series(np.diag(found) / 2 if self._is_halved else np.nan, self.groups),
            lambda random: self._distances(random.poisson(size=len(self.words))),
            len(self.words),
        )

    def defining(self, members: Sequence[str]) -> pd.Series:
        """How many more neighbours a word shares among the members than with the rest."""
        is_member = np.isin(self.groups, members)
        inside, outside = (self._shared[is_member][:, own] for own in (is_member, ~is_member))
        is_everywhere = (self._squares > 0).all(axis=(0, 1))
        gaps = inside.mean(axis=(0, 1)) - outside.mean(axis=(0, 1))
        return pd.Series(gaps, self.words)[is_everywhere]
