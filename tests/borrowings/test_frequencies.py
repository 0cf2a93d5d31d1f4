import pytest
import wordfreq

from isogloss.borrowings.clues import clues
from isogloss.borrowings.frequencies import frequencies


@pytest.mark.parametrize("word", ["the", "podcast", "año", "croissant", "zzqxjv"])
def test_frequencies_are_wordfreqs(word):
    others = (
        wordfreq.zipf_frequency(word, code, "small") for code in ("fr", "it", "de", "pt", "ca")
    )
    expected = [*(wordfreq.zipf_frequency(word, code) for code in ("en", "es")), max(others)]
    assert frequencies().of(word) == pytest.approx(expected, abs=0.011)


def test_a_compound_is_as_rare_as_its_rarest_part():
    assert clues("e-commerce").english == clues("commerce").english < clues("e").english


def test_letters_tell_english_from_spanish_in_words_that_neither_has():
    assert frequencies().spelling("whorkling") > 1 > -1 > frequencies().spelling("desacajonación")
