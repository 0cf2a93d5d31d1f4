import numpy as np
import pandas as pd
import pytest

from isogloss.corpus.documents import Document
from isogloss.errors import InputError
from isogloss.lexicon import collections, rivals
from isogloss.lexicon.counting import group_counts, uses_by_author
from isogloss.lexicon.distinctive import distinctive_words
from isogloss.lexicon.names import find_names, name_table
from isogloss.lexicon.rates import count_interval, rate_table
from isogloss.lexicon.tweets import tweet_tokens
from isogloss.text.tokens import tokenise


def documents(group, *texts, genre="blogs"):
    return [
        Document(f"{group}{i}", "s", f"{group}{i}", "es", group, genre, text)
        for i, text in enumerate(texts)
    ]


def test_a_word_needs_five_authors_and_repeats_lower_its_spread():
    texts = documents("a", "sol " * 6 + "mar", *["sol mar"] * 3, "sol") + documents("b", "pan")
    counts = group_counts(uses_by_author(texts))
    # 6 + 1 + 1 + 1 + 1 uses: 10² / (36 + 4) = 2.5 effective authors.
    assert counts.to_numpy().tolist() == [["sol", "a", 10, 2], ["sol", "b", 0, 0]]


def test_poisson_intervals_match_the_tables():
    low, high = count_interval(np.array([0, 1, 100, 50]), np.array([0, 1, 100, 1]))
    assert low == pytest.approx([0, 0.0253, 81.36, 50 * 0.0253], rel=1e-3)
    assert high == pytest.approx([3.689, 5.572, 121.63, 50 * 5.572], rel=1e-3)


def table(counts):
    rows = pd.DataFrame(counts, columns=["word", "group_id", "count"])
    groups = pd.DataFrame({"group_id": list("abcde"), "label": list("ABCDE"), "outline": None})
    samples = pd.DataFrame(
        {"group_id": list("abcd"), "tokens": 2e6, "cutoff": 5, "basis": "counted"}
    )
    places = {"row": rows["word"].map("xy".index), "column": rows["group_id"].map("abcde".index)}
    rows = rows.assign(**places, spread=rows["count"], rank=1)
    return rate_table(["x", "y"], rows, groups.merge(samples, how="left"))


def test_rates_and_their_three_absences():
    rates = table([("x", "a", 100), ("x", "b", 0)]).query("word == 'x'").set_index("group_id")
    assert rates["status"].tolist() == ["observed", "zero", *["below cut-off"] * 2, "no data"]
    assert rates.loc["a", "rate"] == 50
    # Four uses at most were seen, whose upper limit is 10.24.
    assert rates.loc["c", "high"] == pytest.approx(10.24 / 2, rel=1e-3)


def test_a_leader_must_clear_the_runner_up_even_if_that_is_unseen():
    counts = [("x", "a", 100), ("y", "a", 50), ("x", "b", 60), ("y", "b", 50), ("y", "c", 6)]
    found = rivals.leaders(table(counts)).set_index("group_id").sort_index()
    assert found["status"].tolist() == [
        "clear",
        "too close",
        "too close",
        "below cut-off",
        "no data",
    ]
    assert found["leader"].dropna().to_dict() == {"a": "x"}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" , ", "no word"),
        ("a,b,c,d,e,f,g", "7 words"),
        ("x" * 61, "60"),
        ("por favor", "phrase"),
        ("guarda-chuva", "hyphens"),
    ],
)
def test_words_that_cannot_be_mapped(typed, cause):
    with pytest.raises(InputError, match=cause):
        rivals.parse_words(typed)


def test_suggestions_put_accents_first_then_common_words():
    assert rivals.suggestions("cafe", ["cabe", "calle", "café", "cae"]) == ["café", "cabe", "cae"]


def test_a_distinctive_word_is_lopsided_and_widespread():
    counts = pd.DataFrame(
        [
            ("local", "a", 200, 200),
            ("local", "b", 5, 5),
            ("lima", "a", 100, 100),
            ("hobby", "a", 900, 1),
            ("de", "a", 5000, 5000),
            ("de", "b", 4000, 4000),
        ],
        columns=["word", "group_id", "count", "spread"],
    )
    samples = pd.DataFrame({"group_id": ["a", "b"], "tokens": 1e5})
    found = distinctive_words(counts, samples, {"lima"})
    assert dict(zip(found["word"], found["is_name"], strict=True)) == {"local": False, "lima": True}


@pytest.mark.parametrize(
    "tweet",
    [
        "RT a b c d e f g h",
        "I'm at a b c d e f g",
        "a b c d e f g h http://t.co/x",
        "a b c d e f g",
    ],
)
def test_tweets_that_the_paper_rejects(tweet):
    assert tweet_tokens(tweet) == []


def test_laughter_is_only_a_whole_word():
    assert tweet_tokens("jejeje el viajaje de hahaha #hoy a b")[:6] == [
        *["jeje", "el", "viajaje", "de", "haha", "_htag"]
    ]


def test_only_groups_without_published_counts_are_estimated():
    published = pd.DataFrame({"word": ["sol"], "group_id": ["a"], "count": [40], "messages": [30]})
    tweets = ["sol b c d e f g h"] * 5
    texts = documents("a", *tweets, genre="tweets") + documents("b", *tweets, genre="tweets")
    found = collections.tweet_collection(published, texts, ["list"])
    assert found.samples[["group_id", "tokens", "basis"]].to_numpy().tolist() == [
        ["a", 40, "counted"],
        ["b", 40, "estimated"],
    ]
    assert found.counts.query("word == 'sol'")["count"].tolist() == [40, 5]


def test_names_are_learnt_from_capitals_inside_sentences():
    uses = uses_by_author(documents("a", *["Hoy voy a Cúcuta. Luego vuelvo"] * 5))
    assert name_table(uses, None, None)["word"].tolist() == ["cucuta", "cúcuta"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lima está lejos de Xul, y como chile hoy", ["lima", "xul"]),
        ("vivo en lima y en chile con Xul", ["lima", "chile", "xul"]),
        ("Che, VOS tenés GUITA", []),
        ("VIVO EN LIMA CON MI TÍA", ["lima"]),
    ],
)
def test_names_in_a_text(text, names):
    tokens = tokenise([text])
    assert tokens.forms(find_names(tokens, {"lima", "chile"})) == names
