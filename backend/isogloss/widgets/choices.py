"""Choices that live in the URL."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import streamlit as st

from isogloss import limits


def group_choice(
    title: str, labels: Mapping[str, str], *, key: str, default: str = "", width: int = 320
) -> str:
    """Opens on `default` if the atlas has that group, and otherwise on its first."""
    ids = list(labels)
    index = ids.index(default) if default in ids else 0
    return st.selectbox(
        title, ids, index, labels.__getitem__, key, bind="query-params", width=width
    )


def some_of(
    title: str, labels: Mapping[str, str], *, key: str, default: Sequence[str] = (), **more: Any
) -> list[str]:
    chosen = [name for name in default if name in labels]
    return st.multiselect(
        title, list(labels), chosen, labels.__getitem__, key, bind="query-params", **more
    )


def typed_word(title: str, example: str, *, key: str = "word") -> str:
    return st.text_input(
        title, example, limits.WORD_CHARACTERS, key, bind="query-params", width=220
    ).strip()


def controls(gap: Literal["small", "medium"] = "medium") -> Any:
    """A row for choices."""
    return st.container(horizontal=True, vertical_alignment="bottom", gap=gap)


def one_of(
    title: str,
    options: Sequence[str],
    *,
    key: str,
    default: str | None = None,
    shown_as: Callable[[str], str] = lambda option: option[:1].upper() + option[1:],
    **more: Any,
) -> str:
    """A row of buttons that opens on `default`, or else on the first.

    With one option there is nothing to ask.
    """
    if len(options) == 1:
        return options[0]
    default = default or options[0]
    chosen = st.segmented_control(
        title,
        options,
        default=default,
        required=True,
        format_func=shown_as,
        key=key,
        bind="query-params",
        **more,
    )
    # A parameter without a value clears even a required choice.
    return chosen or default
