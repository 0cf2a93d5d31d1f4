"""A planted world: four countries with word lists, of which three have texts."""

import numpy as np
import pandas as pd
import pytest

from isogloss.corpus.documents import Document
from isogloss.corpus.groups import Group
from isogloss.identify.calibration import softmax
from isogloss.identify.vocabulary import presence_of
from isogloss.training.listed_words import ListedWords
from isogloss.training.running_text import letter_sequences
from isogloss.training.trainer import Trainer

COUNTRIES = ["a", "b", "c", "unread"]
WORDS = np.array([x + y + z for x in "bcdfg" for y in "aeiou" for z in "lmnprstvxz"])
DRAW = np.random.default_rng(0)
RATES = {}
for index, name in enumerate(COUNTRIES):
    weights = 1 / np.arange(5, len(WORDS) + 5)
    weights[50 + index :: 8] *= 12
    RATES[name] = weights / weights.sum()


def text(country, draw):
    return " ".join(draw.choice(WORDS, 80, p=RATES[country]))


def word_list(size):
    return pd.concat(
        pd.DataFrame({"word": WORDS, "group_id": country, "count": DRAW.multinomial(size, rates)})
        for country, rates in RATES.items()
    )


@pytest.fixture(scope="module")
def trainer():
    documents = [
        Document(f"{c}{i}", "s", f"{c}{i}", "es", c, "blogs", text(c, DRAW))
        for c in COUNTRIES[:3]
        for i in range(60)
    ]
    documents.append(Document("x", "s", "x", "es", "a", "blogs", "secreto " * 50))
    tweets, web = word_list(10_000_000), word_list(1_000_000)
    listed = ListedWords(
        [Group(country, country, "es") for country in COUNTRIES],
        tweet_counts=tweets.assign(messages=tweets["count"]),
        web_ranks=web.assign(
            rank=web.groupby("group_id")["count"].rank(ascending=False).to_numpy()
        ),
        name_shares=pd.Series(dtype=float),
    )
    return Trainer(documents, listed)


def accuracy(model, country):
    draw = np.random.default_rng(1)
    texts = [text(country, draw) for _ in range(50)]
    probabilities = softmax(model.logits(*presence_of(model.vocabulary, texts)))
    return (probabilities.argmax(axis=1) == model.varieties.index(country)).mean()


@pytest.mark.parametrize("country", COUNTRIES)
def test_every_country_is_recognised_with_or_without_texts(trainer, country):
    assert accuracy(trainer.model(), country) > 0.9


def test_a_hidden_country_is_known_from_its_lists_alone(trainer):
    model = trainer.model_without_variety("b")
    assert model.has_text.tolist() == [True, False, True, False]
    assert accuracy(model, "b") > 0.9


def test_one_authors_word_is_not_published(trainer):
    assert "secreto" not in trainer.model().vocabulary.words


def test_a_word_has_each_of_its_letter_sequences_once():
    sequences = letter_sequences(["aaa", "ab"], 3).toarray()
    # " a", aa, "a ", " aa", aaa, "aa ", " aaa", "aaa "; and " a", ab, "b ", " ab", "ab ", " ab ".
    assert (sequences @ sequences.T).tolist() == [[8, 1, 0], [1, 6, 0], [0, 0, 0]]
