"""Upload a file; get the variety, style and borrowings of each text."""

import io
from functools import partial

import pandas as pd
import streamlit as st

from isogloss.atlas import models
from isogloss.files import columns
from isogloss.files.writing import csv_rows
from isogloss.languages import LANGUAGES, language_name
from isogloss.languages.spanish_borrowings import EXAMPLE
from isogloss.uploads.results import beside, own_columns, results, unified
from isogloss.uploads.summaries import keys
from isogloss.widgets import analysis
from isogloss.widgets import page as pages
from isogloss.widgets.captions import model_sources
from isogloss.widgets.exhibits import listed, table_download
from isogloss.widgets.page import literal
from isogloss.widgets.uploads import upload_reader, uploaded_rows, uploader

NOTHING, SHOWN_CHARACTERS = "(nothing)", 200


def analysed() -> tuple[pd.DataFrame, pd.DataFrame, str]:
    reader = upload_reader({"text": text_column} if text_column and uploads else None)
    if uploads:
        rows = uploaded_rows(uploads, reader)
    else:
        examples = [("text", "written in"), (EXAMPLE, "Spanish")]
        for code, language in LANGUAGES.items():
            examples += [(text, language_name(code)) for text in language.example_texts.values()]
        rows = list(reader.rows_in(lambda: io.BytesIO(csv_rows(examples)), "example.csv"))
    bar = st.empty()
    table = results(atlas, rows, partial(bar.progress, text=f"Reading {len(rows):,} texts"))
    bar.empty()
    return table, own_columns(rows, reader), reader.summary()


with pages.page(pages.UPLOAD, needs=["groups", "fast_model"]) as atlas:
    st.header("Your own file", anchor=False)
    st.caption(
        "Each text gets its variety, its measures of style and its borrowings. A table needs a "
        "column such as *text* or *texto*; a document or a text file is one text."
    )
    files, choices = st.columns([6, 5], gap="large")
    with files:
        uploads = uploader("Upload spreadsheets, documents, JSON Lines or a zip")
    # A column's name is the visitor's own, so neither choice is in the URL.
    text_column = choices.text_input(
        "Column of the texts", key="text column", placeholder="Found by its name", max_chars=100
    )
    inputs = atlas, [upload.file_id for upload in uploads], text_column * bool(uploads)
    table, own, passed_over = pages.remembered("upload", inputs, analysed)
    offered = [name for name in own if own[name].nunique() > 1]
    repeating = [name for name in offered if 2 * own[name].nunique() <= len(own)]
    opening = [*columns.candidates(offered, columns.GROUP, None), *repeating, NOTHING][0]
    offered.insert(0, NOTHING)
    name = choices.selectbox("Summarise by", offered, offered.index(opening))

    what = f"{len(table):,} texts" + " written for Isogloss, as an example" * (not uploads)
    st.markdown(f"**{what}.** {literal(passed_over)}")
    whole = beside(table, own)
    listed(whole.assign(text=whole["text"].str[:SHOWN_CHARACTERS]).round(2), most_height=300)
    table_download(whole, key="texts")
    by = pd.Series("all texts", table.index) if name == NOTHING else keys(unified(own[name]))
    language = next(iter(models.fast_classifier(atlas).models))
    trained = model_sources(atlas.manifest.artefacts[models.variety_model_name(language)])
    credit = f"The variety model learnt from {trained}."
    analysis.summarised(table, by, f", by “{name}”" * (name != NOTHING), f"{what}.", credit)
