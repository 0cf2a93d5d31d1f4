"""What both pages of borrowings say of what is counted, and of how far to trust it."""

import streamlit as st

from isogloss.atlas import results
from isogloss.atlas.folder import Atlas
from isogloss.corpus.documents import TEST

_GUIDELINES = """
The taggers follow the guidelines of COALAS (Álvarez-Mellado and Lignos 2022), which take **Spain's
norms** and the Academy's dictionary as their measure. A word that is long at home elsewhere may
still be marked.

- **Marked:** foreign words in their foreign spelling, plurals too (*podcast*, *influencers*). A
  borrowed phrase is one span (*fake news*). ENG is from English, and OTHER from any other language.
- **Not marked:** respelt or derived words (*tuit*, *hacktivista*), long-settled ones (*pizza*),
  names and the words in them, Latin phrases, units, species, quotations, and switches to English.
"""


def guidelines() -> None:
    with st.expander("What counts as a borrowing"):
        st.markdown(_GUIDELINES)


def reliability(atlas: Atlas, model: str, *, on_tweets: bool) -> str:
    rows = (
        results.of_tasks(atlas, "scores", ("borrowings",), "es")
        if atlas.has("tagger_scores")
        else None
    )
    if rows is None:
        return ""
    texts, where = ("codeswitch", "tweets") if on_tweets else ("coalas", "Spain's news")
    is_own = (
        rows[["model", "texts", "choice", "split"]].eq([model, texts, "tokens", TEST]).all(axis=1)
    )
    precision, recall = (
        "{score:.0f}% ({low:.0f} to {high:.0f})".format(
            **rows[is_own].set_index("measure").loc[name]
        )
        for name in ("precision", "recall")
    )
    return (
        f"On {where}, {precision} of the {model} tagger's marks are right, and it finds {recall}."
    )
