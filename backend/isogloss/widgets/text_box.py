"""The box that a text is pasted into. The text stays in its visitor's session, out of the URL."""

from collections.abc import Mapping

import streamlit as st

from isogloss.atlas import models
from isogloss.atlas.folder import Atlas
from isogloss.languages import language_name


def text_box(
    examples: Mapping[str, str],
    *,
    action: str = "Identify",
    key: str = "text",
    one_line: str = "",
) -> str:
    """`one_line` is the request over a box for one sentence."""

    is_own = f"{key} is the visitor's"

    def load_example() -> None:
        if st.session_state["example"]:
            st.session_state[is_own] = False

    def forget_example() -> None:
        st.session_state["example"], st.session_state[is_own] = None, True

    box, actions = st.container(), st.container(horizontal=True, vertical_alignment="center")
    # Leaving the box is what submits it, and the button gives a reason to.
    actions.button(action, type="primary")
    example = actions.selectbox(
        "Example",
        list(examples),
        index=None,
        placeholder="Or try an example written for Isogloss",
        key="example",
        bind="query-params",
        on_change=load_example,
        label_visibility="collapsed",
    )
    # Only the visitor's own text outlasts the URL, so that a copied URL restores any other view.
    if not st.session_state.get(is_own):
        st.session_state[key] = examples.get(example or "") or next(iter(examples.values()), "")
    options: dict = {"key": key, "persist_state": "session", "on_change": forget_example}
    if one_line:
        return box.text_input(f"{one_line} It is not stored.", **options)
    return box.text_area("Paste a text. It is not stored.", height=130, **options)


def warn_if_foreign(atlas: Atlas, text: str, language: str) -> None:
    """It is still answered, since a short text's language is easily mistaken."""
    if atlas.has(models.GATE) and (
        found := models.language_gate(atlas).strangers([text], language).get(0)
    ):
        st.warning(
            f"This seems to be in {language_name(found)}. The model knows only "
            f"{language_name(language)}, so its answers may mean nothing."
        )
