"""Evidence from word lists, which reach the countries that have no running text.

A word's weight for a country is a weighted sum of a few dozen measures of how much more that
country uses it. The measures' weights are shared by all countries, so they can be learnt on the
few that have text.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from isogloss.identify.calibration import softmax

REGULARISATION = 0.03
GENRE_TRAITS = 6
_NEIGHBOUR_WORDS = slice(100, 30_000)


@dataclass(frozen=True)
class WordList:
    """`counts` is spellings by groups, and `spelling_of` gives each vocabulary word's row.

    A count under `cutoff` is missing. A variety without a list is estimated from texts of `genre`.
    """

    counts: np.ndarray
    spelling_of: np.ndarray
    cutoff: int
    genre: str


@dataclass(frozen=True)
class Ratios:
    """How much more each variety uses each word than the average one, lightly and firmly shrunk."""

    light: np.ndarray
    firm: np.ndarray
    pooled_rate: np.ndarray


def usage_ratios(word_list: WordList, own_counts: np.ndarray, varieties: int) -> Ratios:
    """`own_counts` is words by groups, from our texts. Varieties are the first groups."""
    counts = word_list.counts.copy()
    sizes = counts.sum(axis=0)
    # Weighted by √size, so that Mexico is not the norm and Andorra is not noise.
    pooled = counts @ (1 / np.sqrt(np.maximum(sizes, 1))) / np.sqrt(sizes).sum()
    pooled += 0.3 * word_list.cutoff / sizes.sum()
    expected = np.outer(pooled, sizes)
    cutoffs = np.full(len(sizes), word_list.cutoff, np.float32)

    # An estimate is compared with the rest of its own corpus, or genre would pass for dialect.
    words = np.arange(len(word_list.spelling_of))
    merge = sparse.csr_array((np.ones(len(words), np.float32), (word_list.spelling_of, words)))
    own = merge @ own_counts
    own_sizes = own.sum(axis=0)
    own_rate = (own.sum(axis=1) + 1) / (own_sizes.sum() + 1 / pooled)
    for group in np.flatnonzero((sizes == 0) & (own_sizes > 0)):
        counts[:, group], cutoffs[group] = own[:, group], 0
        expected[:, group] = own_rate * own_sizes[group]

    def filled(guess: np.ndarray) -> np.ndarray:
        """A missing count is near its guess if that is small, and at most half the cut-off."""
        return np.where(counts > 0, counts, guess * cutoffs / (cutoffs + 2 * guess + 1e-9))

    prior = _ratios_of_neighbours(filled(expected), expected, pooled)
    observed = filled(expected * prior)[:, :varieties]
    expected, prior = expected[:, :varieties], prior[:, :varieties]

    def shrunk(strength: float) -> np.ndarray:
        ratios = (observed + strength * prior) / (expected + strength)
        return (ratios / ratios.mean(axis=1, keepdims=True))[word_list.spelling_of]

    return Ratios(shrunk(2), shrunk(20), pooled[word_list.spelling_of])


def _ratios_of_neighbours(counts: np.ndarray, expected: np.ndarray, rate: np.ndarray) -> np.ndarray:
    """Each group's ratios as the mixture of other groups' that best fits its common words.

    A small list then leans on its neighbours: Spain on the Spanish tweeted from Britain and France,
    Argentina on Uruguay. The mixture is fitted by expectation-maximisation.
    """
    ratios = (counts + 3) / (expected + 3)
    common = np.argsort(-rate, kind="stable")[_NEIGHBOUR_WORDS]
    weight = 1 / (1 + expected[common] / 20)
    parts, targets = ratios[common], weight * counts[common]
    totals = parts.T @ (weight * expected[common]) + 1e-9
    allowed = (1 - np.eye(counts.shape[1], dtype=np.float32)) * (expected.sum(axis=0) > 0)[:, None]
    mixture = allowed / allowed.sum(axis=0)
    for _ in range(40):
        mixture = (mixture * (parts.T @ (targets / (parts @ mixture + 1e-9))) + 1e-9) * allowed
        mixture /= totals
    return ratios @ (mixture / mixture.sum(axis=0))


@dataclass(frozen=True)
class Measures:
    """A measure is a contrast between varieties (words by varieties) times a trait of the word."""

    contrasts: list[np.ndarray]
    traits: np.ndarray

    def sums(self, presence: sparse.csr_array) -> np.ndarray:
        """Texts by varieties by measures."""
        contrasts = np.hstack(self.contrasts)
        sums = np.stack([weighted @ contrasts for weighted in self._by_trait(presence)], axis=1)
        return sums.reshape(len(sums), -1, self.contrasts[0].shape[1]).transpose(0, 2, 1)

    def _by_trait(self, presence: sparse.csr_array) -> Iterator[sparse.csr_array]:
        for trait in self.traits.T:
            cells = (trait[presence.indices], presence.indices, presence.indptr)
            yield sparse.csr_array(cells, shape=presence.shape)

    @property
    def genre_traits(self) -> np.ndarray:
        """The traits that tell a text's genre: frequency, colloquialness and names."""
        return self.traits[:, :GENRE_TRAITS]

    def word_weights(self, shared: np.ndarray, levels: np.ndarray) -> np.ndarray:
        strengths = self.traits @ shared.reshape(self.traits.shape[1], -1)
        parts = (strengths[:, [i]] * contrast for i, contrast in enumerate(self.contrasts))
        weights = sum(parts, -self.genre_traits @ levels)
        return weights - weights.mean(axis=1, keepdims=True)


def measures(tweets: Ratios, web: Ratios, name_shares: np.ndarray) -> Measures:
    def centred_log(ratios: np.ndarray) -> np.ndarray:
        logs = np.log(ratios)
        return logs - logs.mean(axis=1, keepdims=True)

    in_tweets, on_web = centred_log(tweets.firm + 0.05), centred_log(web.firm + 0.05)
    contrasts = [
        in_tweets,
        on_web,
        centred_log(tweets.light + 4),  # moves only for a word that is far commoner there
        centred_log(web.light + 4),
        np.maximum(np.minimum(in_tweets, on_web), 0),  # both lists say commoner
        np.minimum(np.maximum(in_tweets, on_web), 0),  # both say rarer
    ]
    log_rate = np.log10((tweets.pooled_rate + web.pooled_rate) / 2)
    tweet_spread, web_spread = in_tweets.std(axis=1), on_web.std(axis=1)
    traits = [
        np.ones(len(log_rate)),
        np.clip((-6 - log_rate) / 1.5, 0, 1),  # rare
        np.clip((log_rate + 6) / 2, 0, 1),  # common
        np.clip((log_rate + 4) / 2, 0, 1),  # very common
        np.tanh(np.log(tweets.pooled_rate / web.pooled_rate) / 2),  # colloquial
        name_shares,
        (in_tweets * on_web).mean(axis=1) / (tweet_spread * web_spread + 0.05),  # the lists agree
        np.tanh(tweet_spread),
        np.tanh(web_spread),
    ]
    return Measures(contrasts, np.stack(traits, axis=1).astype(np.float32))


def fit_shared_weights(sums: np.ndarray, truths: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """A conditional logit on texts by varieties by measures, by Newton's method.

    Pass only the varieties that have texts. Any other would always be wrong here, and the fit
    would learn to recognise and reject it.
    """
    centred = sums - sums.mean(axis=1, keepdims=True)
    spread = centred.std(axis=(0, 1)) + 1e-9
    centred /= spread
    weights = (weights / weights.sum()).astype(np.float32)
    shared = np.zeros(len(spread), np.float32)
    for step in (0.5, 0.5, 1, 1, 1, 1, 1):
        probabilities = softmax(centred @ shared)
        means = np.einsum("tv,tvm->tm", probabilities, centred)
        gradient = weights @ (means - centred[np.arange(len(truths)), truths])
        roots = (centred * np.sqrt(probabilities * weights[:, None])[..., None]).reshape(
            -1, len(spread)
        )
        hessian = roots.T @ roots - (means * weights[:, None]).T @ means
        hessian += REGULARISATION * np.eye(len(spread), dtype=np.float32)
        shared -= step * np.linalg.solve(hessian, gradient + REGULARISATION * shared)
    return shared / spread


def fit_levels(
    scores: np.ndarray, traits: np.ndarray, truths: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Traits by varieties: how far each variety's score rises on other countries' texts.

    A small or bland list suits any text. Taking this away leaves all varieties level on a
    text that is none of theirs, whatever its genre and length, and needs no text of their own.
    """
    scores = scores - scores.mean(axis=1, keepdims=True)
    levels = []
    for variety, own_scores in enumerate(scores.T):
        weighted = traits * (weights * (truths != variety))[:, None]
        gram = weighted.T @ traits
        gram += np.diag(1e-4 * np.diag(gram) + 1e-9)
        levels.append(np.linalg.solve(gram, weighted.T @ own_scores))
    return np.stack(levels, axis=1).astype(np.float32)
