import numpy as np

from isogloss.corpus.documents import Document
from isogloss.lexicon.phrases import authors_using, phrase_table, salient_spans
from isogloss.text.tokens import tokenise


def by(author, text):
    return Document(f"{author}/{text}", "s", str(author), "es", "es-CR", "blogs", text)


def test_a_head_takes_at_most_two_strong_neighbours_on_each_side():
    scores = np.array([1.0] * 30 + [5, 5, 5, 9, 5, 1, 5])
    assert salient_spans(scores) == [(31, 33, 35)]


def test_a_plateau_has_no_head():
    assert salient_spans(np.array([1.0] * 200 + [9, 9])) == []


def test_authors_count_once_and_a_phrase_does_not_cross_documents():
    documents = [by(1, "¡Pura, vida! pura vida"), by(1, "pura vida pura"), by(2, "vida")]
    assert authors_using(["pura vida", "vida", "nada"], documents).tolist() == [1, 2, 0]


def test_a_phrase_needs_five_authors():
    corpus = [by(author, "hoy es tuanis") for author in range(5)]
    scored = [(corpus[0], tokenise(["hoy es tuanis"]), np.array([1, 1, 9.0]))]
    assert phrase_table(scored, corpus, set())["phrase"].tolist() == ["tuanis"]
    assert phrase_table(scored, corpus[:4], set()).empty
