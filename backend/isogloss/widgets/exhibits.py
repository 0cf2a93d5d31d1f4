"""A figure with its caption and downloads."""

import textwrap
from collections.abc import Callable
from functools import partial
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from isogloss.figures.style import plain
from isogloss.files.writing import BYTE_ORDER_MARK, csv_rows
from isogloss.widgets.components import mount
from isogloss.widgets.page import literal

_CAPTION_CHARACTERS = 128
_TITLE_CHARACTERS = 80
_LISTED_ROWS = 1000
# From here on a number needs its thousands marked. A year does not.
_LONG = 10_000
_CREDIT = "Drawn with Isogloss."


def exhibit(
    figure: go.Figure,
    table: pd.DataFrame,
    *,
    key: str,
    title: str,
    caption: str,
    on_click: Callable[[str], None] | None = None,
) -> None:
    """`title` and `caption` are plain text, and go into the saved figure."""
    st.markdown(f"**{literal(title)}**")
    is_wide = any(trace.type == "heatmap" for trace in figure.data[:1])
    (st.container(key=f"wide_{key}") if is_wide else st).plotly_chart(
        figure,
        key=key,
        alt=title,
        config={"displayModeBar": False},
        on_select=partial(_pass_click, key, on_click) if on_click else "ignore",
        selection_mode="points",
    )
    st.caption(literal(caption))
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        data = {
            "chart": key,
            "file": f"isogloss-{key}",
            "title": plain(textwrap.shorten(title, _TITLE_CHARACTERS, placeholder="…")),
            "caption": textwrap.wrap(f"{caption} {_CREDIT}", _CAPTION_CHARACTERS),
        }
        mount("save_figure", key=f"save_{key}", data=data, width="content")
        table_download(table, key=key)


def listed(
    table: pd.DataFrame,
    *,
    key: str = "",
    row_height: int = 30,
    most_height: int = 660,
    **columns: Any,
) -> None:
    """A table that can be sorted and searched, and with a `key` downloaded."""
    shown = table[:_LISTED_ROWS]
    for name, own in shown.select_dtypes("number").items():
        if name != "id" and not isinstance(columns.get(str(name)), dict) and (own >= _LONG).any():
            label = columns.get(str(name))
            columns[str(name)] = st.column_config.NumberColumn(label, format="localized")
    st.dataframe(
        shown.astype(dict.fromkeys(shown.select_dtypes(object, exclude="str"), "str")),
        hide_index=True,
        placeholder="",
        row_height=row_height,
        height=min(38 + row_height * max(len(shown), 1), most_height),
        column_config=columns,
    )
    if len(shown) < len(table):
        st.caption(f"The first {len(shown):,} of {len(table):,} rows. The download has all.")
    if key:
        table_download(table, key=key)


def table_download(table: pd.DataFrame | Callable[[], pd.DataFrame], *, key: str) -> None:
    """A table that is slow to make can be given as a function."""

    def as_csv() -> bytes:
        whole = table() if callable(table) else table
        # Widened as they are, their 0.1 would be written as 0.10000000149.
        narrow = whole.select_dtypes("float32").astype(str).astype(float)
        whole = whole.assign(**{str(name): own for name, own in narrow.items()})
        cells = whole.astype(object).where(whole.notna(), None)
        return BYTE_ORDER_MARK + csv_rows([whole.columns, *cells.itertuples(index=False)])

    st.download_button(
        ":small[:blue[Table (CSV)]]",
        as_csv,
        f"isogloss-{key}.csv",
        "text/csv",
        key=f"download_{key}",
        on_click="ignore",
        type="tertiary",
    )


def _pass_click(key: str, on_click: Callable[[str], None]) -> None:
    for point in st.session_state[key]["selection"]["points"][-1:]:
        if "customdata" in point:
            on_click(point["customdata"])
