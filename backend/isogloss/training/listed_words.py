"""A language's word lists, lined up with a model's vocabulary and varieties."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import wordfreq
from scipy import sparse

from isogloss.corpus.documents import Document
from isogloss.corpus.groups import Group
from isogloss.identify.vocabulary import Vocabulary, presence_of
from isogloss.lexicon import ranks, tweets
from isogloss.text.spelling import fold
from isogloss.training import word_lists
from isogloss.training.word_lists import Measures, WordList

# A listed word enters the model if it is common enough in all, or in any one country.
MINIMUM_TOTAL_CUTOFFS = 12
MINIMUM_RATE = 6e-7
GENERAL_WORDS = 80_000
SUFFICIENT_TOKENS = 5_000_000


@dataclass(frozen=True)
class ListEvidence:
    """`own` has, for each list, documents by words; `membership` is documents by groups."""

    lists: tuple[WordList, WordList]
    own: list[sparse.csr_array]
    membership: np.ndarray
    name_shares: np.ndarray
    varieties: int

    def is_published(self, variety: int) -> bool:
        return all(word_list.counts[:, variety].any() for word_list in self.lists)

    def prior(self) -> np.ndarray:
        """A handicap for tiny lists. Equatorial Guinea's is mostly filled in from Spain's, and on
        even terms it would take a fifth of every Peninsular text."""
        sizes = sum(word_list.counts[:, : self.varieties].sum(axis=0) for word_list in self.lists)
        return 0.5 * np.log(np.clip(sizes / SUFFICIENT_TOKENS, 0.01, 1))

    def measures(self, chosen: np.ndarray) -> Measures:
        """With the missing lists estimated from the chosen documents."""
        membership = self.membership * chosen[:, None]
        in_tweets, on_web = (
            word_lists.usage_ratios(word_list, own.T @ membership, self.varieties)
            for word_list, own in zip(self.lists, self.own, strict=True)
        )
        return word_lists.measures(in_tweets, on_web, self.name_shares)


class ListedWords:
    """The lists are evidence only as a pair, since most measures compare one with the other."""

    def __init__(
        self,
        groups: Sequence[Group],
        *,
        tweet_counts: pd.DataFrame | None = None,
        web_ranks: pd.DataFrame | None = None,
        name_shares: pd.Series,
    ) -> None:
        self._groups, self._name_shares = groups, name_shares
        self._tables: list[tuple[pd.DataFrame, int]] = []
        if tweet_counts is not None and web_ranks is not None:
            self._tables = [
                (tweet_counts.assign(count=tweet_counts["messages"]), tweets.MINIMUM_MESSAGES),
                (ranks.with_inferred_counts(web_ranks), ranks.MINIMUM_COUNT),
            ]

    def __bool__(self) -> bool:
        return bool(self._tables)

    def varieties(self, with_text: Collection[str | None]) -> tuple[str, ...]:
        known = {*with_text, *(g for table, _ in self._tables for g in table["group_id"].unique())}
        return tuple(group.id for group in self._groups if group.is_variety and group.id in known)

    def words(self) -> list[str]:
        if not self._tables:
            return general_words(self._groups[0].language)
        words = []
        for table, cutoff in self._tables:
            total = table.groupby("word")["count"].transform("sum")
            rate = table["count"] / table.groupby("group_id")["count"].transform("sum")
            kept = (total >= MINIMUM_TOTAL_CUTOFFS * cutoff) | (rate >= MINIMUM_RATE)
            words += table["word"][kept].unique().tolist()
        return words

    def evidence(
        self, varieties: Sequence[str], vocabulary: Vocabulary, documents: Sequence[Document]
    ) -> ListEvidence | None:
        if not self._tables:
            return None
        columns = pd.Index([*varieties, *(g.id for g in self._groups if g.id not in varieties)])
        words = pd.Series(vocabulary.words.split("\n"))

        def lined_up(
            table: pd.DataFrame, cutoff: int, spellings: pd.Series, genre: str
        ) -> WordList:
            spelling_of, distinct = pd.factorize(spellings)
            rows = distinct.get_indexer(table["word"])
            counts = np.zeros((len(distinct), len(columns)), np.float32)
            known = table[rows >= 0]
            counts[rows[rows >= 0], columns.get_indexer(known["group_id"])] = known["count"]
            return WordList(counts, spelling_of, cutoff, genre)

        lists = (
            lined_up(*self._tables[0], words.map(fold), "tweets"),
            lined_up(*self._tables[1], words, "blogs"),
        )
        own = [_tempered_counts(vocabulary, documents, word_list.genre) for word_list in lists]
        group_of = columns.get_indexer([document.group for document in documents])
        membership = (group_of[:, None] == np.arange(len(columns))).astype(np.float32)
        name_shares = words.map(self._name_shares).fillna(0).to_numpy()
        return ListEvidence(lists, own, membership, name_shares, len(varieties))


def _tempered_counts(
    vocabulary: Vocabulary, documents: Sequence[Document], genre: str
) -> sparse.csr_array:
    """The square root of the posts that hold each word, so that no one author makes a dialect."""
    posts = [
        document.text.split("\n") if document.genre == genre else [""] for document in documents
    ]
    presence, _ = presence_of(vocabulary, (post for lines in posts for post in lines))
    bounds = np.cumsum([0, *map(len, posts)])
    owners = sparse.csr_array((np.ones(bounds[-1], np.float32), np.arange(bounds[-1]), bounds))
    return (owners @ presence[:, : vocabulary.word_total]).sqrt()


def general_words(language: str) -> list[str]:
    """For a model without lists: common words, which letter sequences can weigh."""
    return wordfreq.top_n_list(language, GENERAL_WORDS)
