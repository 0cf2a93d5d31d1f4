"""The box that a text is pasted into. The text stays in its visitor's session, out of the URL."""

from collections.abc import Mapping

import streamlit as st


def text_box(
    examples: Mapping[str, str],
    *,
    action: str = "Identify",
    key: str = "text",
    one_line: str = "",
) -> str:
    """`one_line` is the request over a box for one sentence."""

    def load_example() -> None:
        if chosen := st.session_state["example"]:
            st.session_state[key] = examples[chosen]

    def forget_example() -> None:
        st.session_state["example"] = None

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
    st.session_state.setdefault(
        key, examples.get(example or "") or next(iter(examples.values()), "")
    )
    options: dict = {"key": key, "persist_state": "session", "on_change": forget_example}
    if one_line:
        return box.text_input(f"{one_line} It is not stored.", **options)
    return box.text_area("Paste a text. It is not stored.", height=130, **options)
