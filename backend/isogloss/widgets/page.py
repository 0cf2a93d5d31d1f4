"""The frame of every page: its atlas, navigation, title and errors."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import streamlit as st

from isogloss.atlas.folder import Atlas, open_atlas
from isogloss.errors import IsoglossError
from isogloss.figures.style import COLOUR, GREY, Palette

HOME, IDENTIFY, VARIETIES, WORDS = (
    "app.py",
    "pages/1_Identify.py",
    "pages/2_Varieties.py",
    "pages/3_Words.py",
)
TITLES = {
    HOME: "Isogloss",
    IDENTIFY: "Identify a text",
    VARIETIES: "Map the varieties",
    WORDS: "Map a word",
}
_STYLE = """<style>
[data-testid="stMainBlockContainer"] { max-width: 1320px; padding-top: 1rem; }
[data-testid="stHeader"] { background: none; pointer-events: none; }
[data-testid="stHeader"] * { pointer-events: none; }
[data-testid="stHeader"] button { pointer-events: auto; }
.st-key-navigation { border-bottom: 1px solid rgba(128, 136, 145, .3); padding: 0 2.5rem .4rem 0; }
[data-testid="stCaptionContainer"] { opacity: .78; }
[data-testid="stColumn"] [data-testid="stPageLink-NavLink"] { padding-left: 0; }
[data-stale="true"] { opacity: 1 !important; }
</style>"""


@contextmanager
def page(script: str, *, needs: Sequence[str] = ()) -> Iterator[Atlas]:
    """Wraps a page's body. `needs` names the tables and models that it shows."""
    title = TITLES[script]
    full_title = title if script == HOME else f"{title} · Isogloss"
    st.set_page_config(full_title, page_icon="🌎", layout="wide")
    st.html(_STYLE)
    st.session_state["script"] = script
    st.session_state.update(st.session_state.pop(f"view of {script}", {}))
    with st.container(key="navigation", horizontal=True, vertical_alignment="center"):
        for target, label in TITLES.items():
            st.page_link(target, label=f"**{label}**" if target == HOME else label)
        st.space("stretch")
        st.toggle("Greyscale", key="grey", bind="query-params", help="For figures to print.")

    with shown_errors():
        atlas = open_atlas()
    if missing := [name for name in needs if not atlas.has(name)]:
        st.info(
            f"This atlas has no {literal(', '.join(missing))}, which this page shows. "
            "`isogloss build` says what its corpus lacks."
        )
        st.stop()
    with shown_errors():
        yield atlas


@contextmanager
def shown_errors() -> Iterator[None]:
    try:
        yield
    except IsoglossError as error:
        st.error(literal(error))
        st.stop()


def switch_page(script: str, query: dict[str, str]) -> None:
    """Streamlit empties the URL that it leaves, so keep the view for the Back button."""
    view = {key: st.session_state[key] for key in st.query_params if key in st.session_state}
    st.session_state[f"view of {st.session_state['script']}"] = view
    st.switch_page(script, query_params=query)


def palette() -> Palette:
    return GREY if st.session_state.get("grey") else COLOUR


def literal(text: object) -> str:
    """Text that Streamlit's Markdown shows as it is."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", str(text))


def listing(items: Sequence[str]) -> str:
    """
    >>> listing(["a", "b", "c"]), listing(["a"])
    ('a, b and c', 'a')
    """
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
