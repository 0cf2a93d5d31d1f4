"""Plain charts that many views share: dots with intervals, lines, and a grid of cells."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import maps, style
from isogloss.figures.style import LINE, Palette, number, plain

_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
_REFERENCE_SYMBOLS = ("line-ns-open", "star-open")


def dots(
    table: pd.DataFrame,
    palette: Palette,
    *,
    x_title: str,
    references: Sequence[str] = (),
    order: Sequence[str] = (),
    line_at: float | None = None,
    most_height: int = 10_000,
    **x_axis: Any,
) -> go.Figure:
    """`table` has label, series, value, low and high, and a column for each of `references`.

    A series keeps its colour wherever it has the same place in `order`.
    """
    places = {label: index for index, label in enumerate(table["label"].unique())}
    shown, traces = table["series"].unique().tolist(), []
    for index, series in enumerate(shown):
        own, look = table[table["series"] == series], _look(series, [*order, *shown], palette)
        whiskers = {
            "array": (own["high"] - own["value"]).to_numpy(float),
            "arrayminus": (own["value"] - own["low"]).to_numpy(float),
        }
        shift = 0.7 * ((index + 0.5) / len(shown) - 0.5)
        traces.append(
            _points(own["value"], own["label"].map(places) + shift, series, _hovers(own))
            | {
                "marker": look | {"size": 8},
                "error_x": whiskers | {"color": look["color"], "thickness": 1.3, "width": 0},
                "showlegend": bool(series),
            }
        )
    for name, symbol in zip(references, _REFERENCE_SYMBOLS, strict=False):
        if len(own := table.dropna(subset=name).drop_duplicates("label")):
            hovers = [maps.hover(name, f"{value:g}") for value in own[name]]
            marker = {"symbol": symbol, "color": LINE, "size": 13, "line": {"width": 1.6}}
            traces.append(
                _points(own[name], own["label"].map(places), name, hovers) | {"marker": marker}
            )
    top = 8 + 22 * (any(shown) + (len(traces) > 3))
    row_height = 13 + 8 * len(shown) + 12 * (len(places) < 6)
    return style.figure(
        traces,
        height=min(top + 60 + len(places) * row_height, most_height),
        margin=style.margins(left=style.label_width(places), right=14, top=top, bottom=46),
        xaxis=style.axis(plain(x_title), showgrid=True, **x_axis),
        yaxis=style.axis(
            tickvals=list(places.values()),
            ticktext=list(map(plain, places)),
            range=[len(places) - 0.5, -0.5],
            ticklabelstandoff=4,
            # Several series are spread over a row, so lines must part the rows, not cross them.
            showgrid=len(shown) == 1,
            minor={
                "showgrid": len(shown) > 1,
                "gridcolor": style.FAINT,
                "tickvals": [place + 0.5 for place in places.values()],
            },
        ),
        shapes=[]
        if line_at is None
        else [style.rule(x0=line_at, x1=line_at, y0=0, y1=1, yref="paper")],
        showlegend=True,
        legend=style.TOP_LEGEND | {"itemclick": False},
    )


def lines(
    table: pd.DataFrame,
    palette: Palette,
    *,
    x_axis: Mapping[str, Any],
    y_axis: Mapping[str, Any],
    order: Sequence[str] = (),
    mode: str = "lines+markers",
    diagonal: tuple[float, float] | None = None,
) -> go.Figure:
    """`table` has series, x and value, and perhaps low and high. Axes come from `style.axis`."""
    shown, traces = table["series"].unique().tolist(), []
    for index, series in enumerate(shown):
        own, look = table[table["series"] == series], _look(series, [*order, *shown], palette)
        hovers = [maps.hover(series, f"{number(r.x)}: {number(r.value)}") for r in own.itertuples()]
        dash = _DASHES[index % len(_DASHES)] if palette.is_grey else "solid"
        trace = _points(own["x"], own["value"], series, hovers) | {
            "mode": mode,
            "marker": look | {"size": 7},
            "line": {"color": look["color"], "width": 1.8, "dash": dash},
        }
        if "low" in own:
            trace["error_y"] = {
                "array": (own["high"] - own["value"]).to_numpy(float),
                "arrayminus": (own["value"] - own["low"]).to_numpy(float),
                **{"color": look["color"], "thickness": 1, "width": 0},
            }
        traces.append(trace)
    corners = dict(zip(("x0", "x1", "y0", "y1"), diagonal * 2, strict=True)) if diagonal else {}
    return style.figure(
        traces,
        height=440,
        margin=style.margins(left=64, right=20, top=30 + 22 * (len(shown) > 4), bottom=46),
        xaxis={"showgrid": True, **x_axis},
        yaxis=dict(y_axis),
        shapes=[style.rule(**corners)] if corners else [],
        showlegend=True,
        legend=style.TOP_LEGEND,
    )


def grid(
    shares: pd.DataFrame, texts: pd.DataFrame, palette: Palette, *, y_title: str = ""
) -> go.Figure:
    """`shares`, from 0 to 1, colour the cells, and `texts` are written in them."""
    colours = ("#ffffff", *palette.sequence)
    rows, columns = shares.axes
    cells = {
        "type": "heatmap",
        "z": np.sqrt(shares.fillna(0).to_numpy(float)),
        "text": texts.to_numpy().tolist(),
        "texttemplate": "%{text}",
        "colorscale": style.colour_scale(colours),
        **{"zmin": 0, "zmax": 1, "showscale": False, "hoverinfo": "skip", "xgap": 1, "ygap": 1},
    }
    return style.figure(
        [cells],
        height=style.label_width(columns) + 40 + 44 * len(rows),
        margin=style.margins(
            left=style.label_width(rows) + 30, bottom=style.label_width(columns) + 14
        ),
        xaxis=style.cell_axis("", columns, tickangle=-40),
        yaxis=style.cell_axis(y_title, rows, is_downward=True),
    )


def _look(series: str, order: Sequence[str], palette: Palette) -> dict[str, Any]:
    place = list(dict.fromkeys(order)).index(series) % len(style.SYMBOLS)
    return {"color": palette.categories[place], "symbol": style.SYMBOLS[place]}


def _points(x: pd.Series, y: pd.Series, name: str, hovers: list[str]) -> dict[str, Any]:
    return {
        **{"type": "scatter", "mode": "markers", "hoverinfo": "text", "cliponaxis": False},
        "x": x.to_numpy(float),
        "y": y.to_numpy(float),
        "name": plain(name),
        "hovertext": hovers,
    }


def _hovers(table: pd.DataFrame) -> list[str]:
    return [
        maps.hover(
            row.label,
            f"{row.series} {row.value:.4g}".strip()
            + (f" ({row.low:.4g} to {row.high:.4g})" if row.high > row.low else ""),
        )
        for row in table.itertuples()
    ]
