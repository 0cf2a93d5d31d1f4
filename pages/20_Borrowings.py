"""Paste a Spanish text; see its borrowings."""

from contextlib import nullcontext
from functools import partial

import pandas as pd
import streamlit as st

from isogloss import limits
from isogloss.api import borrowing_results
from isogloss.atlas import borrowings, models
from isogloss.atlas.models import FAST, TRANSFORMER
from isogloss.errors import SourceError
from isogloss.languages.spanish_borrowings import ADAPTED, EXAMPLE
from isogloss.widgets import encoders
from isogloss.widgets import page as pages
from isogloss.widgets.borrowings import guidelines, reliability
from isogloss.widgets.captions import model_sources
from isogloss.widgets.choices import one_of
from isogloss.widgets.exhibits import listed
from isogloss.widgets.page import literal
from isogloss.widgets.text_box import text_box
from isogloss.widgets.words import marked_text, open_phrase


def found_by(model: str) -> dict:
    with nullcontext() if model == FAST else encoders.loading(borrowings.network_settings(atlas)):
        return pages.remembered(
            f"{model} borrowings",
            (atlas, text),
            lambda: next(borrowing_results([text], model=model, tagger=None, atlas=atlas.folder)),
        )


with pages.page(pages.BORROWINGS, needs=[borrowings.CRF, models.GATE]) as atlas:
    st.header("Find borrowings", anchor=False)
    st.caption(
        "Foreign words that Spanish has taken in unchanged are marked, the darker the surer the "
        "tagger is. Click a word to see its map, or a phrase to see its contexts."
    )
    left, right = st.columns([6, 5], gap="large")
    with left:
        text = text_box({"A press party": EXAMPLE}, action="Find", key="borrowing text")
        limits.check_pasted(text, "borrowings")
        model = one_of(
            "Model", [FAST, TRANSFORMER][: 1 + atlas.has(borrowings.NETWORK)], key="model"
        )
        try:
            found = found_by(model)
        except SourceError as error:
            st.warning(literal(f"{error} The fast tagger's marks are shown instead."))
            found = found_by(model := FAST)
        if "reason" in found:
            st.warning(literal(found["reason"]))
            st.stop()
        on_word = partial(open_phrase, atlas, "es")
        marked_text(text, found["spans"], pages.palette(), key="marked", on_word=on_word)
    with right:
        table = pd.DataFrame(
            found["spans"], columns=["text", "label", "confidence", "start", "end"]
        )
        st.markdown(f"**{len(table):,} borrowing{'s' * (len(table) != 1)}**")
        if len(table):
            table.insert(3, "adapted", table["text"].str.lower().map(ADAPTED))
            percent = st.column_config.NumberColumn(format="percent")
            listed(
                table.round({"confidence": 2}),
                key="borrowings",
                most_height=420,
                confidence=percent,
            )
        trained = atlas.manifest.artefacts[borrowings.CRF if model == FAST else borrowings.NETWORK]
        notes = [reliability(atlas, model, on_tweets=own) for own in (False, True)]
        st.caption(literal(" ".join([*notes, f"Trained on {model_sources(trained)}."])))
        guidelines()
        pages.link("Which countries borrow most", pages.BORROWERS)
