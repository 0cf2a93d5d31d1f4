"""Distances between groups from each kind of source, with their noise and their resampling."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from isogloss.dialectometry import affinity

COMPARED_WORDS = 1500
DRAWS = 20
# The other words barely move a cosine, and are held fixed while these are resampled.
_RESAMPLED_WORDS = 20_000
_UNSEEN_RATE = 2e-6

Random = np.random.Generator


@dataclass(frozen=True)
class Comparison:
    """A pair's noise floor is the sum of its two `noise` values.

    `resampled` gives the distances with the words or concepts drawn again. `size` is what each
    group's distances rest on, where that is the same for all.
    """

    distances: pd.DataFrame
    noise: pd.Series
    resampled: Callable[[Random], np.ndarray]
    size: int = 0


def cosine(values: pd.DataFrame, vectors: pd.DataFrame) -> Comparison:
    """`values` has rows of word, group_id and value, and `vectors` are their unit vectors."""
    weighty = vectors.to_numpy()[np.argsort(-vectors.to_numpy().max(axis=1))[:_RESAMPLED_WORDS]]
    rest = (vectors.T @ vectors).to_numpy() - weighty.T @ weighty

    def resampled(random: Random) -> np.ndarray:
        return _from_products(rest + (weighty.T * random.poisson(size=len(weighty))) @ weighty)

    return Comparison(affinity.distance_matrix(vectors), affinity.sampling_noise(values), resampled)


def common_words(counts: pd.DataFrame, names: Collection[str]) -> list[str]:
    """From rows of word, group_id and count: the commonest by mean rate, names aside."""
    rates = counts["count"] / counts.groupby("group_id")["count"].transform("sum")
    ranked = rates.groupby(counts["word"].astype("str")).sum().nlargest(3 * COMPARED_WORDS).index
    return [word for word in ranked if word.isalpha() and word not in names][:COMPARED_WORDS]


def equal_samples(counts: pd.DataFrame, names: Collection[str]) -> Comparison:
    """Every group is halved, and every half thinned to the size of the smallest.

    Rows with an `author` are halved by author, and others token by token, which hides the
    differences between writers and so understates the noise.
    """
    words = pd.Index(common_words(counts, names))
    rows = counts[counts["word"].isin(words)]
    rows = rows.assign(column=words.get_indexer(rows["word"].astype("str")))
    random, groups = np.random.default_rng(0), sorted(rows["group_id"].unique())
    halves = np.stack(
        [_halves(rows[rows["group_id"] == group], len(words), random) for group in groups], axis=2
    )
    totals = halves.sum(axis=-1, keepdims=True)
    size = max(int(totals.min()), 1)
    roots = np.sqrt(random.binomial(halves, np.minimum(size / totals.clip(1), 1)))

    def across(pair: np.ndarray) -> np.ndarray:
        stacked = pair.reshape(-1, len(words))
        both = _from_products(stacked @ stacked.T)[: len(groups), len(groups) :]
        return (both + both.T) / 2

    mean = np.mean([across(pair) for pair in roots], axis=0)
    return Comparison(
        pd.DataFrame(mean - np.diag(np.diag(mean)), groups, groups),
        pd.Series(np.diag(mean) / 2, groups),
        lambda own: across(own.choice(roots) * np.sqrt(own.poisson(size=len(words)))),
        size,
    )


def _halves(rows: pd.DataFrame, words: int, random: Random) -> np.ndarray:
    """Draws by two halves by words."""
    total = np.bincount(rows["column"], rows["count"], words).round().astype(np.int64)
    if "author" in rows:
        authors = pd.factorize(rows["author"])[0]
        shape = (authors.max() + 1, words)
        uses = sparse.csr_array((rows["count"], (authors, rows["column"])), shape)
        first = random.permuted(np.tile(np.arange(shape[0]) % 2, (DRAWS, 1)), axis=1) @ uses
    else:
        first = random.binomial(total, 0.5, (DRAWS, words))
    return np.stack([first, total - first], axis=1)


def _from_products(products: np.ndarray) -> np.ndarray:
    lengths = np.sqrt(np.diag(products)).clip(1e-12)
    return (1 - products / lengths / lengths[:, None]).clip(0)


def survey_distances(forms: pd.DataFrame) -> Comparison:
    """Jaccard's distance between two countries' forms, averaged over the concepts that both
    answered. A survey has no halves, so its noise is unknown."""
    used = [own.to_numpy(float) for _, own in forms.groupby(level="concept")]
    shared, sizes = np.array([own.T @ own for own in used]), np.array([o.sum(axis=0) for o in used])
    is_answered = sizes[:, None] * sizes[..., None] > 0
    gaps = is_answered * (1 - shared / (sizes[:, None] + sizes[..., None] - shared).clip(1))

    def weighted(weights: np.ndarray) -> np.ndarray:
        return np.tensordot(weights, gaps, 1) / np.tensordot(weights, is_answered, 1).clip(1)

    return Comparison(
        pd.DataFrame(weighted(np.ones(len(used))), forms.columns, forms.columns),
        pd.Series(np.nan, forms.columns),
        lambda random: weighted(random.poisson(size=len(used))),
        len(used),
    )


def defining_words(rates: pd.DataFrame, members: Sequence[str]) -> pd.Series:
    """A score for each word, from words by groups. The geometric mean inside keeps one member's
    own words from speaking for the area."""
    is_member, values = rates.columns.isin(members), rates.to_numpy() + _UNSEEN_RATE
    inside = np.exp(np.log(values[:, is_member]).mean(axis=1))
    ratio = inside / values[:, ~is_member].mean(axis=1)
    return pd.Series((1e6 * inside) ** 0.2 * np.log(ratio / 1.5), rates.index)


def defining_forms(forms: pd.DataFrame, members: Sequence[str]) -> pd.Series:
    """The share of the members that use a form, less that of the rest."""
    gaps = forms[list(members)].mean(axis=1) - forms.drop(columns=members).mean(axis=1)
    return gaps.groupby(level="form").max()
