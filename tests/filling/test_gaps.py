import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from isogloss.corpus.documents import TEST, TRAINING, Document
from isogloss.errors import InputError
from isogloss.filling.gaps import Gapped, gapped
from isogloss.filling.lexicon import Lexicon, lexicon_of, token_table
from isogloss.filling.lines import Line, lines_by_split
from isogloss.filling.questions import question
from isogloss.filling.usage import neighbours, usage_of

LEXICON = Lexicon(["el", "bondi", "camión"])
END, UNKNOWN = 3, 4


def written_by(count, text, group):
    return [Line(text, group, f"{group} {text} {number}") for number in range(count)]


def test_a_word_needs_five_authors_and_a_name_keeps_its_capital():
    lines = written_by(5, "voy a Lima", "a") + written_by(4, "rara", "a")
    lines += [Line("mía mía", "a", "one author")] * 9
    assert sorted(lexicon_of(token_table(lines)).written) == ["Lima", "a", "voy"]


def test_usage_counts_authors_and_keeps_pairs_of_five():
    lines = written_by(3, "el bondi, el bondi", "a") + written_by(2, "el bondi", "b")
    usage = usage_of(token_table(lines + written_by(4, "el camión", "b")), LEXICON, ["a", "b"])
    assert usage.uses.tolist() == [[6, 6], [6, 2], [0, 4]]
    assert usage.users.tolist() == [[3, 6], [3, 2], [0, 4]]
    pairs = dict(zip(map(tuple, usage.pairs.tolist()), usage.pair_users.tolist(), strict=True))
    assert pairs == {(END, 0): [3, 6], (0, 1): [3, 2], (1, END): [3, 2]}


def test_neighbours_are_words_punctuation_or_unknown():
    lines = [Gapped(("", " el ", ", ya")), Gapped(("tomo ", ""))]
    assert neighbours(lines, LEXICON).tolist() == [[END, 0], [0, END], [UNKNOWN, END]]


@given(st.lists(st.sampled_from(["el", "bondi", "camión", "ya", "¿", "😀", ","]), max_size=12))
def test_the_hidden_words_put_back_give_the_line(words):
    text = " ".join(words)
    found = list(gapped([Line(text, "a", "b")], LEXICON, np.ones(3)))
    assert bool(found) == any(word in LEXICON.index for word in words)
    for line in found:
        hidden = [LEXICON.written[word] for word in line.words]
        assert "".join(map(str.__add__, line.pieces, [*hidden, ""], strict=True)) == text
        assert all(piece.strip() for piece in line.pieces[1:-1])


def test_a_test_line_that_was_trained_on_is_dropped():
    texts = {TEST: "Me gustó un video!\nesta frase es nueva", TRAINING: "me gustó un video"}
    found = lines_by_split([Document(s, "", s, "es", "a", "", t, s) for s, t in texts.items()])
    assert [line.text for line in found[TEST]] == ["esta frase es nueva"]


@pytest.mark.parametrize("gap", ["[MASK]", "[mask]", "<mask>", "____"])
def test_a_gap_has_several_spellings(gap):
    assert question(f"Tomo el {gap}.").pieces == ("Tomo el ", ".")


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("", "Write .MASK."),
        ("[MASK] y [MASK]", "2 gaps. Keep one"),
        ("los [MASK]s", "whole word"),
        ("ya " * 60 + "[MASK]", "61 words.*Keep the sentence"),
    ],
)
def test_a_text_that_cannot_be_asked_says_what_to_do(text, remedy):
    with pytest.raises(InputError, match=remedy):
        question(text)
