"""Whatever is typed or put in an address gets an answer or a message, and never a traceback."""

import pytest
from tests.pages.driving import opened, ran

from isogloss import limits
from isogloss.widgets.page import CONTEXTS, IDENTIFY, TITLES

MARKUP = "<img src=x>![x](y) :red[z] $a$ {b}"
ODD = ["", "😀👩‍👩‍👧🏽 ﷽ 日本語 \u202eשלום", "'); \"%s\\ [ ( * \0", MARKUP]
CHOICES = ("selectbox", "multiselect", "button_group", "slider", "toggle", "text_input")


def boxes(app):
    return [*app.text_input, *app.text_area]


def assert_markup_is_escaped(app):
    for kind in (app.markdown, app.caption, app.warning, app.error, app.info, app.subheader):
        assert not any("![x](y)" in element.value for element in kind)


@pytest.mark.parametrize("script", sorted(TITLES.keys() - {CONTEXTS}))
def test_every_box_and_parameter_survives(script):
    first = opened(script)
    for box in boxes(first):
        app = opened(script)
        for text in [*ODD, "ab " * (10 * (box.max_chars or limits.PAGE_TEXT_CHARACTERS) // 3)]:
            ran(next(own for own in boxes(app) if own.key == box.key).set_value(text))
            assert_markup_is_escaped(app)
    keys = {widget.key for kind in CHOICES for widget in first.get(kind) if widget.key}
    for text in [*ODD, "a" * 10 * limits.QUERY_CHARACTERS]:
        assert_markup_is_escaped(opened(script, **dict.fromkeys(keys, text)))


def test_a_pasted_text_cannot_be_put_in_by_the_address():
    assert opened(IDENTIFY, text="hola").text_area("text").value != "hola"
