"""Every measure of each uploaded text, and the summaries of them."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from isogloss import api
from isogloss.atlas import borrowings, catalogue, models
from isogloss.atlas.folder import Atlas
from isogloss.evaluation import summaries
from isogloss.figures import charts
from isogloss.figures.matrices import matrix
from isogloss.files.groups import path_groups
from isogloss.files.json_lines import flattened
from isogloss.files.reading import Reader, Row
from isogloss.files.tables import as_text
from isogloss.languages.countries import country_code, country_name
from isogloss.style.profiles import FIELDS
from isogloss.widgets.choices import group_choice
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import palette

_STEP, _VARIETIES = 200, 8
_DECLINED = "declined"


def own_columns(rows: Sequence[Row], reader: Reader) -> pd.DataFrame:
    """The file's other columns, and where each text lay. Spellings of one country are made one."""
    tables = []
    for row in rows:
        used = {reader.column(row, role) for role in ("text", "id")}
        tables.append(
            {k: as_text(v).strip() for k, v in flattened(row.fields).items() if k not in used}
        )
    table = pd.DataFrame(tables, index=range(len(rows)))
    paths = [row.path for row in rows]
    folders = list(map(path_groups(set(paths)).get, paths))
    for name, values in (("folder", folders), ("file", list(map(str, paths)))):
        if len(set(values)) > 1 and name not in table:
            table[name] = values
    return table


def beside(table: pd.DataFrame, own: pd.DataFrame) -> pd.DataFrame:
    """With the visitor's columns after ours, renamed where they clash."""
    names: list[str] = []
    for name in own:
        while name in table or name in names:
            name += " (yours)"
        names.append(name)
    return table.join(own.set_axis(names, axis=1))


def unified(values: pd.Series) -> pd.Series:
    written = [value for value in values.dropna().unique() if value]
    codes = {value: country_code(value) for value in written[:500]}
    if len(codes) < len(written) or not all(codes.values()):
        return values
    return values.replace({value: country_name(code) for value, code in codes.items() if code})


def results(atlas: Atlas, rows: Sequence[Row]) -> pd.DataFrame:
    bar, found = st.progress(0.0, "Reading"), []
    texts, labels = [row.text for row in rows], catalogue.labels(atlas)
    verdicts = api.classify(texts, atlas=atlas.folder)
    styles = api.style_rows(texts, language=None, graph_stop_words=False, atlas=atlas.folder)
    marks = (
        api.borrowing_results(texts, model=models.FAST, tagger=None, atlas=atlas.folder)
        if atlas.has(borrowings.CRF)
        else [{"reason": ""}] * len(texts)
    )
    for row, verdict, style, marked in zip(rows, verdicts, styles, marks, strict=True):
        spans = None if "reason" in marked else [span["text"] for span in marked["spans"]]
        found.append(
            {
                "id": as_text(row.id),
                "text": row.text.encode(errors="replace").decode(),
                "variety": labels.get(verdict["variety"], _DECLINED),
                "probability": verdict["probabilities"].get(verdict["variety"]),
                "plausible": ", ".join(labels[tag] for tag in verdict["plausible"]),
                "borrowings": None if spans is None else len(spans),
                "borrowed": "; ".join(spans or ()),
                **style,
                "reason": verdict.get("reason"),
            }
        )
        if len(found) % _STEP == 0:
            bar.progress(len(found) / len(rows), f"{len(found):,} of {len(rows):,} texts")
    bar.empty()
    return pd.DataFrame(found)


def summarised(table: pd.DataFrame, by: pd.Series, name: str, credit: str, model: str) -> None:
    shares = summaries.variety_shares(table["variety"], by)
    shown = shares[shares["variety"].isin(shares["variety"].unique()[:_VARIETIES])]
    hovers = [
        f"{r.texts:,} texts: {r.share:g}% ({r.low:g} to {r.high:g})" for r in shown.itertuples()
    ]
    cells = shown.assign(row=shown["label"].str[:30], column=shown["variety"], value=shown["share"])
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
        series="", label=rows["label"].str[:30] + rows["texts"].map(" ({:,})".format)
    )
    exhibit(
        charts.dots(shown, palette(), x_title=unit), rows, key=key, title=title, caption=caption
    )
