import pytest
from tests.pages.driving import charts, opened, ran, shown

from isogloss.atlas import contexts, distances, surveys
from isogloss.errors import SourceError
from isogloss.languages import LANGUAGES
from isogloss.widgets import page as pages


def test_every_distance_source_has_a_map_and_areas(atlas):
    for name in distances.sources(atlas)["name"].unique():
        assert charts(opened(pages.VARIETIES, source=name.capitalize())) == 1
        assert charts(opened(pages.AREAS, source=name.capitalize())) >= 3


def test_films_start_from_1990_unless_asked():
    assert "film from 1990" in shown(opened(pages.AREAS, source="Film").markdown)
    assert "film from 1950" in shown(
        opened(pages.AREAS, source="Film", source_from="1950").markdown
    )


def test_zones_and_agreement():
    assert "The River Plate" in shown(opened(pages.AREAS, colour="The usual zones").markdown)
    for against in ("Another source", "Kilometres"):
        app = opened(pages.AREAS, view="Agreement", against=against)
        assert "Spearman's ρ = 0." in shown(app.markdown)
    assert "needs four" in shown(opened(pages.AREAS, view="Agreement", source="Film").markdown)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_variable_is_drawn_with_its_precision(language):
    for name in language.variables:
        app = opened(pages.GRAMMAR, language=language.name, variable=name, source="Running text")
        assert charts(app) == 2
        assert app.dataframe[0].value["precision in running text"].notna().all()


def test_a_variable_of_ones_own_maps_from_the_tweet_counts():
    app = opened(pages.GRAMMAR, variable="One of your own", variants_es="palta; aguacate")
    assert "Variants, in tweets: palta" in shown(app.markdown)
    assert "2 to 6 variants" in shown(ran(app.text_input("variants_es").set_value("palta")).error)


def test_keyness_takes_zones_and_refuses_an_overlap():
    app = opened(pages.KEYNESS, a_tweets="The Andes")
    assert "The Andes against Chile" in shown(app.markdown)
    assert "none on both" in shown(opened(pages.KEYNESS, a_tweets="Chile").error)


@pytest.mark.parametrize(
    ("text", "columns"),
    [("", 0), ("Hola, amigo.", 1), ("The bus is late. " * 60, 1), ("El gato come bien. " * 60, 2)],
    ids=["empty", "short", "foreign", "placed"],
)
def test_a_text_is_placed_among_the_countries_if_it_can_be(text, columns):
    app = ran(opened(pages.STYLE, stop_words="true").text_area("text").set_value(text))
    assert app.dataframe[0].value.columns.str.startswith("Pasted").sum() == columns


def test_without_sources_a_page_offers_to_fetch_them_and_explains_a_failure(monkeypatch, tmp_path):
    def fail(*_):
        raise SourceError("The download failed.")

    monkeypatch.delenv("ISOGLOSS_MIRROR", raising=False)
    monkeypatch.setenv("ISOGLOSS_CACHE", str(tmp_path))
    monkeypatch.setattr(surveys, "survey", fail)
    monkeypatch.setattr("isogloss.sources.download.source_files", fail)
    for script, label in ((pages.CONCEPTS, "survey (1 MB)"), (pages.CONTEXTS, "texts (70 MB)")):
        button = opened(script).button("fetch")
        assert label in button.label
        assert "download failed" in shown(ran(button.click()).error)


def test_concepts_warn_of_other_senses(mirror):
    app = opened(pages.CONCEPTS)
    assert charts(app) == 2 and "bombilla (speakers also gave it for" in shown(app.markdown)
    assert "Tweets: “popote”" in shown(opened(pages.CONCEPTS, form="popote").markdown)
    assert "No concept" in shown(opened(pages.CONCEPTS, search="[zzz").warning)
    links = opened(pages.WORDS, words="popote").get("page_link")
    assert any("Concept “straw”" in link.proto.label for link in links)


def test_contexts_in_the_real_corpora(mirror, atlas):
    contexts.open_index(atlas)
    lines = opened(pages.CONTEXTS, query="vos ten*s", countries="Argentina").dataframe[0].value
    assert set(lines["group_id"]) == {"Argentina"}
    assert lines["match"].str.lower().str.fullmatch(r"vos ten\w*s").all()
    assert "No use in" in shown(opened(pages.CONTEXTS, query="<img src=x>").warning)


@pytest.mark.parametrize("script", pages.TITLES)
def test_every_page_copes_with_an_atlas_of_decades(script, decades_atlas, monkeypatch):
    monkeypatch.setenv("ISOGLOSS_ATLAS", str(decades_atlas))
    assert not opened(script).error
