import pytest
from tests.pages.driving import charts, opened, ran, shown

from isogloss.widgets.page import (
    BIAS,
    BORROWERS,
    BORROWINGS,
    EMBEDDINGS,
    INDUCTION,
    TRANSLATE,
    VARIETIES,
)


@pytest.mark.parametrize("script", [EMBEDDINGS, TRANSLATE])
@pytest.mark.parametrize("typed", ["", "![x](y)", "x')--", "字" * 60])
def test_an_unknown_word_gets_a_message(script, typed):
    app = ran(opened(script).text_input("word").set_value(typed))
    assert app.warning and not charts(app)


@pytest.mark.parametrize("layout", ["UMAP", "MDS"])
def test_neighbours_have_a_plot_and_counterparts(layout):
    app = opened(EMBEDDINGS, layout=layout)
    assert charts(app) == 1 and "Mexico's “camión” in Argentina" in shown(app.markdown)


def test_meanings_that_differ_name_their_sample():
    assert "Each half read" in shown(opened(EMBEDDINGS, view="Meanings that differ").caption)


def test_the_published_layouts_are_searched(mirror):
    app = opened(EMBEDDINGS, view="Published t-SNE", country="Uruguay", word="mate")
    assert "t-SNE of Uruguay, around “mate”" in shown(app.markdown)


def test_semantic_affinity_is_a_source_of_the_variety_map():
    app = opened(VARIETIES, source="Meanings in blogs")
    assert charts(app) == 1 and "33 nearest neighbours" in shown(app.caption)


@pytest.mark.parametrize("beside", ["VecMap", "Published: CEREAL"])
def test_two_heatmaps_stand_beside_their_difference(beside):
    app = opened(INDUCTION, beside=beside, shared="true")
    assert charts(app) == 3 and f"Isogloss less {beside}" in shown(app.markdown)


def test_too_few_known_words_give_no_score():
    assert "needs 8 known words" in shown(opened(BIAS, vectors="Colombia").warning)
    app = opened(BIAS, view="Your own lists")
    assert "Effect size" in shown(app.markdown)
    ran(app.text_area[0].set_value("rosa, xqzt"))
    assert "Missing: xqzt" in shown(app.caption) and app.warning and not charts(app)


def test_borrowings_are_listed_and_other_languages_declined():
    app = opened(BORROWINGS)
    assert "podcast" in app.dataframe[0].value["text"].tolist()
    ran(app.text_area("borrowing text").set_value("The council will meet again on Monday."))
    assert "seems to be in English" in shown(app.warning)


def test_rates_on_tweets_show_their_precision_and_leave_words_out():
    caption = shown(opened(BORROWERS, genre="Tweets", without="blog").caption)
    assert "Without blog." in caption and "On tweets, " in caption
