"""The phrases that most often decide a verdict for each variety."""

from functools import partial

import streamlit as st

from isogloss.atlas import catalogue, results
from isogloss.atlas.models import FAST
from isogloss.widgets import page as pages
from isogloss.widgets.captions import model_sources
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.exhibits import table_download
from isogloss.widgets.page import literal
from isogloss.widgets.words import open_phrase, word_chips

with pages.page(pages.PHRASES, needs=["phrases"]) as atlas:
    st.header("Salient phrases", anchor=False)
    st.caption(
        "A phrase is salient in a text if it holds one of the top 2% of the words that speak for "
        "the text's own variety. The most often salient come first; click one to look it up."
    )
    phrases, labels = results.gathered(atlas, "phrases"), catalogue.labels(atlas)
    choices = {tag: labels[tag] for tag in sorted(set(phrases["group_id"]), key=labels.__getitem__)}
    if not choices:
        st.info("No phrase is both salient and used by five authors in this atlas.")
        st.stop()
    with controls():
        group = group_choice("Variety", choices, key="country", default="es-AR")
        phrases = phrases[phrases["group_id"] == group]
        model = one_of("Model", phrases["model"].unique().tolist(), key="model")
    phrases = phrases[phrases["model"] == model]
    on_word = partial(open_phrase, atlas, catalogue.languages(atlas)[group])
    for column, is_name in zip(st.columns([6, 5], gap="large"), (False, True), strict=True):
        with column:
            st.markdown("**Names**" if is_name else "**Words and phrases**")
            own = phrases[phrases["is_name"] == is_name]
            hints = (
                f"salient in {r.texts:,} texts; used by {r.authors:,} authors"
                for r in own.itertuples()
            )
            word_chips(own["phrase"], hints, key=f"phrases_{is_name}", on_word=on_word)
    read = "whole documents" if model == FAST else "short excerpts that it placed most surely"
    st.caption(
        literal(
            f"The {model} model on {phrases['of_texts'].max():,} {read}, training texts among "
            f"them, from {model_sources(atlas.manifest.artefacts['phrases'])}. Only phrases that "
            f"five authors used are kept. {(phrases['texts'] == 1).sum()} of these "
            f"{len(phrases)} were salient in one text only, and may be chance."
        )
    )
    table_download(phrases, key="phrases")
