"""Words that can be clicked. Each list or text returns the word just clicked, if any."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st
from plotly.colors import hex_to_rgb

from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas
from isogloss.atlas.words import best_collection
from isogloss.figures.style import Palette
from isogloss.widgets.captions import collection_label
from isogloss.widgets.components import mount
from isogloss.widgets.page import WORDS

# A score is fully tinted from here on, or from the text's largest if that is more. Without it a
# neutral text would look as telling as any other.
_STRONG_SCORE = 0.5
_STRONGEST_TINT = 0.65
_FAINTEST_TINT = 0.04
_WAVY_TINT = 0.15


def open_word(atlas: Atlas, word: str, language: str) -> None:
    """Go to a word's map, naming a source only if the word would pass for another language's."""
    state = {"words": word}
    languages = catalogue.collection_languages(atlas)
    if languages[best_collection(atlas, [word])] != language:
        own = [name for name in languages if languages[name] == language]
        state |= {"source": collection_label(atlas, name) for name in own[:1]}
    st.switch_page(WORDS, query_params=state)


def word_chips(words: Iterable[str], hints: Iterable[str], *, key: str) -> str | None:
    pieces = [{"text": w, "word": w, "hint": hint} for w, hint in zip(words, hints, strict=False)]
    return _clickable(pieces, look="chips", key=key)


def distinctive_chips(table: pd.DataFrame, *, key: str) -> str | None:
    hints = (
        f"{row.rate:,.1f} per million, against {row.rate_elsewhere:,.1f}"
        for row in table.itertuples()
    )
    return word_chips(table["word"], hints, key=key)


def tinted_text(
    text: str, tokens: pd.DataFrame, palette: Palette, *, discount_names: bool, key: str
) -> str | None:
    """`tokens` has start, end, word, is_word, is_name and score."""
    scale = max(_STRONG_SCORE, tokens["score"].abs().max())
    tints = _STRONGEST_TINT * np.power(tokens["score"].abs() / scale, 0.75)
    colours = {True: hex_to_rgb(palette.for_), False: hex_to_rgb(palette.against)}
    pieces: list[Any] = []
    shown = 0
    for token, tint in zip(tokens.itertuples(), tints.tolist(), strict=True):
        piece = {"text": text[token.start : token.end], "hint": f"{token.score:+.2f}"}
        if token.is_word:
            piece["word"] = token.word
        if tint >= _FAINTEST_TINT:
            red, green, blue = colours[token.score > 0]
            piece["tint"] = f"rgba({red},{green},{blue},{tint:.2f})"
        if token.is_name and discount_names:
            piece["mark"] = "discounted"
        elif token.score < 0 and tint >= (_FAINTEST_TINT if palette.is_grey else _WAVY_TINT):
            piece["mark"] = "against"
        pieces += [text[shown : token.start], piece]
        shown = token.end
    return _clickable([*pieces, text[shown:]], look="prose", key=key)


def _clickable(pieces: list[Any], *, look: str, key: str) -> str | None:
    data = {"pieces": pieces, "look": look}
    return mount("clickable_words", key=key, data=data, on_word_change=lambda: None).get("word")
