"""Candidate translations, from maps fitted to a dictionary, and what speaks for each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from rapidfuzz.distance import Indel
from rapidfuzz.process import cpdist

from isogloss.errors import UnsupportedError
from isogloss.induction.vecmap import HUB_NEIGHBOURS
from isogloss.languages.spanish import plainer_forms
from isogloss.text.spelling import strip_accents
from isogloss.vectors.alignment import normalised
from isogloss.vectors.search import listed_products, nearest
from isogloss.vectors.space import Space, unit

CANDIDATES, RIDGE = 60, 0.1
_ROUNDS = 2
_VOTERS = 20
_LEAST_PAIRS = 500

Dictionary = Mapping[str, Collection[str]]


def shared_axes(x: np.ndarray, z: np.ndarray, pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Unit vectors on the pairs' canonical axes, each weighted by how well the two agree on it."""
    seeds = x[pairs[:, 0]], z[pairs[:, 1]]
    whitenings = []
    for own in seeds:
        values, axes = np.linalg.eigh(own.T @ own)
        whitenings.append(axes / np.sqrt(values.clip(0) + RIDGE * values.mean()))
    u, s, vt = np.linalg.svd(whitenings[0].T @ (seeds[0].T @ seeds[1]) @ whitenings[1], False)
    return unit(x @ (whitenings[0] @ u * s)), unit(z @ (whitenings[1] @ vt.T * s))


@dataclass
class Proposer:
    english: Space
    spanish: Space
    seed: Dictionary

    def __post_init__(self) -> None:
        english, spanish = self.english, self.spanish
        listed = [
            (english.rows[word], spanish.rows[answer])
            for word, answers in self.seed.items()
            for answer in sorted(map(spanish.spelt, answers))
            if word in english and answer in spanish and answer != word
        ]
        if len(listed) < _LEAST_PAIRS:
            raise UnsupportedError(f"the vectors have only {len(listed)} pairs of the dictionary")
        self.pairs = kept = np.array(listed)
        x, z = normalised(english.matrix), normalised(spanish.matrix)
        # A machine made the dictionary, and rare words have poor vectors: the worst pairs go.
        for _ in range(_ROUNDS):
            self.x, self.z = shared_axes(x, z, kept)
            fits = (self.x[self.pairs[:, 0]] * self.z[self.pairs[:, 1]]).sum(axis=1)
            kept = self.pairs[fits > np.quantile(fits, 0.3)]
        self.hubness = nearest(self.z, self.x[:20_000], HUB_NEIGHBOURS)[1].mean(axis=1)
        self.own_x, self.own_z = x, z
        forms = (
            [spanish.rows[f] for f in plainer_forms(word) if f in spanish] for word in spanish.words
        )
        self.plainer = np.array([min(own, default=-1) for own in forms])
        self.plain = np.array(list(map(strip_accents, spanish.words)), object)

    def proposed(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Words by candidates: their rows, and their features."""
        own = np.array([self.english.rows[word] for word in words])
        rows, cosines = nearest(self.x[own], self.z, 2 * CANDIDATES)
        order = np.argsort(self.hubness[rows] - 2 * cosines, axis=1)[:, :CANDIDATES]
        rows, cosines = (np.take_along_axis(found, order, 1) for found in (rows, cosines))
        scores = 2 * cosines - self.hubness[rows]
        ranks = np.log(own + 50)[:, None] + 0 * cosines, np.log(rows + 50)
        likeness = cpdist(
            np.repeat(np.array(words, object), rows.shape[1]),
            self.plain[rows.ravel()],
            scorer=Indel.normalized_similarity,
        ).reshape(rows.shape)
        voted = listed_products(self._voted(own), self.own_z, rows)
        features = [
            cosines,
            self.hubness[rows],
            voted,
            *(
                each - each.max(axis=1, keepdims=True)
                for each in (scores, cosines, voted, likeness)
            ),
            np.broadcast_to(likeness.max(axis=1, keepdims=True), rows.shape),
            *(self._agreeing(rows, sharp) for sharp in (12 * scores, 8 * scores + 6 * likeness)),
            *self._inflected(rows, scores),
            *ranks,
            ranks[1] - ranks[0],
            likeness,
            *self._taken(own, rows),
            *self._endings(words, rows),
        ]
        return rows, np.stack(features, axis=-1).astype(np.float32)

    def _agreeing(self, rows: np.ndarray, log_weights: np.ndarray) -> np.ndarray:
        """How near a candidate is to the likely others: a cognate vouches for its synonyms."""
        weights = np.exp(log_weights).astype(np.float32)
        centres = sum(w[:, None] * self.own_z[r] for w, r in zip(weights.T, rows.T, strict=True))
        return listed_products(unit(np.asarray(centres)), self.own_z, rows)

    def _inflected(self, rows: np.ndarray, scores: np.ndarray) -> list[np.ndarray]:
        """How much rarer a candidate's plainer form is, and how much better it scores."""
        plainer = self.plainer[rows]
        is_listed = plainer[:, :, None] == rows[:, None]
        return [
            np.where(plainer >= 0, np.log((plainer + 50) / (rows + 50)), np.nan),
            np.where(is_listed, scores[:, None] - scores[:, :, None], -1).max(axis=2),
        ]

    def _voted(self, own: np.ndarray) -> np.ndarray:
        """Where the translations of a word's nearest dictionary words lie."""
        voters = np.unique(self.pairs[:, 0])
        sums = np.zeros((len(self.own_x), self.own_z.shape[1]), np.float32)
        np.add.at(sums, self.pairs[:, 0], self.own_z[self.pairs[:, 1]])
        rows, cosines = nearest(self.own_x[own], self.own_x[voters], _VOTERS)
        return unit(np.einsum("wv,wvd->wd", np.exp(8 * cosines), unit(sums)[voters[rows]]))

    def _taken(self, own: np.ndarray, rows: np.ndarray) -> list[np.ndarray]:
        """How like the word are those that the dictionary gives for a candidate."""
        order = np.argsort(self.pairs[:, 1], kind="stable")
        english, spanish = self.pairs[order].T
        first, last = np.searchsorted(spanish, rows), np.searchsorted(spanish, rows, "right")
        best = np.full(rows.shape, -1, np.float32)
        for step in range(4):
            glosses = english.take(first + step, mode="clip").astype(np.int32)
            found = listed_products(self.own_x[own], self.own_x, glosses)
            best = np.where(first + step < last, np.maximum(best, found), best)
        return [best, last - first]

    def _endings(self, words: Sequence[str], rows: np.ndarray) -> list[np.ndarray]:
        """How often the dictionary pairs the two words' last letters, against chance."""
        ends = [
            pd.factorize(np.array([word[-2:] for word in own.words]))[0]
            for own in (self.english, self.spanish)
        ]
        counts = np.zeros((ends[0].max() + 1, ends[1].max() + 1))
        np.add.at(counts, (ends[0][self.pairs[:, 0]], ends[1][self.pairs[:, 1]]), 1)
        chance = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
        own = ends[0][[self.english.rows[word] for word in words]]
        return [np.log((counts + 2) / (chance + 2))[own[:, None], ends[1][rows]]]
