"""Type a message; see each group's likeliest emoji for it."""

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, regional
from isogloss.emoji15.task import LABELS, message
from isogloss.figures import maps
from isogloss.figures.matrices import matrix
from isogloss.languages import LANGUAGES
from isogloss.lexicon import emoji
from isogloss.text.markup import untagged
from isogloss.widgets import page as pages
from isogloss.widgets.captions import sources_of
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.text_box import text_box, warn_if_foreign

with pages.page(pages.PREDICT_EMOJI, needs=[regional.EMOJI_MODEL]) as atlas:
    st.header("Predict the emoji", anchor=False)
    predictor = regional.emoji_predictor(atlas)
    st.caption(
        f"If a writer from each group added one of these {len(predictor.labels)} emoji, which "
        "would it be? The words count alike everywhere, and each group adds its own taste in emoji."
    )
    language, labelled = catalogue.languages(atlas)[predictor.groups[0]], catalogue.labels(atlas)
    examples = LANGUAGES[language].example_messages
    text = text_box(examples, action="Predict", key="message", one_line="Type a message.")
    found = pd.DataFrame(
        predictor.probabilities([message(text)], predictor.groups),
        pd.Index(predictor.groups, name="group_id"),
        pd.Index(predictor.labels, name="emoji"),
    )
    warn_if_foreign(atlas, text, language)
    found = found.sort_index(key=lambda groups: groups.map(labelled))
    table = (
        found[found.mean().sort_values(ascending=False).index]
        .unstack()
        .reset_index(name="probability")
    )
    names, labels = table["emoji"].map(emoji.named), table["group_id"].map(labelled)
    notes = [f"{probability:.1%}" for probability in table["probability"]]
    cells = table.assign(
        row=names,
        column=labels,
        value=100 * table["probability"],
        is_own=table["emoji"] == table["group_id"].map(found.idxmax(axis=1)),
        hover=list(map(maps.hover, names + ", " + labels, notes, strict=True)),
        click="",
    )
    likeliest = cells[cells["is_own"]].sort_values("column")
    with st.container(horizontal=True, gap="large"):
        for row in likeliest.itertuples():
            with st.container(width="content", gap=None):
                st.metric(pages.literal(row.column), emoji.shown(row.emoji), width="content")
                st.caption(f"{row.probability:.0%}", width="content")
    missing = " ".join(label for label in LABELS if label not in predictor.labels)
    learnt = atlas.manifest.artefacts[regional.EMOJI_MODEL].samples["messages"]
    with st.container(width=960):
        exhibit(
            matrix(
                cells,
                pages.palette(),
                span=(0, cells["value"].max()),
                unit="Probability (%)",
                x_title="",
                y_title="",
            ),
            table.round(4),
            key="emoji",
            title="Each group's likeliest emoji, boxed",
            caption=f"A model's guesses for “{untagged(text)}”, learnt from {learnt:,} of these "
            "groups' messages. "
            + f"They never use {missing}, of the paper's 15. " * bool(missing)
            + sources_of(atlas, regional.EMOJI_MODEL),
        )
    pages.link("How often it is right", pages.EVALUATION, view="Emoji")
