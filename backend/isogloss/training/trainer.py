"""Training one language's variety model, whole or with some texts hidden."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.corpus.excerpts import WHOLE, excerpts
from isogloss.corpus.groups import Group, of_language
from isogloss.corpus.splits import author_draw
from isogloss.identify.calibration import KNOT_WORDS, Calibration, damping
from isogloss.identify.varieties import VarietyModel
from isogloss.identify.vocabulary import presence_of
from isogloss.languages import modernised
from isogloss.progress import Progress, silent
from isogloss.training import word_lists
from isogloss.training.calibrating import HeldOutScores, calibrate
from isogloss.training.features import choose_vocabulary
from isogloss.training.listed_words import ListedWords
from isogloss.training.running_text import fit_text_weights, letter_sequences

FOLDS = 5
# Tweets match the word lists best, and would make the model too sure of web pages and news.
GENRE_WEIGHTS = {"tweets": 0.5}


def example_weights(genres: np.ndarray, truths: np.ndarray) -> np.ndarray:
    """Each variety weighs the same in each genre. A genre of one variety teaches nothing."""
    cells = pd.DataFrame({"genre": genres, "truth": truths})
    labelled = cells["truth"] >= 0
    rivals = cells["truth"].where(labelled).groupby(cells["genre"]).transform("nunique")
    sizes = cells.groupby(["genre", "truth"]).transform("size")
    weights = cells["genre"].map(lambda genre: GENRE_WEIGHTS.get(genre, 1.0)) / sizes
    return (weights * (labelled & (rivals > 1))).to_numpy()


def in_both_spellings(documents: Sequence[Document]) -> list[Document]:
    """With a copy in today's spelling of each that is not, so that a reform is no sure clue."""
    copies = [replace(d, text=modernised(d.text, d.language)) for d in documents]
    return [*documents, *(c for c, d in zip(copies, documents, strict=True) if c.text != d.text)]


@dataclass(frozen=True)
class Fit:
    """The weights that one choice of documents gives. `shared` and `levels` are the lists'."""

    has_text: np.ndarray
    shared: np.ndarray
    levels: np.ndarray
    text_weights: np.ndarray
    chosen: np.ndarray


class Trainer:
    """Every weight that combines evidence is learnt on scores from other folds of authors, so
    no text is scored by counts or weights that it contributed to."""

    def __init__(
        self,
        documents: Sequence[Document],
        listed: ListedWords,
        progress: Progress = silent,
    ) -> None:
        self._progress, documents = progress, in_both_spellings(documents)
        self._genres = np.array([document.genre for document in documents])
        self._folds = np.array([int(author_draw(d.author, "fold") * FOLDS) for d in documents])
        self.varieties = listed.varieties({document.group for document in documents})
        self._truths = pd.Index(self.varieties).get_indexer([d.group for d in documents])

        self._vocabulary = choose_vocabulary(documents, listed.words())
        words = self._vocabulary.words.split("\n")
        self._letters = letter_sequences(words, len(self._vocabulary))
        self._evidence = listed.evidence(self.varieties, self._vocabulary, documents)

        texts, self._owners, asked = excerpts(documents, [WHOLE, *KNOT_WORDS.tolist()])
        self._presence, self._lengths = presence_of(self._vocabulary, texts)
        self._wholes = self._presence[asked == WHOLE]
        self._weights = example_weights(self._genres[self._owners], self._truths[self._owners])
        self._list_sums, self._trait_sums = self._held_out_list_sums()

        everything = np.ones(len(documents), bool)
        self._whole_fit = self._fit(everything)
        self._hidden_fits = {
            variety: self._fit(self._truths != self.varieties.index(variety))
            for variety in progress(self.varieties_to_hide(), "hiding each country")
        }
        self._calibration = self._calibrate()
        self.has_lists = self._evidence is not None

    def varieties_to_hide(self) -> list[str]:
        """Those with texts that the word lists would still describe without them."""
        if self._evidence is None:
            return []
        with_text = np.unique(self._truths[self._truths >= 0])
        return [self.varieties[i] for i in with_text if self._evidence.is_published(i)]

    def genres_to_hide(self) -> list[str]:
        genres = np.unique(self._genres[self._owners[self._weights > 0]]).tolist()
        return genres if len(genres) > 1 else []

    def model(self) -> VarietyModel:
        return self._assemble(self._whole_fit)

    def model_without_variety(self, variety: str) -> VarietyModel:
        return self._assemble(self._hidden_fits[variety])

    def model_without_genre(self, genre: str) -> VarietyModel:
        return self._assemble(self._fit(self._genres != genre))

    def _held_out_list_sums(self) -> tuple[np.ndarray, np.ndarray]:
        """Excerpts by varieties by measures, and excerpts by genre traits."""
        if self._evidence is None:
            nothing = np.zeros((len(self._owners), len(self.varieties), 0), np.float32)
            return nothing, nothing[:, 0]
        words = self._presence[:, : self._vocabulary.word_total]
        folds = self._folds[self._owners]
        sums, traits = [], []
        for fold in self._progress(range(FOLDS), "word lists"):
            measures = self._evidence.measures(self._folds != fold)
            sums.append(measures.sums(words[folds == fold]))
            traits.append(words[folds == fold] @ measures.genre_traits)
        places = np.argsort(np.argsort(folds, kind="stable"))
        return np.concatenate(sums)[places], np.concatenate(traits)[places]

    def _has_text(self, chosen: np.ndarray) -> np.ndarray:
        return np.isin(np.arange(len(self.varieties)), self._truths[chosen])

    def _text_weights(self, chosen: np.ndarray, has_text: np.ndarray) -> np.ndarray:
        return fit_text_weights(
            self._wholes[chosen],
            (self._truths[chosen, None] == np.flatnonzero(has_text)).astype(np.float32),
            self._genres[chosen],
            letters=self._letters,
            is_pair=np.arange(len(self._vocabulary)) >= self._vocabulary.word_total,
        )

    def _fit(self, chosen: np.ndarray) -> Fit:
        has_text = self._has_text(chosen)
        shared, levels = np.zeros(0, np.float32), np.zeros((0, len(has_text)), np.float32)
        if self._evidence is not None:
            rows = chosen[self._owners] & (self._weights > 0)
            truths, weights = self._truths[self._owners[rows]], self._weights[rows]
            scale = damping(self._lengths[rows]).astype(np.float32)[:, None]
            sums = self._list_sums[rows] * scale[..., None]
            among_texts = np.searchsorted(np.flatnonzero(has_text), truths)
            shared = word_lists.fit_shared_weights(sums[:, has_text], among_texts, weights)
            traits = self._trait_sums[rows] * scale
            levels = word_lists.fit_levels(sums @ shared, traits, truths, weights)
        return Fit(has_text, shared, levels, self._text_weights(chosen, has_text), chosen)

    def _calibrate(self) -> Calibration:
        """On texts of known varieties and, as heavily, of each variety while it is hidden."""
        whole, truths = self._whole_fit, self._truths[self._owners]
        text_sums = np.zeros((len(truths), whole.has_text.sum()))
        for fold in self._progress(range(FOLDS), "running text"):
            rows = self._folds[self._owners] == fold
            weights = self._text_weights(self._folds != fold, whole.has_text)
            text_sums[rows] = self._presence[rows] @ weights

        def held_out(fit: Fit, rows: np.ndarray, sums: np.ndarray, scale: float) -> HeldOutScores:
            list_sums = self._list_sums[rows] @ fit.shared - self._trait_sums[rows] @ fit.levels
            weights = self._weights[rows] * scale
            return HeldOutScores(
                list_sums, sums, self._lengths[rows], fit.has_text, truths[rows], weights
            )

        usable = self._weights > 0
        scores = [held_out(whole, usable, text_sums[usable], 1.0)]
        hidden = usable & np.isin(truths, [self.varieties.index(v) for v in self._hidden_fits])
        for fit in self._hidden_fits.values():
            rows = usable & ~fit.chosen[self._owners]
            scale = self._weights.sum() / self._weights[hidden].sum()
            scores.append(held_out(fit, rows, self._presence[rows] @ fit.text_weights, scale))
        prior = self._evidence.prior() if self._evidence else np.zeros(len(self.varieties))
        return calibrate(scores, np.where(whole.has_text, 0, prior))

    def _assemble(self, fit: Fit) -> VarietyModel:
        list_weights = np.zeros((len(self._vocabulary), len(self.varieties)), np.float32)
        if self._evidence is not None:
            word_weights = self._evidence.measures(fit.chosen).word_weights(fit.shared, fit.levels)
            list_weights[: len(word_weights)] = word_weights
        weights = np.hstack([list_weights, fit.text_weights])
        return VarietyModel(
            self.varieties, fit.has_text, self._vocabulary, weights, self._calibration
        )


def language_trainer(
    language: str,
    groups: Sequence[Group],
    documents: Sequence[Document],
    names: pd.DataFrame,
    *,
    tweet_counts: pd.DataFrame | None,
    web_ranks: pd.DataFrame | None,
    progress: Progress,
) -> Trainer:
    """From inputs that may hold other languages too."""
    listed = ListedWords(
        [group for group in groups if group.language == language],
        tweet_counts=of_language(tweet_counts, groups, language),
        web_ranks=of_language(web_ranks, groups, language),
        name_shares=names[names["language"] == language].set_index("word")["share"],
    )
    return Trainer([d for d in documents if d.language == language], listed, progress)
