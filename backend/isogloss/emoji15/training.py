"""Fitting the emoji predictor. Word vectors and other emoji help, and fold into its weights."""

import warnings
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Ridge

from isogloss.corpus.documents import Document
from isogloss.emoji15.predictor import Features, Predictor, clues
from isogloss.emoji15.task import LABELS, Message, labelled, messages_of_other_emoji
from isogloss.lexicon.counting import MINIMUM_AUTHORS
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise
from isogloss.vectors.alignment import normalised
from isogloss.vectors.space import Space

SETTINGS = {
    "inverse_penalty": 1.5,
    "vector_words": 40_000,
    "vector_scale": 0.45,
    "moods": 12,
    "mood_scale": 0.12,
    "group_scale": 0.4,
    "stranger_weight": 0.6,
    # An author's hundredth heart says more about the author than about hearts.
    "habit_power": -0.3,
}


def fit(
    messages: Sequence[Message],
    documents: Sequence[Document],
    strangers: Sequence[Message],
    space: Space | None,
) -> Predictor:
    """`documents` are those of `messages`, and `strangers` are messages of no group."""
    labels, groups = {own.label for own in messages}, sorted({own.group for own in messages})
    habits = Counter((own.author, own.label) for own in messages)
    weights = (
        np.array([habits[own.author, own.label] for own in messages]) ** SETTINGS["habit_power"]
    )
    # Each example, its weight, and its kind: one of the groups, or one of the two others.
    examples = [(m, w, m.group) for m, w in zip(messages, weights / weights.mean(), strict=True)]
    examples += [(own, SETTINGS["stranger_weight"], "") for own in strangers if own.label in labels]
    examples += [
        (Message(text, label, "", document.author), 1 / len(found), "several")
        for text, found, document in labelled(documents)
        for label in found
        if len(found) > 1 and label in labels
    ]
    others = [own for own in strangers if own.label not in LABELS]
    others += messages_of_other_emoji(documents, {own.label for own in others})
    chosen, weights, kinds = zip(*examples, strict=True)

    features, vectors = _features([*chosen, *others], space)
    table = features.of([own.text for own in chosen])
    dense = _standardised(table, vectors, SETTINGS["vector_scale"] / vectors.shape[1] ** 0.5)
    if others:
        moods = _moods(features.of([own.text for own in others]), dense, others)
        dense = np.hstack([dense, _standardised(table, moods, SETTINGS["mood_scale"])])
    marks = (np.array(kinds)[:, None] == [*groups, "several"]) * SETTINGS["group_scale"]
    model = LogisticRegression(alpha=1 / SETTINGS["inverse_penalty"], tol=2e-4)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        inputs = sparse.hstack([table, table @ dense, marks], "csr", np.float32)
        model.fit(inputs, [own.label for own in chosen], sample_weight=np.array(weights))

    # With two labels scikit-learn keeps only the second's weights.
    found = np.vstack([model.coef_.T, model.intercept_])
    found = np.pad(found, [(0, 0), (len(labels) - found.shape[1], 0)])
    direct, folded, own = np.split(found, np.cumsum([len(dense), dense.shape[1]]))
    biases = own[: len(groups)] * SETTINGS["group_scale"] + own[-1]
    return Predictor(model.classes_.tolist(), groups, features, direct + dense @ folded, biases)


def _features(messages: Sequence[Message], space: Space | None) -> tuple[Features, np.ndarray]:
    """What enough authors wrote, and the words with vectors; and a vector for each feature."""
    parts, done = [], 0
    for batch in batches([own.text for own in messages], len):
        owners, keys = clues(batch)
        parts.append(pd.DataFrame({"message": owners + done, "key": keys}).drop_duplicates())
        done += len(batch)
    # A message without an author is taken for one author's only one.
    authors = pd.factorize(np.array([own.author or own.text for own in messages], object))[0]
    table = pd.concat(parts)
    counts = table.assign(author=authors[table["message"]]).groupby("key")["author"]
    uses = counts.size()[counts.nunique() >= MINIMUM_AUTHORS]

    words = (
        [w for w in space.words[: int(SETTINGS["vector_words"])] if w.isalpha()] if space else []
    )
    tokens = tokenise(words)
    word_keys = tokens.keys[tokens.bounds[:-1]]
    keys = np.union1d(uses.index.to_numpy(np.uint64), word_keys)
    rarities = 1 + np.log(len(messages) / uses.reindex(keys, fill_value=MINIMUM_AUTHORS).to_numpy())
    vectors = np.zeros((len(keys), space.matrix.shape[1] if space else 1), np.float32)
    if space:
        vectors[np.searchsorted(keys, word_keys)] = normalised(space.of(words))
    return Features(keys, rarities.astype(np.float16).astype(np.float32)), vectors


def _moods(table: sparse.csr_array, vectors: np.ndarray, others: Sequence[Message]) -> np.ndarray:
    """Each feature's pull along the main ways in which the other emoji's messages differ."""
    marks = pd.get_dummies([own.label for own in others]).to_numpy(np.float32)
    inputs = sparse.hstack([table, table @ vectors], "csr", np.float32)
    centres = (inputs.T @ marks / marks.sum(axis=0)).T
    ways = np.linalg.svd(centres - centres.mean(axis=0), full_matrices=False)[0]
    model = Ridge(alpha=6, solver="sparse_cg", tol=1e-2)
    model.fit(inputs, marks @ ways[:, : int(SETTINGS["moods"])])
    direct, folded = np.split(np.atleast_2d(model.coef_).T, [len(vectors)])
    return direct + vectors @ folded


def _standardised(table: sparse.csr_array, columns: np.ndarray, spread: float) -> np.ndarray:
    return columns * spread / ((table @ columns).std(axis=0) + 1e-6)
