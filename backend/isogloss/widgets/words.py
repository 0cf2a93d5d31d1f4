"""Words that can be clicked."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from isogloss import limits
from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas
from isogloss.atlas.words import best_collection
from isogloss.borrowings.spans import ENGLISH
from isogloss.figures import style
from isogloss.figures.style import Palette
from isogloss.languages import language_name
from isogloss.widgets.captions import collection_label
from isogloss.widgets.components import mount
from isogloss.widgets.page import CONTEXTS, WORDS, open_view

# A score is fully tinted from here on, or from the text's largest if that is more. Without it a
# neutral text would look as telling as any other.
_STRONG_SCORE = 0.5
_STRONGEST_TINT = 0.65
_FAINTEST_TINT = 0.04
_WAVY_TINT = 0.15
PARTICULAR_RATIO, _STRONG_RATIO = 2, 8

OnWord = Callable[[str], None]


def open_word(atlas: Atlas, language: str, word: str) -> None:
    """Go to a word's map, naming a source only if the word would pass for another language's."""
    state = {"words": word}
    languages = catalogue.collection_languages(atlas)
    own = [name for name in languages if languages[name] == language]
    if own and best_collection(atlas, [word]) not in own:
        state["source"] = collection_label(atlas, own[0])
    open_view(WORDS, **state)


def open_phrase(atlas: Atlas, language: str, phrase: str) -> None:
    """A word has a map. A phrase has only contexts."""
    if not phrase.isalpha():
        open_view(CONTEXTS, query=phrase, language=language_name(language))
    else:
        open_word(atlas, language, phrase)


def word_chips(
    words: Iterable[str],
    hints: Iterable[str],
    *,
    key: str,
    on_word: OnWord,
    shown_as: Callable[[str], str] = str,
) -> None:
    pieces = [
        {"text": shown_as(word), "word": word if _has_map(word) else None, "hint": hint}
        for word, hint in zip(words, hints, strict=False)
    ]
    _clickable(pieces, look="chips", key=key, on_word=on_word)


def distinctive_chips(table: pd.DataFrame, *, key: str, on_word: OnWord) -> None:
    hints = (
        f"{row.rate:,.1f} per million, against {row.rate_elsewhere:,.1f}"
        for row in table.itertuples()
    )
    word_chips(table["word"], hints, key=key, on_word=on_word)


def ranked_words(table: pd.DataFrame, palette: Palette, *, key: str, on_word: OnWord) -> None:
    """A column for each label. `table` has label, word, probability and ratio to the usual."""
    tints = _STRONGEST_TINT * (np.log(table["ratio"]) / np.log(_STRONG_RATIO)).clip(0, 1)
    pieces = [
        [
            label,
            *(
                {
                    "text": row.word,
                    "word": row.word.lower(),
                    "hint": f"{row.ratio:.1f} times as likely as for all together",
                    "tint": style.tint(palette.for_, row.tint),
                    "mark": "particular" if row.ratio >= PARTICULAR_RATIO else "",
                    "note": f"{row.probability:.1%}",
                }
                for row in own.itertuples()
            ),
        ]
        for label, own in table.assign(tint=tints).groupby("label")
    ]
    _clickable(pieces, look="columns", key=key, on_word=on_word)


def tinted_text(
    text: str,
    tokens: pd.DataFrame,
    palette: Palette,
    *,
    discount_names: bool,
    key: str,
    on_word: OnWord,
) -> None:
    """`tokens` has start, end, word, is_word, is_name and score."""
    if len(tokens) > limits.TINTED_TOKENS:
        st.caption(f"The first {limits.TINTED_TOKENS:,} tokens are shown; the table has all.")
        tokens = tokens[: limits.TINTED_TOKENS]
        text = text[: tokens["end"].iloc[-1]] + " …"
    scale = max(_STRONG_SCORE, tokens["score"].abs().max())
    tints = _STRONGEST_TINT * np.power(tokens["score"].abs() / scale, 0.75)
    pieces: list[Any] = []
    shown = 0
    for token, tint in zip(tokens.itertuples(), tints.tolist(), strict=True):
        piece = {"text": text[token.start : token.end], "hint": f"{token.score:+.2f}"}
        if token.is_word:
            piece["word"] = token.word
        if tint >= _FAINTEST_TINT:
            piece["tint"] = style.tint(palette.for_ if token.score > 0 else palette.against, tint)
        if token.is_name and discount_names:
            piece["mark"] = "discounted"
        elif token.score < 0 and tint >= (_FAINTEST_TINT if palette.is_grey else _WAVY_TINT):
            piece["mark"] = "against"
        pieces += [text[shown : token.start], piece]
        shown = token.end
    _clickable([*pieces, text[shown:]], look="prose", key=key, on_word=on_word)


def marked_text(
    text: str, spans: list[dict[str, Any]], palette: Palette, *, key: str, on_word: OnWord
) -> None:
    """`spans` have start, end, text, label and confidence. The surer, the darker."""
    pieces: list[Any] = []
    shown = 0
    for span in spans[: limits.TINTED_TOKENS]:
        colour = palette.categories[2 if span["label"] == ENGLISH else 3]
        piece = {
            "text": span["text"],
            "word": " ".join(span["text"].lower().split()),
            "hint": f"{span['label']}, confidence {span['confidence']:.0%}",
            "tint": style.tint(colour, 0.1 + 0.35 * span["confidence"]),
            "note": span["label"],
        }
        pieces += [text[shown : span["start"]], piece]
        shown = span["end"]
    _clickable([*pieces, text[shown:]], look="prose", key=key, on_word=on_word)


def _has_map(token: str) -> bool:
    return any(unicodedata.category(character)[0] in "LS" for character in token)


def _clickable(pieces: list[Any], *, look: str, key: str, on_word: OnWord) -> None:
    def pass_word() -> None:
        if word := st.session_state[key].get("word"):
            on_word(word)

    mount(
        "clickable_words", key=key, data={"pieces": pieces, "look": look}, on_word_change=pass_word
    )
