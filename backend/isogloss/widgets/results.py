"""Choosing among rows of results, showing their scores, and crediting their texts."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas
from isogloss.corpus.documents import TEST, VALIDATION
from isogloss.figures import charts
from isogloss.sources.catalogue import SOURCES, citation
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.page import listing, palette

_CHOICES = {"its own": "The test set's own", "all": "All"}


def test_set(name: str) -> str:
    source, _, rest = name.partition(" ")
    return f"{SOURCES[source].title} {rest}".strip() if source in SOURCES else name


def narrowed(rows: pd.DataFrame, *columns: str) -> pd.DataFrame:
    """Asks for one value of each column, in a row of controls."""
    with controls():
        for column in columns:
            found = rows[column].unique().tolist()
            if column == "texts":
                chosen = group_choice(
                    "Test set", {name: test_set(name) for name in found}, key="set"
                )
            elif column == "split":
                chosen = one_of("Split", [s for s in (TEST, VALIDATION) if s in found], key="split")
            elif column == "choice":
                options = [choice for choice in _CHOICES if choice in found]
                chosen = one_of(
                    "Varieties allowed", options, key="allowed", shown_as=_CHOICES.__getitem__
                )
            else:
                chosen = one_of(column.capitalize(), found, key=column)
            rows = rows[rows[column] == chosen]
    return rows


def credit(atlas: Atlas, rows: pd.DataFrame) -> str:
    sources = catalogue.language_sources(atlas, rows["language"].iloc[0])
    named = [
        name for name in {*sources, *SOURCES} if rows["texts"].str.contains(name, regex=False).any()
    ]
    cited = listing(list(map(citation, sorted(named) or sources)))
    return f"The {rows['split'].iloc[0]} split of {cited}."


def sizes(rows: pd.DataFrame) -> str:
    return " to ".join(f"{size:,}" for size in sorted({rows["n"].min(), rows["n"].max()}))


def with_unit(measure: str) -> str:
    return f"{measure} ({'nats' if measure == 'loss' else '%'})"


def score_dots(
    rows: pd.DataFrame, labels: pd.Series, *, title: str, caption: str, order: Sequence[str] = ()
) -> None:
    """Each model's score in one measure, beside a table of the same."""
    shown = rows.assign(label=labels, series=rows["model"], value=rows["score"])
    measure = rows["measure"].iloc[0]
    references = [name for name in ("baseline", "published") if name in rows]
    figure = charts.dots(
        shown, palette(), x_title=with_unit(measure), references=references, order=order
    )
    left, right = st.columns(2, gap="medium")
    with left:
        title = title if title.endswith(measure) else f"{title}: {measure}"
        exhibit(figure, rows, key="scores", title=title, caption=caption)
    with right:
        listed(shown[["label", "model", "score", "low", "high", "baseline", "n"]], label="")
