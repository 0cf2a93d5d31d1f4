from collections import Counter

import pytest

import isogloss
from isogloss.errors import InputError
from isogloss.identify.audit import audit, share_table
from isogloss.identify.six_labels import BOTH, NEITHER, NO_LABEL, outcome
from isogloss.languages import modernised
from isogloss.languages.portuguese import EXAMPLE_CORPUS


def test_every_paragraph_is_accounted_for_and_strays_are_found():
    found = isogloss.audit(EXAMPLE_CORPUS, expect="pt_br")
    assert found.counts == {"too short": 1, "duplicate": 1, "not sampled": 0, "judged": 11}
    assert found.suspects["label"].tolist() == ["es", "pt-PT", "pt-PT"]
    assert all(EXAMPLE_CORPUS[r.start : r.end] == r.text for r in found.suspects.itertuples())


def test_a_sample_does_not_depend_on_the_order_of_the_texts():
    def suspect_all(texts):
        return (("stray", 1.0) for _ in texts)

    records = [(n, f"uno dos tres cuatro cinco {n}") for n in range(50)]
    first, second = (audit(own, suspect_all, sample=5) for own in (records, records[::-1]))
    assert first.suspects.equals(second.suspects) and first.counts["not sampled"] == 45


def test_shares_have_clopper_and_pearsons_intervals():
    rare = share_table(Counter(a=9, b=1)).iloc[1]
    assert (rare["low"], rare["high"]) == pytest.approx((0.0025, 0.4450), abs=1e-4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"expect": "pt-AO"}, "no models for"),
        ({"expect": "pt-BR", "sample": 0}, "at least one"),
        ({"expect": "pt-BR", "threshold": 0.5}, "Only the six-labels"),
    ],
)
def test_bad_options_are_messages(options, message):
    with pytest.raises(InputError, match=message):
        isogloss.audit(EXAMPLE_CORPUS, **options)


@pytest.mark.parametrize(
    ("threshold", "expected"), [(0.5, BOTH), (0.7, "pt-BR"), (0.9, NEITHER), (0.99, NO_LABEL)]
)
def test_the_threshold_decides_among_six_labels(threshold, expected):
    assert outcome({"pt": 0.95, "pt-BR": 0.8, "pt-PT": 0.6, "es": 0.1}, threshold) == expected


def test_the_agreement_erases_only_the_differences_that_it_erased():
    old = "acção, óptimo, actual, freqüente, assembléia, vôo, fim-de-semana"
    assert modernised(old, "pt") == "ação, ótimo, atual, frequente, assembleia, voo, fim de semana"
    kept = "facto, contacto, económico, pacto, ficção, opção, herói, Rio de Janeiro"
    assert modernised(kept, "pt") == kept
