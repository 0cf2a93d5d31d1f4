"""The frame of every page: its atlas, navigation, title and errors."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st

from isogloss.atlas.folder import Atlas, open_atlas
from isogloss.errors import IsoglossError
from isogloss.figures.style import COLOUR, GREY, Palette
from isogloss.widgets.components import mount

HOME = "app.py"
IDENTIFY = "pages/1_Identify.py"
VARIETIES = "pages/2_Varieties.py"
WORDS = "pages/3_Words.py"
AUDIT = "pages/4_Audit.py"
PHRASES = "pages/5_Phrases.py"
EVALUATION = "pages/6_Evaluation.py"
STYLE = "pages/7_Style.py"
CONCEPTS = "pages/8_Concepts.py"
CONTEXTS = "pages/9_Contexts.py"
GRAMMAR = "pages/10_Grammar.py"
EMOJI = "pages/11_Emoji.py"
AREAS = "pages/12_Areas.py"
KEYNESS = "pages/13_Keyness.py"
LAWS = "pages/14_Laws.py"
SOURCES = "pages/15_Sources.py"
EMBEDDINGS = "pages/16_Embeddings.py"
TRANSLATE = "pages/17_Translate.py"
INDUCTION = "pages/18_Induction.py"
BIAS = "pages/19_Bias.py"
BORROWINGS = "pages/20_Borrowings.py"
BORROWERS = "pages/21_Borrowers.py"
UPLOAD = "pages/22_Upload.py"
FILL = "pages/23_Fill.py"
PREDICT_EMOJI = "pages/24_Predict_emoji.py"
# By the question that a linguist asks. A section opens on its first page.
SECTIONS = {
    "Where is it from?": {
        IDENTIFY: "Identify a text",
        AUDIT: "Audit a corpus",
        UPLOAD: "Your own file",
        STYLE: "Style",
        BORROWINGS: "Find borrowings",
    },
    "Who says what?": {
        WORDS: "Map a word",
        CONCEPTS: "Concepts",
        CONTEXTS: "Contexts",
        GRAMMAR: "Grammar",
        FILL: "Fill the gap",
        EMOJI: "Emoji",
        PREDICT_EMOJI: "Predict the emoji",
        BORROWERS: "Who borrows",
    },
    "How do they differ?": {
        VARIETIES: "Map the varieties",
        AREAS: "Dialect areas",
        KEYNESS: "Keyness",
        PHRASES: "Salient phrases",
    },
    "What does it mean?": {
        EMBEDDINGS: "Compare embeddings",
        TRANSLATE: "Translate",
        INDUCTION: "Lexicon induction",
        BIAS: "Bias in embeddings",
    },
    "Can I trust it?": {EVALUATION: "How well it works", SOURCES: "Sources", LAWS: "Corpus laws"},
}
TITLES = {HOME: "Isogloss"} | {s: title for own in SECTIONS.values() for s, title in own.items()}

_STYLE = Path(__file__).with_suffix(".css")


@contextmanager
def page(script: str, *, needs: Sequence[str] = ()) -> Iterator[Atlas]:
    """Wraps a page's body. `needs` names the tables, models or stages that it shows."""
    title = TITLES[script]
    full_title = title if script == HOME else f"{title} · Isogloss"
    st.set_page_config(full_title, page_icon="🌎", layout="wide")
    st.html(_STYLE)
    with st.container(key="navigation", horizontal=True, vertical_alignment="center"):
        st.page_link(HOME, label=f"**{TITLES[HOME]}**")
        for question, own in SECTIONS.items():
            st.page_link(script if script in own else next(iter(own)), label=question)
        mount("navigate", key="navigate", data=st.session_state.pop("next view", {}))
        st.toggle("Greyscale", key="grey", bind="query-params", help="For figures to print.")
    with st.container(key="section", horizontal=True, gap="xsmall"):
        for own in SECTIONS.values():
            for target in own if script in own else ():
                st.page_link(target, label=f":small[{own[target]}]")

    with shown_errors():
        atlas = open_atlas()
    if not all(atlas.has(name) or name in atlas.manifest.stages for name in needs):
        st.info(
            f"This atlas was built without what “{title}” shows. The command that built it says "
            "which stages it skipped, and why."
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


def link(label: str, script: str, **query: str) -> None:
    """`label` is Markdown, and `query` has choices as their widgets show them."""
    st.page_link(script, label=f":blue[{label} →]", query_params=query)


def open_view(script: str, **query: str | list[str]) -> None:
    """For callbacks, in place of `st.switch_page`: see navigate.js."""
    name = script.removesuffix(".py").partition("_")[2]
    st.session_state["next view"] = {
        "address": f"{name}?{urlencode(query, True)}",
        "visit": uuid4().hex,
    }


def remembered[Result](name: str, inputs: object, compute: Callable[[], Result]) -> Result:
    """The last result, while its inputs are the same. It is in no shared cache."""
    if st.session_state.get(f"last {name}", (None,))[0] != inputs:
        st.session_state[f"last {name}"] = inputs, compute()
    return st.session_state[f"last {name}"][1]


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
