import pytest
from tests.pages.driving import charts, opened, ran, shown

from isogloss import limits
from isogloss.sources.catalogue import SOURCES
from isogloss.widgets.page import CONTEXTS, HOME, IDENTIFY, TITLES, VARIETIES, WORDS


@pytest.mark.parametrize("script", sorted(TITLES.keys() - {CONTEXTS}))
def test_every_page_opens_on_an_example_with_its_source(script):
    app = opened(script)
    assert app.get("download_button") and not app.error and not app.warning and not app.info
    assert any(source.title in shown(app.caption) for source in SOURCES.values())


@pytest.mark.parametrize("script", TITLES)
def test_a_missing_atlas_is_explained(script, monkeypatch, tmp_path):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(tmp_path))
    assert "There is no atlas" in shown(opened(script).error)


def test_identify_shows_the_verdict_the_prior_and_the_untested_varieties():
    app = opened(IDENTIFY, example="A rainy afternoon", against="Nicaragua")
    assert "Costa Rica" in shown(app.subheader)
    assert app.selectbox("against").value == "Nicaragua"
    assert "Prior " in shown(app.caption)
    assert "no test texts: Bolivia, Costa Rica" in shown(app.caption)


def test_discounting_names_moves_a_verdict_that_rests_on_them():
    app = opened(IDENTIFY)
    ran(app.text_area("text").set_value("La reunión será en Cochabamba y después en Oruro."))
    assert "Most likely Bolivia" in shown(app.subheader)
    assert "Without its 2 names, Bolivia goes from" in shown(app.markdown)
    assert "Unclear" in shown(ran(app.toggle("discount_names").set_value(True)).subheader)
    assert "Cochabamba" not in str(app.query_params)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  ", "empty"),
        ("Ieri sera siamo andati a mangiare con gli amici.", "Italian"),
        ("a" * (limits.PAGE_TEXT_CHARACTERS + 1), "isogloss classify"),
    ],
    ids=["empty", "foreign", "long"],
)
def test_identify_says_why_it_cannot(text, message):
    app = ran(opened(IDENTIFY).text_area("text").set_value(text))
    assert message in shown(app.warning, app.error) and not charts(app)


@pytest.mark.parametrize("view", ["Distance", "Colours", "UMAP", "MDS", "Heatmap"])
def test_every_view_of_the_varieties_comes_from_the_url(view):
    app = opened(VARIETIES, view=view, source="Tweets, all words", grey="true", to="United States")
    assert charts(app) == 1
    assert "Distance **0.0050**" in shown(app.markdown)


def test_a_country_has_no_words_against_itself():
    assert "two different countries" in shown(opened(VARIETIES, to="Mexico").info)


@pytest.mark.parametrize("source", ["Tweets", "Web ranks", "Blogs", "Film", "News"])
def test_every_source_maps_a_word(source):
    app = opened(WORDS, words="acá", source=source)
    assert charts(app) == 2 and f"{source}: “acá”" in shown(app.markdown)


def test_portuguese_words_find_their_source():
    assert "Portuguese news" in shown(opened(WORDS, words="ônibus, autocarro").markdown)


def test_merged_spellings_are_noted_only_where_they_matter():
    assert "*papá* includes *papa*" in shown(opened(WORDS, words="papá").info)
    assert not opened(WORDS, words="papá", source="Blogs").info


def test_a_country_with_too_few_tweets_points_to_a_larger_source():
    assert "Argentina in Web ranks and Spain in Blogs" in shown(opened(WORDS).caption)
    assert "samples are small" not in shown(opened(WORDS, words="casa").caption)


def test_a_suggestion_replaces_the_unknown_word():
    app = opened(WORDS, words="elote, mazorka")
    assert "“mazorka” is unknown" in shown(app.warning)
    assert ran(app.button("suggestion_1_0").click()).text_input("words").value == "elote, mazorca"


@pytest.mark.parametrize("typed", ["", "![x](y)", "x')--", "字" * 600, "a,b,c,d,e,f,g", "\0"])
def test_odd_words_get_a_message(typed):
    app = ran(opened(WORDS).text_input("words").set_value(typed))
    assert (app.warning or app.error) and not charts(app)
    assert not any("![x](y" in message.value for message in app.warning)


def test_an_atlas_of_decades_falls_back_to_charts(decades_atlas, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(decades_atlas))
    assert not opened(HOME).error
    assert "without what “Map the varieties” shows" in shown(opened(VARIETIES).info)
    assert charts(opened(WORDS)) == charts(opened(WORDS, words="tranvía")) == 1
    app = ran(opened(IDENTIFY).text_area("text").set_value("tengo un mensaje en el celular"))
    assert "The 2000s" in shown(app.subheader) and charts(app) == 1
