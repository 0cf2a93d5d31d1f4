"""The real stages, on groups that are not countries."""

import isogloss
from isogloss.atlas import words
from isogloss.building.runner import build_atlas


def test_stages_without_their_inputs_say_so(decades_corpus, decades_atlas):
    outcomes = build_atlas(decades_corpus, decades_atlas)
    assert outcomes.pop("emoji") == "skipped: needs the published emoji counts"
    assert outcomes.pop("encoders") == "skipped: it is slow, so name it to build it"
    assert outcomes.pop("fusion") == "skipped: needs encoders"
    assert {outcomes[name] for name in ("fast_model", "phrases", "style")} == {"up to date"}


def test_texts_are_dated(decades_atlas):
    texts = ["la señorita quiere un telegrama en el tranvía", "tengo un mensaje en el celular"]
    verdicts = isogloss.classify(texts, atlas=decades_atlas, explain=True)
    assert [verdict["variety"] for verdict in verdicts] == ["1950s", "2000s"]
    strongest = max(verdicts[1]["words"], key=lambda word: word["score"])
    assert texts[1][strongest["start"] : strongest["end"]] in ("mensaje", "celular")


def test_words_are_counted_by_decade(decades_atlas):
    rates = isogloss.word_rates("tranvía", atlas=decades_atlas)
    assert rates[["group_id", "status"]].to_numpy().tolist() == [
        ["1950s", "observed"],
        ["2000s", "zero"],
    ]
    distinctive = words.distinctive_words(isogloss.open_atlas(decades_atlas), "film", "2000s")
    assert set(distinctive["word"]) == {"celular", "internet", "correo", "ordenador", "mensaje"}
