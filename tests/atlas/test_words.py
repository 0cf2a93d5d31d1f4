import pytest

from isogloss import word_rates
from isogloss.atlas import words
from isogloss.errors import InputError
from isogloss.lexicon.rivals import leaders


def test_the_maize_words_lead_where_dictionaries_put_them():
    leading = leaders(word_rates("elote, choclo, mazorca")).set_index("group_id")["leader"]
    assert leading[["es-MX", "es-CL", "es-CO"]].tolist() == ["elote", "choclo", "mazorca"]


def test_portuguese_words_get_portuguese_rates():
    rates = word_rates(["ônibus", "autocarro"]).set_index(["word", "group_id"])["rate"]
    assert rates["ônibus", "pt-BR"] > rates["ônibus", "pt-PT"]
    assert rates["autocarro", "pt-PT"] > rates["autocarro", "pt-BR"]


def test_zero_cut_off_and_missing_data_differ():
    film = word_rates("chamba", source="film").set_index("group_id")["status"]
    assert film[["es-MX", "es-AR", "es-CU"]].tolist() == ["observed", "zero", "no data"]
    rare = word_rates("tuanis").set_index("group_id").loc["es-GQ"]
    assert (rare["status"], rare["low"]) == ("below cut-off", 0) and rare["high"] > 0


def test_tweets_merge_spellings_and_the_web_does_not(atlas):
    assert words.merged_spellings(atlas, "tweets", "papá") == ["papa"]
    assert words.merged_spellings(atlas, "tweets", "elote") == []
    for source, rates in (("tweets", 1), ("web", 2)):
        table = word_rates("papá, papa", source=source)
        assert table[table["group_id"] == "es-MX"]["rate"].nunique() == rates


def test_unknown_words_and_sources(atlas):
    assert word_rates("x')--").empty
    assert words.suggestions(atlas, "tweets", "mazorka")[0] == "mazorca"
    with pytest.raises(InputError, match="Choose from tweets, web"):
        word_rates("elote", source="radio")


def test_names_are_set_apart(atlas):
    table = words.distinctive_words(atlas, "tweets", "es-CR").set_index("word")["is_name"]
    assert not table[["mae", "brete"]].any()
    assert table[["alajuela", "saprissa"]].all()


def test_estimated_countries_are_marked():
    table = word_rates("vos")
    assert table[table["basis"] == "estimated"]["label"].tolist() == ["Argentina*", "Spain*"]


def test_a_long_list_gives_each_word_the_rows_that_it_gets_alone(atlas):
    many = [word for word in words.common_words(atlas, "blogs")[:400] if word.isalpha()]
    table = word_rates(["qqxq", *many], source="blogs")
    assert table["word"].unique().tolist() == many
    last = table[table["word"] == many[-1]].reset_index(drop=True)
    assert last.equals(word_rates(many[-1], source="blogs"))
