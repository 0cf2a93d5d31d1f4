"""Scatter plots and distributions."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import maps, style
from isogloss.figures.style import LINE, Palette, plain

# A label takes about so much of the plot's width and height.
_LABEL_BOX = np.array([0.1, 0.028])


def scatter(
    table: pd.DataFrame,
    palette: Palette,
    *,
    x_axis: Mapping[str, Any],
    y_axis: Mapping[str, Any],
    order: Sequence[str] = (),
    labelled: int = 0,
) -> go.Figure:
    """`table` has x, y, series, label, note and `click`. A series outside `order` is grey.

    The first so many coloured points are labelled, where there is room.
    """
    traces = []
    for series in sorted(table["series"].unique(), key=lambda name: name in order):
        own, place = (
            table[table["series"] == series],
            order.index(series) % len(style.SYMBOLS) if series in order else -1,
        )
        look = {"color": LINE, "size": 5, "opacity": 0.45}
        if place >= 0:
            look = {"color": palette.categories[place], "symbol": style.SYMBOLS[place], "size": 7}
        traces.append(
            {
                **{"type": "scatter", "mode": "markers", "hoverinfo": "text", "marker": look},
                **{"x": own["x"].to_numpy(float), "y": own["y"].to_numpy(float)},
                "name": plain(series),
                "showlegend": bool(series),
                "customdata": own["click"].tolist(),
                "hovertext": list(map(maps.hover, own["label"], own["note"], strict=True)),
                "unselected": {"marker": {"opacity": look.get("opacity", 1)}},
            }
        )
    if labelled:
        named = _with_room(table, table["series"].isin(order), labelled, x_axis.get("type"))
        traces.append(
            {
                **{"type": "scatter", "mode": "text", "hoverinfo": "skip", "showlegend": False},
                **{"x": named["x"].to_numpy(float), "y": named["y"].to_numpy(float)},
                **{"textposition": "middle right", "textfont": {"size": 11}, "cliponaxis": False},
                "text": [f"\u00a0\u00a0{plain(label)}" for label in named["label"]],
            }
        )
    return style.figure(
        traces,
        height=maps.HEIGHT,
        margin=style.margins(left=64, right=30, top=30, bottom=46),
        xaxis={"showgrid": True, **x_axis},
        yaxis=dict(y_axis),
        showlegend=True,
        legend=style.TOP_LEGEND,
    )


def word_plane(
    table: pd.DataFrame, palette: Palette, *, method: str, order: Sequence[str]
) -> go.Figure:
    """`table` has word, x, y, series and note. The axes have no units."""
    x_axis, y_axis = (style.plane_axis(f"{method} {n}") for n in (1, 2))
    rows = table.assign(label=table["word"], click=table["word"])
    return scatter(rows, palette, x_axis=x_axis, y_axis=y_axis, order=order, labelled=80)


def _with_room(
    table: pd.DataFrame, wanted: pd.Series, most: int, scale: str | None
) -> pd.DataFrame:
    points = table[["x", "y"]].to_numpy(float, copy=True)
    points = np.log(points) if scale == "log" else points
    points /= np.ptp(points, axis=0).clip(1e-9) * _LABEL_BOX
    kept: list[int] = []
    for row in np.flatnonzero(wanted)[: 4 * most]:
        if len(kept) < most and (np.abs(points[kept] - points[row]).max(axis=1) > 1).all():
            kept.append(row)
    return table.iloc[kept]


def boxes(table: pd.DataFrame, palette: Palette, *, x_title: str, mark: float | None) -> go.Figure:
    """`table` has label and value. `mark` is drawn as a line across all the boxes."""
    order = table.groupby("label")["value"].median().sort_values().index
    box = {
        **{"type": "box", "orientation": "h", "boxpoints": "all", "pointpos": 0, "jitter": 0.6},
        **{"x": table["value"].to_numpy(float), "y": table["label"].map(plain).tolist()},
        "marker": {"color": palette.categories[0], "size": 3, "opacity": 0.5},
        "line": {"color": palette.categories[0], "width": 1.3},
        **{"fillcolor": style.CLEAR, "hoverinfo": "skip", "showlegend": False},
    }
    line = {
        **{"type": "line", "x0": mark, "x1": mark, "y0": 0, "y1": 1, "yref": "paper"},
        **{"showlegend": True, "name": "the pasted text"},
        "line": {"color": palette.categories[1], "width": 2.5, "dash": "dash"},
    }
    return style.figure(
        [box],
        height=130 + 46 * len(order),
        margin=style.margins(left=style.label_width(order), right=14, top=30, bottom=46),
        xaxis=style.axis(plain(x_title), showgrid=True),
        yaxis=style.axis(categoryarray=list(map(plain, order)), categoryorder="array"),
        shapes=[] if mark is None or np.isnan(mark) else [line],
        showlegend=True,
        legend=style.TOP_LEGEND,
    )
