"""Choosing a group."""

from collections.abc import Mapping

import streamlit as st


def group_choice(title: str, labels: Mapping[str, str], *, key: str, default: str) -> str:
    """Opens on `default` if the atlas has that group, and otherwise on its first."""
    ids = list(labels)
    index = ids.index(default) if default in ids else 0
    return st.selectbox(title, ids, index, labels.__getitem__, key, bind="query-params", width=320)
