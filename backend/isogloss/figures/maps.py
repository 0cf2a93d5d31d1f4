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
_EDGE = {"color": LINE, "width": 0.6}


@dataclass(frozen=True)
class Shade:
    label: str
    colour: str
    hatch: str = ""


ABSENCES = {
    ZERO: Shade(ZERO, "#ffffff"),
    BELOW_CUTOFF: Shade(BELOW_CUTOFF, "#ffffff", "."),
    NO_DATA: Shade(NO_DATA, "#e3e5e8", "/"),
}
# A badge cannot be hatched, so its edge tells the absences apart.
_BADGE_EDGES = {ABSENCES[BELOW_CUTOFF]: "dot", ABSENCES[NO_DATA]: "dash"}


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
        f"under {marks[0]}{unit}",
        *(f"{a}–{b}{unit}" for a, b in pairwise(marks)),
        f"{marks[-1]}{unit} or more",
    ]
    places = np.linspace(0, len(colours) - 1, len(labels)).round().astype(int)
    legend = [Shade(label, colours[i]) for label, i in zip(labels, places, strict=True)]
    return [legend[index] for index in np.digitize(values, edges)], legend


def group_map(
    rows: pd.DataFrame,
    legend: Sequence[Shade],
    *,
    legend_title: str = "",
    ringed: Collection[str] = (),
    selected: str | None = None,
) -> go.Figure:
    """`rows` has group_id, label, outline, shade and hover. A click gives the group_id.

    `ringed` groups are part of the finding; the `selected` one is ringed on screen alone.
    """
    places = [outline(code) for code in rows["outline"]]
    shades = rows["shade"].tolist()
    traces = [_shapes([backdrop(frozenset(rows["outline"]))], fillcolor=FAINT, line={"width": 0})]
    for shade in dict.fromkeys(shades):
        borders = [place.border for place, own in zip(places, shades, strict=True) if own == shade]
        traces.append(
            _shapes(borders, fillcolor=shade.colour, fillpattern=_hatch(shade), line=_EDGE)
        )
    traces += [
        _swatch(shade) for shade in legend if shade in shades or shade not in ABSENCES.values()
    ]

    leads = [np.array([place.anchor, place.badge, [np.nan] * 2]) for place in places]
    traces.append(_shapes(leads, fill="none", line={"color": LINE, "width": 0.8}))
    x, y = np.array([place.badge for place in places]).T
    edges = {"color": LINE, "width": 1, "dash": [_BADGE_EDGES.get(s, "solid") for s in shades]}
    traces += style.badges(x, y, codes(rows), [shade.colour for shade in shades], line=edges)
    ring = {"symbol": "circle-open", "size": 30, "color": LINE, "line": {"width": 2.5}}
    for name, ids in (("rings", list(ringed)), (style.SCREEN_ONLY, [selected])):
        if (own := rows["group_id"].isin(ids).to_numpy()).any():
            traces.append(style.badges(x[own], y[own], [], [], **ring)[0] | {"name": name})

    targets = [np.vstack([place.badge, place.anchor, place.inside]) for place in places]
    ids, hovers = (
        rows[c].repeat([len(t) for t in targets]).tolist() for c in ("group_id", "hover")
    )
    x, y = np.vstack(targets).T.astype(np.float32)
    traces.append(style.click_targets(x, y, ids, hovers))

    hidden = {"visible": False, "fixedrange": True, "constrain": "domain"}
    return style.figure(
        traces,
        height=HEIGHT,
        xaxis=hidden | {"range": [-47, 51]},
        yaxis=hidden | {"range": [-56, 55], "scaleanchor": "x", "constraintoward": "top"},
        hoverdistance=16,
        shapes=[_frame(box) for box in dict.fromkeys(p.inset_box for p in places) if box],
        showlegend=bool(legend),
        legend={
            "title": {"text": style.plain(legend_title)},
            "font": {"size": 12},
            "bgcolor": CLEAR,
            "itemclick": False,
            "itemdoubleclick": False,
            "traceorder": "normal",
            **{"x": 0, "y": 0, "xanchor": "left", "yanchor": "bottom"},
        },
    )


def _shapes(parts: Sequence[np.ndarray], **options: Any) -> dict[str, Any]:
    x, y = np.vstack(parts).T
    defaults = {"fill": "toself", "hoverinfo": "skip", "showlegend": False}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, **defaults, **options}


def _hatch(shade: Shade) -> dict[str, Any]:
    colours = {
        "bgcolor": shade.colour,
        "fgcolor": "#6b727a" if style.lightness(shade.colour) > 0.5 else "#ffffff",
    }
    return colours | {"shape": shade.hatch, "size": 5, "solidity": 0.14}


def _swatch(shade: Shade) -> dict[str, Any]:
    """An empty bar, for its square in the legend."""
    marker = {"color": shade.colour, "pattern": _hatch(shade), "line": _EDGE}
    return {
        "type": "bar",
        "x": [None],
        "y": [None],
        "name": style.plain(shade.label),
        "marker": marker,
    }


def _frame(box: tuple[float, ...]) -> dict[str, Any]:
    """Marks a region as moved from its true place."""
    corners = dict(zip(("x0", "y0", "x1", "y1"), box, strict=True))
    return corners | {"type": "rect", "layer": "below", "line": _EDGE | {"dash": "dot"}}


def codes(rows: pd.DataFrame) -> list[str]:
    """Short labels, which keep the star of an estimated group."""
    stars = np.where(rows["label"].str.endswith("*"), "*", "")
    return (rows["outline"].fillna(rows["group_id"]).map(style.plain) + stars).tolist()


def hover(label: object, *lines: str) -> str:
    return "<br>".join([f"<b>{style.plain(label)}</b>", *map(style.plain, lines)])


def categories(labels: Sequence[str], palette: Palette) -> dict[str, Shade]:
    parts = zip(labels, palette.categories, palette.hatches, strict=False)
    return {label: Shade(label, colour, hatch) for label, colour, hatch in parts}
