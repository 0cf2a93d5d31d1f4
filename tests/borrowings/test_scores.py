import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqscore.scoring import score_label_sequences

from isogloss.borrowings import rates
from isogloss.borrowings.spans import Sentence, Span, borrowed_in_tweet, spans_of
from isogloss.evaluation.borrowings import errors, looked_up, measures

TAGS = st.sampled_from(["O", "B-ENG", "I-ENG", "B-OTHER", "I-OTHER"])


@given(st.lists(st.lists(st.tuples(TAGS, TAGS), min_size=1, max_size=6), min_size=1, max_size=4))
def test_the_scorer_agrees_with_seqscore(sentences):
    gold, found = ([[pair[side] for pair in own] for own in sentences] for side in (0, 1))
    theirs, _ = score_label_sequences(found, gold, "BIO", repair="conlleval")
    ours = measures(list(map(spans_of, gold)), list(map(spans_of, found)))
    expected = [100 * share for share in (theirs.f1, theirs.precision, theirs.recall)]
    assert [own["score"] for own in ours.values()] == pytest.approx(expected, abs=0.051)


def test_spans_survive_detokenising():
    sentence = Sentence(
        ("(", '"', "K", "-", "pop", '"', ")", ",", "sí"),
        ("O", "O", "B-ENG", "I-ENG", "I-ENG", *"OOOO"),
    )
    assert sentence.marked() == ('("K-pop"), sí', [Span(2, 7, "ENG")])


def test_a_switch_to_english_is_no_borrowing():
    tweet = borrowed_in_tweet(Sentence(tuple("abcd"), ("BOR", "BOR", "ENG", "BOR")))
    assert tweet.tags == ("B-ENG", "I-ENG", "O", "B-ENG")


def test_the_baseline_takes_the_longest_known_run():
    seen = {("big",): "ENG", ("big", "data"): "ENG"}
    assert looked_up(Sentence(("el", "Big", "data"), ()), seen) == {Span(1, 3, "ENG")}


def test_errors_are_named_and_shared():
    tokens = ("Look", "de", "un", "Outfit")
    gold, none, one = (
        Sentence(tokens, (a, "O", "O", b)) for a, b in (("B-ENG",) * 2, "OO", ("O", "B-ENG"))
    )
    assert errors([gold], {"a": [none], "b": [one]})[["model", "category"]].to_numpy().tolist() == [
        ["a", "capitalised"], ["a", "sentence-initial"],
        ["b", "sentence-initial"], ["shared", "sentence-initial"],
    ]  # fmt: skip


def test_one_keen_writer_widens_the_interval():
    writers = pd.DataFrame(
        {"writer": range(20), "group_id": ["a"] * 10 + ["b"] * 10, "words": 1000}
    )
    uses = pd.DataFrame(
        {"writer": range(11), "word": ["web"] * 10 + ["look"], "count": [2] * 10 + [20]}
    )
    even, keen = rates.rates(writers, uses, []).itertuples()
    assert even.rate == keen.rate == 20 and keen.low < 2 < 12 < even.low
    assert rates.rates(writers, uses, ["look"])["rate"].tolist() == [20, 0]
    assert (
        rates.word_table(writers, uses, "a")["lift"].item()
        > 1
        > rates.word_table(writers, uses, "b")["lift"].item()
    )
