from isogloss.corpus.documents import Document
from isogloss.corpus.splits import apply_splits, assign_splits


def document(name, text, *, source="s", author=None, split=None):
    return Document(name, source, author or name, "es", "es-AR", "news", text, split)


def test_copies_of_test_texts_and_test_authors_are_dropped():
    documents = [
        document("copy", "hola , MUNDO", source="other"),
        document("same author", "otra cosa", author="ana"),
        document("test", "Hola, mundo.", author="ana", split="test"),
        document("kept", "algo nuevo"),
        document("repeat", "Algo nuevo"),
    ]
    assert [d.id for d in apply_splits(documents, assign_splits(documents))] == ["test", "kept"]


def test_an_author_has_one_split_whatever_else_is_in_the_corpus():
    documents = [document(f"{i}", f"texto {i}", author=f"a{i % 100}") for i in range(300)]
    splits = assign_splits(documents)["split"].tolist()
    assert splits[:100] == splits[100:200] == assign_splits(documents[200:])["split"].tolist()
    assert set(splits) == {"training", "validation", "test"}


def test_a_published_test_set_is_not_added_to():
    documents = [document(f"{i}", f"texto {i}") for i in range(100)]
    splits = assign_splits([*documents, document("t", "prueba", split="test")])
    assert splits["id"][splits["split"] == "test"].tolist() == ["t"]
