"""Type a sentence with a gap; see each group's likeliest words for it."""

from functools import partial

import numpy as np
import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, models, regional
from isogloss.figures import maps
from isogloss.figures.matrices import matrix
from isogloss.filling.questions import LISTED, comparison, question
from isogloss.languages import LANGUAGES
from isogloss.widgets import encoders
from isogloss.widgets import page as pages
from isogloss.widgets.captions import amount, sources_of
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.text_box import text_box, warn_if_foreign
from isogloss.widgets.words import PARTICULAR_RATIO, open_word, ranked_words

COMPARED, MOST_DOUBLINGS = 14, 3


def compared() -> pd.DataFrame:
    if (stored := regional.stored_comparison(atlas, asked)) is not None:
        return stored
    with encoders.loading(models.encoder_settings(atlas, regional.GAP_MODEL)):
        return comparison(regional.gap_model(atlas), asked)


with pages.page(pages.FILL, needs=[regional.GAP_MODEL]) as atlas:
    st.header("Fill the gap", anchor=False)
    st.caption(
        "Each column is one group's likeliest words for the gap. The deeper its tint, the more "
        "that group favours a word over the others, in bold from twice as much. Click for its map."
    )
    groups = regional.gap_groups(atlas)
    language = catalogue.languages(atlas)[groups[0]]
    request = "Type a sentence, with [MASK] for one word."
    text = text_box(LANGUAGES[language].example_gaps, action="Fill", key="gap", one_line=request)
    asked = question(text)
    warn_if_foreign(atlas, " ".join(asked.pieces), language)
    table = pages.remembered("gap", (atlas, asked), compared)
    table = table.assign(label=table["group_id"].map(catalogue.labels(atlas)))
    on_word = partial(open_word, atlas, language)
    ranked_words(table[table["rank"] <= LISTED], pages.palette(), key="fillers", on_word=on_word)

    # By the group that favours them, so that each group's own words make a block.
    leaders = table.sort_values("excess", ascending=False).drop_duplicates("word")
    # Names would come first, and are not dialect.
    if len(common := leaders[leaders["word"].str.islower()]):
        leaders = common
    is_first = leaders.groupby("label").cumcount() == 0
    words = pd.concat([leaders[is_first], leaders[~is_first]])[:COMPARED].sort_values("label")
    cells = words[["word"]].merge(table.sort_values("label"))
    notes = [f"{r.probability:.2%}, {r.ratio:.1f} times the usual" for r in cells.itertuples()]
    figure = matrix(
        cells.assign(
            row=cells["word"],
            column=cells["label"],
            value=np.log2(cells["ratio"]).clip(0, MOST_DOUBLINGS),
            number=100 * cells["probability"],
            is_own=cells["ratio"] >= PARTICULAR_RATIO,
            hover=list(map(maps.hover, cells["word"] + ", " + cells["label"], notes, strict=True)),
            click=cells["word"].str.lower(),
        ),
        pages.palette(),
        span=(0, MOST_DOUBLINGS),
        unit="Times as likely as for all groups",
        key_labels={0: "≤1×", 1: "2×", 2: "4×", 3: "≥8×"},
        x_title="",
        y_title="",
        decimals=1,
    )
    sizes = atlas.manifest.artefacts[regional.GAP_MODEL].samples
    with st.container(width=900):
        exhibit(
            figure,
            table[["group_id", "rank", "word", "probability", "ratio"]].round(5),
            key="fillings",
            title="Where they differ most: probability (%)",
            caption=f"A model's guesses for “{'[MASK]'.join(asked.pieces)}”, among "
            f"{sizes['lexicon']:,} words. It learnt from {amount(sizes['words'])} words of text, "
            "and follows topics as well as dialect. Numbers are probabilities, and colours "
            "compare them with that for all groups together; a box marks twice as much. "
            + sources_of(atlas, regional.GAP_MODEL),
            on_click=on_word,
        )
    pages.link("How often it is right", pages.EVALUATION, view="Gaps by group")
