"""What Streamlit lacks: clickable words, the way to their pages, and a figure saved for print."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_FOLDER = Path(__file__).parent


def mount(name: str, *, key: str, data: dict[str, Any], **options: Any) -> Any:
    # Registering again is how a component reaches a new Streamlit runtime, and costs nothing.
    component = st.components.v2.component(
        name, js=_source(f"{name}.js"), css=_source("components.css")
    )
    return component(key=key, data=data, **options)


@cache
def _source(file: str) -> str:
    return (_FOLDER / file).read_text("utf-8")
