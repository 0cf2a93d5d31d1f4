"""Every shipped model on every test set."""

import streamlit as st

from isogloss.atlas import catalogue
from isogloss.languages import language_name
from isogloss.widgets import page as pages
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.evaluation import VIEWS

with pages.page(pages.EVALUATION, needs=["scores"]) as atlas:
    st.header("How well it works", anchor=False)
    with controls():
        languages = list(dict.fromkeys(catalogue.languages(atlas).values()))
        language = one_of("Language", languages, key="language", shown_as=language_name)
        found = {name: view.rows(atlas, language) for name, view in VIEWS.items()}
        name = group_choice("View", {n: n for n in found if len(found[n])}, key="view")
    st.caption(VIEWS[name].how_to_read)
    VIEWS[name].draw(atlas, found[name], f"{language_name(language)}, {name.lower()}")
