"""The summaries of an upload."""

import pandas as pd
import streamlit as st

from isogloss.figures import charts
from isogloss.figures.matrices import matrix
from isogloss.style.profiles import FIELDS
from isogloss.uploads import summaries
from isogloss.widgets.choices import group_choice
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import palette

_VARIETIES = 8


def summarised(table: pd.DataFrame, by: pd.Series, name: str, credit: str, model: str) -> None:
    shares = summaries.variety_shares(table["variety"], by)
    shown = shares[shares["variety"].isin(shares["variety"].unique()[:_VARIETIES])]
    hovers = [
        f"{r.texts:,} texts: {r.share:g}% ({r.low:g} to {r.high:g})" for r in shown.itertuples()
    ]
    cells = shown.assign(
        row=summaries.shortened(shown["label"]), column=shown["variety"], value=shown["share"]
    )
    figure = matrix(
        cells.assign(hover=hovers, click="", is_own=False),
        palette(),
        span=(0, 100),
        unit="Share of texts (%)",
        x_title="Likeliest variety",
        y_title="",
    )
    caption = f"By the fast model, for its commonest answers. {credit} {model}"
    exhibit(figure, shares, key="upload-varieties", title=f"Varieties{name}", caption=caption)

    left, right = st.columns(2, gap="large")
    with left:
        measures = {
            field: field.replace("_", " ").capitalize() for field in FIELDS if field != "language"
        }
        measure = group_choice("Measure of style", measures, key="measure", default="word_length")
        rows = summaries.means(table[measure], by)
        caption = f"Means, with 95% intervals. Some measures vary with a text's length. {credit}"
        _dots(rows, "upload-style", f"{measures[measure]}{name}", measures[measure], caption)
    if table["borrowings"].notna().any():
        with right:
            rows = summaries.borrowing_rates(table["borrowings"], table["tokens"], by)
            caption = (
                f"In the Spanish texts, by the fast tagger, with 95% intervals by text. {credit}"
            )
            _dots(rows, "upload-borrowings", f"Borrowings{name}", "Per 10,000 words", caption)


def _dots(rows: pd.DataFrame, key: str, title: str, unit: str, caption: str) -> None:
    shown = rows.assign(
        series="", label=summaries.shortened(rows["label"]) + rows["texts"].map(" ({:,})".format)
    )
    exhibit(
        charts.dots(shown, palette(), x_title=unit), rows, key=key, title=title, caption=caption
    )
