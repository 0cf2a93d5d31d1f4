"""The one map that every view colours. Plain polygons, so it needs nothing from the network."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import style
from isogloss.figures.style import CLEAR, FAINT, LINE, Palette
from isogloss.geography.outlines import backdrop, has_outline, outline
from isogloss.lexicon.rates import BELOW_CUTOFF, NO_DATA, ZERO

HEIGHT = 580


@dataclass(frozen=True)
class Shade:
    label: str
    colour: str
    hatch: str = ""


ABSENCES = {
    ZERO: Shade("zero", "#ffffff"),
    BELOW_CUTOFF: Shade("below the cut-off", "#ffffff", "."),
    NO_DATA: Shade("no data", "#e3e5e8", "/"),
}


def can_map(groups: pd.DataFrame) -> bool:
    return all(map(has_outline, groups["outline"]))


def class_shades(
    values: Sequence[float] | pd.Series,
    edges: Sequence[float],
    colours: Sequence[str],
    unit: str = "",
) -> tuple[list[Shade], list[Shade]]:
    """A shade for each value, and the legend. `edges` are the bounds between classes."""
    marks = [f"{edge:,g}" for edge in edges]
    labels = [
        f"under {marks[0]}",
        *(f"{a}–{b}" for a, b in pairwise(marks)),
        f"{marks[-1]} or more",
    ]
    places = np.linspace(0, len(colours) - 1, len(labels)).round().astype(int)
    legend = [Shade(label + unit, colours[i]) for label, i in zip(labels, places, strict=True)]
    return [legend[index] for index in np.digitize(values, edges)], legend


def group_map(
    rows: pd.DataFrame,
    legend: Sequence[Shade],
    *,
    legend_title: str = "",
    ringed: Collection[str] = (),
) -> go.Figure:
    """`rows` has group_id, outline, shade and hover. A click gives the group_id."""
    places = [outline(code) for code in rows["outline"]]
    shades = rows["shade"].tolist()
    traces = [_shapes([backdrop(frozenset(rows["outline"]))], fillcolor=FAINT, line={"width": 0})]
    for shade in dict.fromkeys([*legend, *shades]):
        borders = [place.border for place, own in zip(places, shades, strict=True) if own == shade]
        if borders or shade not in ABSENCES.values():
            traces.append(_shaded(borders, shade, is_listed=shade in legend))

    leads = [np.array([place.anchor, place.badge, [np.nan] * 2]) for place in places]
    traces.append(_shapes(leads, fill="none", line={"color": LINE, "width": 0.8}))
    x, y = np.array([place.badge for place in places]).T
    rings = rows["group_id"].isin(ringed)
    line = {"color": np.where(rings, "#111", LINE).tolist(), "width": np.where(rings, 2.5, 1)}
    colours = [shade.colour for shade in shades]
    traces.append(style.badges(x, y, rows["outline"].tolist(), colours, line=line))

    targets = [np.vstack([place.badge, place.anchor, place.inside]) for place in places]
    ids, hovers = (
        rows[c].repeat([len(t) for t in targets]).tolist() for c in ("group_id", "hover")
    )
    traces.append(style.click_targets(*np.vstack(targets).T.astype(np.float32), ids, hovers))

    hidden = {"visible": False, "fixedrange": True, "constrain": "domain"}
    return style.figure(
        traces,
        height=HEIGHT,
        xaxis=hidden | {"range": [-47, 49]},
        yaxis=hidden | {"range": [-56, 55], "scaleanchor": "x"},
        hoverdistance=14,
        showlegend=bool(legend),
        legend={
            "title": {"text": legend_title},
            "font": {"size": 12},
            "bgcolor": CLEAR,
            "itemclick": False,
            "itemdoubleclick": False,
            "traceorder": "normal",
            **{"x": 0, "y": 0, "xanchor": "left", "yanchor": "bottom"},
        },
    )


def _shapes(parts: Sequence[np.ndarray], **options: Any) -> dict[str, Any]:
    x, y = np.vstack(parts).T if parts else ([None], [None])
    defaults = {"fill": "toself", "hoverinfo": "skip", "showlegend": False}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, **defaults, **options}


def _shaded(borders: Sequence[np.ndarray], shade: Shade, *, is_listed: bool) -> dict[str, Any]:
    hatch = {"shape": shade.hatch, "bgcolor": shade.colour, "fgcolor": "#6b727a", "size": 5}
    return _shapes(
        borders,
        name=style.plain(shade.label),
        fillcolor=shade.colour,
        fillpattern=hatch | {"solidity": 0.14},
        line={"color": LINE, "width": 0.6},
        showlegend=is_listed,
    )


def hover(label: object, *lines: str) -> str:
    return "<br>".join([f"<b>{style.plain(label)}</b>", *map(style.plain, lines)])


def categories(labels: Sequence[str], palette: Palette) -> dict[str, Shade]:
    parts = zip(labels, palette.categories, palette.hatches, strict=False)
    return {label: Shade(label, colour, hatch) for label, colour, hatch in parts}
