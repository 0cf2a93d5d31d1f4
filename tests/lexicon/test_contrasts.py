"""Keyness, concepts, corpus laws and emoji."""

import numpy as np
import pandas as pd
import pytest

import isogloss
from isogloss.atlas import surveys, words
from isogloss.errors import InputError
from isogloss.evaluation import published
from isogloss.lexicon import concepts, keyness, laws
from isogloss.sources.word_lists import survey

SURVEY = """E;EXPL;Ingles;Forma;es;mx;ar;gq
R;A1;Tubo para sorber.;STRAW;pajita;+;-;+;-
R;A1;Tubo para sorber.;STRAW;popote;-;+;-;?
R;A1;Tubo para sorber.;STRAW;bombilla (de mate);-;-;+;-
R;A2;Da luz.;BULB;bombilla;+;-;-;+
"""


def test_keyness_by_hand_and_with_one_keen_writer():
    table = pd.DataFrame({"count_a": 40, "count_b": 10, "spread_a": [40, 1], "spread_b": 10})
    even, bursty = keyness.keyness(table, (1000, 1000)).itertuples()
    assert even.log_ratio == bursty.log_ratio == 2
    assert even.g2 == pytest.approx(2 * (40 * np.log(40 / 25) + 10 * np.log(10 / 25)))
    assert even.p < 0.001 < 0.05 < bursty.p and bursty.low < 0 < even.low


def test_keyness_between_groups_of_countries(atlas):
    table = words.key_words(atlas, "tweets", ("es-CL",), ("es-CO", "es-VE")).set_index("word")
    assert table["side"][["weon", "marica"]].tolist() == ["a", "b"]
    with pytest.raises(InputError, match="none on both"):
        words.key_words(atlas, "tweets", ("es-CL",), ("es-CL", "es-PE"))


def test_a_survey_is_read_searched_and_mapped():
    found = concepts.from_rows(survey({"survey.csv": SURVEY.encode()}))
    searches = ["Straw", "POPÓTE", "sorber", "bombilla", "(", "zzz"]
    assert list(map(found.search, searches)) == [["A1"]] * 3 + [["A2", "A1"], [], []]
    assert concepts.mapped_forms(found.of("A1"), 6).to_dict() == {
        "es-AR": "pajita",
        "es-ES": "pajita",
        "es-MX": "popote",
    }


def test_a_form_tweeted_where_nobody_gave_it_has_other_senses():
    is_used = pd.Series([True, False, False])
    assert concepts.seems_polysemous(is_used, pd.Series([10.0, 8, 9]))
    assert not concepts.seems_polysemous(is_used, pd.Series([10.0, 1, np.nan]))


def test_the_real_survey_is_whole(mirror):
    assert (len(surveys.survey().concepts), surveys.survey().forms.shape[1]) == (934, 21)


def test_laws_recover_their_exponents():
    counts = np.round(1e7 / np.arange(1, 2001) ** 1.25)
    assert laws.fits(counts, laws.heaps_curve(counts))["zipf_beta"] == pytest.approx(1.8, abs=1e-3)
    once = np.ones(50_000)
    assert laws.fits(once, laws.heaps_curve(once))["heaps_exponent"] == pytest.approx(1, abs=1e-3)


def test_our_beta_is_near_the_published_one(atlas):
    fits = atlas.table("law_fits").query("cutoff > 1").join(published.LAWS, "group_id")
    assert (fits["zipf_beta"] - fits["published_beta"]).abs().mean() < 0.04


def test_sharing_by_hand():
    counts = pd.DataFrame({"word": list("aab"), "count": [4, 5, 1]})
    assert laws.sharing(counts).to_numpy().tolist() == [[1, 1, 0.1], [2, 1, 0.9]]


@pytest.mark.parametrize(
    ("group", "published"),
    [("es-MX", "😂❤😍🏻😭"), ("es-AR", "😂😍❤😭🎶👌😘👏😒\u200d"), ("es-BO", "😂❤🇧🇴😍🏻😭")],
)
def test_emoji_rank_as_in_tellez_et_al_2023(atlas, group, published):
    own = atlas.table("emoji").query("group_id == @group").sort_values("rank")
    assert "".join(own["emoji"]).startswith(published)


@pytest.mark.parametrize(("typed", "counted"), [("❤️", "❤"), ("👍🏽", "👍"), ("🏽", "🏽")])
def test_an_emoji_has_a_map_as_a_keyboard_types_it(typed, counted):
    assert set(isogloss.word_rates(typed)["word"]) == {counted}
