from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from isogloss.corpus.documents import Document
from isogloss.encoders import loop
from isogloss.encoders.documents import DocumentClassifier, fit
from isogloss.encoders.examples import Example, variety_examples
from isogloss.encoders.parts import part_spans, parts
from isogloss.encoders.settings import PAPER, Settings
from isogloss.errors import InputError, SourceError
from isogloss.text.markup import origins, readable

OLD, NEW = "un telegrama en el tranvía", "un mensaje en el ordenador"
EXAMPLES = [Example(OLD, ("old",)), Example(NEW, ("new",))] * 160


@pytest.mark.parametrize(
    "changes",
    [{}, {"rank": None}, {"pooling": "first", "accumulation": 2, "batch_size": 8}],
    ids=["adapters", "every weight", "first token"],
)
def test_a_saved_model_has_learnt(tiny, changes):
    arrays, curve = fit(EXAMPLES, EXAMPLES[:2], replace(tiny, **changes))
    model = DocumentClassifier.from_arrays(arrays)
    assert [model.labels[best] for best in model.logits([OLD, NEW]).argmax(axis=1)] == [
        "old",
        "new",
    ]
    assert curve[-1]["examples"] == len(EXAMPLES)
    assert any("word_embeddings" in name for name in arrays) == ("rank" in changes)


def test_an_interrupted_run_resumes_to_the_same_weights(tiny, tmp_path, monkeypatch):
    def until_the_tenth(updates, _):
        yield from range(10)
        raise KeyboardInterrupt

    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        fit(EXAMPLES, EXAMPLES[:2], tiny, checkpoints=tmp_path, progress=until_the_tenth)
    left = []
    resumed, _ = fit(
        EXAMPLES,
        EXAMPLES[:2],
        tiny,
        checkpoints=tmp_path,
        progress=lambda u, _: left.extend(u) or u,
    )
    assert left == list(range(10, 20))
    np.testing.assert_equal(resumed, fit(EXAMPLES, EXAMPLES[:2], tiny)[0])


def test_labels_that_do_not_exclude_each_other(tiny):
    examples = [Example(OLD, ("es", "old")), Example(NEW, ("es",))] * 300
    arrays, _ = fit(examples, examples[:20], tiny, is_exclusive=False)
    found = DocumentClassifier.from_arrays(arrays).logits([OLD, NEW]) > 0
    assert found.tolist() == [[True, True], [True, False]]


def test_a_text_scores_the_same_in_any_batch_and_is_the_mean_of_its_parts(tiny):
    model = DocumentClassifier("ab", replace(tiny, parts=2, part_characters=30), is_exclusive=True)
    both = f"{OLD}. {NEW}"
    np.testing.assert_allclose(model.logits([both, "", NEW])[2], model.logits([NEW])[0], atol=0.02)
    whole, *halves = model.vectors([both, f"{OLD}. ", NEW]).detach().numpy()
    np.testing.assert_allclose(whole, np.mean(halves, axis=0), atol=0.02)


def test_the_papers_parts_close_at_the_end_of_a_segment():
    assert parts("a\nbb\nccc\ndddd", PAPER) == ["a\nbb\nccc\n", "dddd"]
    assert parts("aaaaaaaa\nb", replace(PAPER, parts=3)) == ["aaaaaaaa\n", "b"]


@given(st.text("ab .\n<>&;\u00ad", max_size=300), st.integers(1, 5))
def test_parts_cover_the_text_and_map_back_to_it(text, count):
    read = readable(text)
    spans = part_spans(read, Settings(parts=count, part_characters=20))
    assert "".join(read[start:end] for start, end in spans) == read and len(spans) <= count
    assert len(origins(text)) == len(read)


def test_varieties_get_equal_text_and_meet_only_their_genres_rivals():
    documents = [
        Document(group, "s", group, "es", group, genre, "uno dos\n" * lines)
        for group, genre, lines in [("a", "film", 50), ("b", "film", 2), ("c", "blogs", 9)]
    ]
    examples = variety_examples(documents, {"film": (2, 20), "blogs": (2, 20)})
    assert [example.labels for example in examples] == [("a",)] * 5 + [("b",)] * 5
    assert {example.among for example in examples} == {("a", "b")}


def test_a_base_that_cannot_be_loaded_and_a_bad_setting_are_messages(tmp_path):
    with pytest.raises(SourceError, match="Check its name, the connection"):
        DocumentClassifier("ab", Settings(base=str(tmp_path)), is_exclusive=True)
    with pytest.raises(InputError, match="parts is 0"):
        Settings(parts=0)
