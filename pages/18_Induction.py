"""How well each country's vectors find each country's words for English ones."""

import streamlit as st

from isogloss.atlas import tables, translations
from isogloss.widgets import induction
from isogloss.widgets import page as pages
from isogloss.widgets.choices import controls, group_choice
from isogloss.widgets.exhibits import listed
from isogloss.widgets.induction import KEYS, PUBLISHED

NOTHING = "Nothing"
NARROW_COLUMNS = 6

with pages.page(pages.INDUCTION, needs=["dictionaries"]) as atlas:
    st.header("Lexicon induction", anchor=False)
    st.caption(
        "A cell is how often the first answer for an English word is in a country's dictionary; "
        "click it for its words. Compare down a column, since a dictionary that allows more words "
        "raises every score against it, and CEREAL's authors doubt Chile's."
    )
    ours = translations.methods(atlas)
    choices = {name: name for name in (*ours, *PUBLISHED)}
    with controls():
        first = group_choice("Heatmap", choices, key="method", width=240)
        del choices[first]
        second = group_choice("Beside", {NOTHING: NOTHING} | choices, key="beside", width=240)
        is_shared = st.toggle("Only the words that all cover", key="shared", bind="query-params")
    names = [name for name in (first, second) if name != NOTHING]
    shared_by = tuple(name for name in names if is_shared and name in ours)
    cells = [induction.cells_of(atlas, name, shared_by) for name in names]
    top = max(10, *(own["accuracy"].max() for own in cells))

    if len(names) == 1:
        with st.container(width=330 + 48 * cells[0]["dictionary"].nunique()):
            induction.heatmap(atlas, first, cells[0], key="induction", top=top)
    elif (both := cells[0].merge(cells[1], on=KEYS)).empty:
        st.warning("These two have no cell in common. Choose another pair.")
    else:
        is_narrow = both["dictionary"].nunique() <= NARROW_COLUMNS
        places = st.columns(3) if is_narrow else [*st.columns(2), st.container()]
        for place, name, own, key in zip(
            places, names, cells, ("induction", "beside-it"), strict=False
        ):
            with place:
                induction.heatmap(atlas, name, own.merge(both[KEYS]), key=key, top=top)
        with places[2]:
            induction.difference(atlas, names, both)

    left, right = st.columns([7, 4], gap="large")
    with left:
        induction.cell(atlas, shared_by)
    with right:
        st.subheader("The dictionaries", anchor=False)
        listed(
            tables.whole(atlas, "dictionaries"),
            key="dictionaries",
            most_height=560,
            words="English words",
        )
