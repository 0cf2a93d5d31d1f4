"""Each country's word for an English one."""

from functools import partial

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, models
from isogloss.figures import shaded
from isogloss.lexicon.rivals import suggestions
from isogloss.widgets import page as pages
from isogloss.widgets.captions import sources_of
from isogloss.widgets.choices import typed_word
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.page import literal
from isogloss.widgets.words import open_word, word_chips

LISTED, OTHERS = 4, "other words"

with pages.page(pages.TRANSLATE, needs=[models.TRANSLATOR]) as atlas:
    st.header("Translate", anchor=False)
    st.caption(
        "Word vectors propose Spanish words, and each country's word frequencies rank them. These "
        "are a model's guesses, often wrong for slang and rare words; Concepts has what speakers "
        "said."
    )
    translator, word = models.translator(atlas), typed_word("English word", "fridge")
    rows = [
        {"group_id": variety, "rank": rank, **candidate}
        for variety in translator.varieties
        for rank, candidate in enumerate(translator.translate(word, variety), 1)
    ]
    if not rows:
        size = f"{len(translator.english):,}"
        st.warning(literal(f"“{word}” is not among the {size} commonest single English words."))
        similar = suggestions(word.lower(), translator.english)
        word_chips(
            similar, similar, key="similar", on_word=partial(st.session_state.__setitem__, "word")
        )
        st.stop()

    table = pd.DataFrame(rows).merge(catalogue.groups(atlas)[["group_id", "label", "outline"]])
    later = table[table["rank"].between(2, LISTED)].groupby("group_id")["text"].agg(", ".join)
    best = table[table["rank"] == 1].join(later.rename("then"), "group_id").sort_values("label")
    order = best["text"].value_counts().index.tolist()
    if len(order) > (most := len(pages.palette().categories)):
        order = [*order[: most - 1], OTHERS]
    left, right = st.columns([6, 5], gap="large")
    with left:
        notes = best["text"] + "\nthen " + best["then"]
        exhibit(
            shaded.category_map(
                best.assign(
                    category=best["text"].where(best["text"].isin(order), OTHERS), note=notes
                ),
                order,
                pages.palette(),
                title="First answer",
            ),
            table.drop(columns="outline"),
            key="translations",
            title=f"“{word}” in each country, by the model",
            caption=f"Synonyms share a score. {sources_of(atlas, models.TRANSLATOR)}",
        )
    with right:
        words = table["text"][table["rank"] <= 2].value_counts().index
        word_chips(
            words,
            ["See its map"] * len(words),
            key="words",
            on_word=partial(open_word, atlas, "es"),
        )
        listed(
            best[["label", "text", "score", "then"]].round(2),
            row_height=26,
            label="country",
            text="first answer",
        )
        pages.link("How often it is right", pages.INDUCTION)
