"""The 20 measures of style by country and genre, and a pasted text among them."""

import pandas as pd
import streamlit as st

from isogloss import limits
from isogloss.api import style_rows
from isogloss.atlas import models, tables
from isogloss.figures import charts, clouds
from isogloss.languages import LANGUAGES, language_name
from isogloss.style import samples
from isogloss.style.measures import GRAPH_MEASURES, MEASURES
from isogloss.widgets import page as pages
from isogloss.widgets.captions import cited
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.page import literal
from isogloss.widgets.text_box import text_box

WHOLE, PASTED = "Pasted, whole", "Pasted, at this length"

with pages.page(pages.STYLE, needs=["style_samples", models.GATE]) as atlas:
    st.header("Style", anchor=False)
    st.caption(
        "Many measures change with length, so all are compared on samples of equal length, within "
        "one genre. A pasted text is cut to that length too, and placed among the countries."
    )
    left, right = st.columns([6, 5], gap="large")
    with left:
        examples = {k: v for own in LANGUAGES.values() for k, v in own.example_texts.items()}
        text = text_box(examples, action="Measure")
        limits.check_pasted(text, "style")
    rows = tables.by_group(atlas, "style_samples")
    with right, controls("small"):
        keeps = st.toggle(
            "Keep stop words in the graph of adjacent words",
            key="stop_words",
            bind="query-params",
            help="The paper defines its graph without them, but its figures seem to keep them.",
        )
        whole = pages.remembered(
            "style",
            (text, keeps),
            lambda: next(
                style_rows([text], language=None, graph_stop_words=keeps, atlas=atlas.folder)
            ),
        )
        languages = rows["language"].unique().tolist()
        is_ours = whole["language"] in languages
        language = (
            whole["language"]
            if is_ours
            else one_of("Language", languages, key="language", shown_as=language_name)
        )
        rows = rows[rows["language"] == language]
        genre = one_of("Genre", rows["genre"].unique().tolist(), key="genre")
        rows = rows[rows["genre"] == genre]
        lengths = sorted(set(rows["length"]), reverse=True)
        fitting = {str(n): n <= whole["tokens"] for n in lengths}
        longest = max(fitting, key=fitting.__getitem__) if any(fitting.values()) else "200"
        choice = one_of("Words a sample", ["Automatic", *reversed(fitting)], key="length")
        length = int(
            choice if choice in fitting else longest if longest in fitting else lengths[-1]
        )
        name = group_choice("Measure", MEASURES, key="measure", default="syllables", width=260)

    rows = rows[rows["length"] == length]
    own = None
    if is_ours:
        own = pages.remembered(
            "placed", (text, language, length), lambda: samples.placed(text, language, length)
        )
    if own is None and text.strip():
        st.caption(
            f"The text is not {length} words of {language_name(language)}, and is not placed."
        )
    for measure in GRAPH_MEASURES if keeps else ():
        rows = rows.assign(**{measure: rows[measure + samples.WITH_STOP_WORDS]})
        if own is not None:
            own = own.drop(measure).rename({measure + samples.WITH_STOP_WORDS: measure})

    sizes = sorted({*rows.groupby("label").size().agg(["min", "max"])})
    credit = (
        f"{' to '.join(map(str, sizes))} samples of {length:,} words a country, from {genre}; "
        f"short documents are joined up{', and films are from 1990 on' * ('film' in genre)}. "
        + cited(sorted(set(" ".join(rows["sources"].unique()).split())))
    )
    left, right = st.columns([6, 5], gap="large")
    with left:
        exhibit(
            clouds.boxes(
                rows.assign(value=rows[name]).dropna(subset="value"),
                pages.palette(),
                x_title=MEASURES[name],
                mark=None if own is None else own[name],
            ),
            rows[["group_id", "genre", "length", *MEASURES]],
            key="distribution",
            title=f"{MEASURES[name]} in {genre}",
            caption=f"Boxes hold the middle half of the samples. {credit}",
        )
    means = rows.groupby("label")[list(MEASURES)].mean().T.astype(float)
    if own is not None:
        means.insert(0, PASTED, own)
    if whole["tokens"]:
        means.insert(0, WHOLE, pd.Series(whole).reindex(means.index).astype(float))
    st.markdown(f"**Means in {literal(genre)}, at {length:,} words**")
    listed(means.round(2).rename(index=MEASURES).reset_index(names="Measure"), key="style")
    with right:
        labels = dict(zip(rows["group_id"], rows["label"], strict=True))
        if len(labels) < 2:
            st.stop()
        with controls():
            first = group_choice("Compare", labels, key="from", default="es-MX", width=200)
            others = {group: label for group, label in labels.items() if group != first}
            second = group_choice("With", others, key="to", default="es-ES", width=200)
        effects = samples.effect_sizes(*(rows[rows["group_id"] == g] for g in (first, second)))
        exhibit(
            charts.dots(
                effects.assign(label=effects["measure"].map(MEASURES), series=""),
                pages.palette(),
                x_title="Hedges' g",
                line_at=0,
            ),
            effects,
            key="effects",
            title=f"{labels[first]} less {labels[second]}, in standard deviations",
            caption="Lines are 95% intervals, so about one in twenty misses zero by chance. "
            + credit,
        )
