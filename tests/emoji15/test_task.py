import io

import numpy as np
import pandas as pd
import pytest

from isogloss.corpus.documents import TEST, TRAINING, VALIDATION, Document
from isogloss.emoji15.predictor import Features, clues
from isogloss.emoji15.task import Message, messages_by_split, prepared
from isogloss.evaluation import emoji, published
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.download import source_files
from isogloss.vectors.space import Space


def test_a_message_has_exactly_one_distinct_label_and_is_not_trained_on():
    texts = {TRAINING: "bravo 👏👏\nnada\n😍 y 😭\nrisa 😂", TEST: "Bravo 😍😍\nay 😂😭"}
    found = messages_by_split(Document(s, "", s, "es", "a", "", t, s) for s, t in texts.items())
    assert [(m.text, m.label) for m in found[TRAINING]] == [("bravo _emo _emo", "👏")]
    assert [(m.text, m.label) for m in found[TEST]] == [("ay 😂 _emo", "😭")]


def test_nothing_of_the_hidden_emoji_is_left():
    assert {prepared(f"sí{own}") for own in ("❤\ufe0f", "👌🏾", "😒")} == {"sí _emo"}


def test_features_do_not_cross_from_one_text_into_the_next():
    owners, keys = clues(["ab", "cd"])
    # " ab " has 4 + 3 + 2 + 1 runs of characters, and one token.
    assert owners.tolist().count(0) == 11 and set(keys[owners == 1]) == set(clues(["cd"])[1])
    known = np.unique(keys)
    table = Features(known, np.ones(len(known), np.float32)).of(["ab", "cd ab"]).toarray()
    assert np.linalg.norm(table, axis=1) == pytest.approx(1)


def test_the_baseline_is_each_groups_own_commonest():
    training = [Message("", label, group) for group, label in ("a😍", "a😍", "a😭", "b😭")]
    test = [Message("", label, group, label) for group, label in ("a😍", "a😭", "b😭", "b😭")]
    row = next(emoji.rows({TRAINING: training, TEST: test}, TEST, ["😍"] * 4, "any"))
    assert (row["measure"], row["score"], row["baseline"]) == ("accuracy", 25, 75)


def test_vectors_that_know_the_test_words_rank_first():
    def messages(first):
        return [
            Message(f"{kind}{'x' * number}", label, "a", f"{number}")
            for number in range(first, first + 40)
            for kind, label in (("b", "😍"), ("m", "😭"))
        ]

    splits = {TRAINING: messages(0) * 5, VALIDATION: messages(40), TEST: messages(80)}
    words = [own.text for first in (0, 40, 80) for own in messages(first)]
    telling = np.array([[word[0] == "b", word[0] == "m"] for word in words], np.float32)
    spaces = {"a": Space(words, telling), "b": Space(words, np.ones_like(telling))}
    cells, ranks = emoji.pairings(splits, spaces)
    assert cells.set_index("space")["score"]["a"] == 100
    assert ranks.iloc[0].tolist() == ["a", 1, 1, 1, 2]


def test_the_published_table_is_the_papers(mirror):
    content = source_files(SOURCES["tweet-counts"])["data/SpanishLang/emoji-prediction.tsv.gz"]
    table = pd.read_csv(io.BytesIO(content), sep="\t", compression="gzip")
    theirs = table.set_index(["model", "country_code"])["recall"]
    for row in published.EMOJI.itertuples():
        space = row.space[3:] if row.space.startswith("es-") else "ALL"
        assert row.score == pytest.approx(100 * theirs[space, row.group_id[3:]])
