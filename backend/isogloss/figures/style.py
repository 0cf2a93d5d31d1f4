"""Colours and layout that every figure shares. Each colour reads on light and on dark."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np
import plotly.graph_objects as go
from plotly.colors import hex_to_rgb

LINE = "#808891"
FAINT = "rgba(128,136,145,0.22)"
CLEAR = "rgba(0,0,0,0)"
# save_figure.js leaves out the traces of this name.
SCREEN_ONLY = "screen only"
TOP_LEGEND = {"orientation": "h", "x": 0.03, "xref": "container", "y": 1, "yanchor": "bottom"}
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "star", "cross")


@dataclass(frozen=True)
class Palette:
    """`sequence` runs from little to much. `for_` and `against` are only ever evidence."""

    sequence: tuple[str, ...]
    categories: tuple[str, ...]
    hatches: tuple[str, ...]
    for_: str
    against: str
    is_grey: bool = False


# ColorBrewer's YlGnBu, and Okabe and Ito's set for colour-blind readers with two of Tol's.
_SPARE = ("#f0e442", "#882255", "#999933", "#555555")
COLOUR = Palette(
    sequence=("#f3f9c6", "#c7e9b4", "#7fcdbb", "#41b6c4", "#2380b8", "#274a9e"),
    categories=("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", *_SPARE),
    hatches=("",) * 10,
    for_="#2b8cdb",
    against="#e8710a",
)
GREY = Palette(
    sequence=("#e8e8e8", "#cacaca", "#a5a5a5", "#7f7f7f", "#595959", "#333333"),
    categories=("#303030", *("#adadad", "#585858") * 4, "#e8e8e8"),
    hatches=("", "", "", "|", "-", "+", "\\", "x", "|", "-"),
    for_="#808080",
    against="#808080",
    is_grey=True,
)


def lightness(colour: str) -> float:
    red, green, blue = hex_to_rgb(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def colour_scale(colours: Sequence[str]) -> list[list]:
    return [[place / (len(colours) - 1), colour] for place, colour in enumerate(colours)]


def tint(colour: str, opacity: float) -> str:
    red, green, blue = hex_to_rgb(colour)
    return f"rgba({red},{green},{blue},{opacity:.2f})"


def ink_on(colour: str) -> str:
    return "#14181d" if lightness(colour) > 0.52 else "#ffffff"


def plain(text: object) -> str:
    """Plotly reads a little HTML in every label."""
    return escape(str(text), quote=False)


def number(value: float) -> str:
    """
    >>> number(0.04567), number(12.34), number(4567.8)
    ('0.046', '12', '4,568')
    """
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def figure(traces: list[dict[str, Any]], *, height: int, **layout: Any) -> go.Figure:
    defaults = {
        "template": {"layout": {}},
        "height": height,
        "margin": margins(),
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "hovermode": "closest",
        "dragmode": False,
        "showlegend": False,
    }
    if title := layout.get("yaxis", {}).get("title", {}).get("text"):
        # With fixed margins, Plotly puts this axis's own title in mid-plot.
        place = {"xref": "paper", "yref": "paper", "x": 0, "y": 0.5, "xanchor": "left"}
        look = {"textangle": -90, "showarrow": False, "font": {"size": 14, "color": LINE}}
        layout["annotations"] = [place | look | {"text": title, "xshift": -layout["margin"]["l"]}]
        layout["yaxis"] = layout["yaxis"] | {"title": {"text": ""}}
    # Validating costs more than the rest of a click; the tests validate every figure instead.
    return go.Figure({"data": traces, "layout": defaults | layout}, _validate=False)


def margins(*, left: int = 0, right: int = 4, top: int = 4, bottom: int = 0) -> dict[str, Any]:
    """Fixed, because Plotly draws a figure over again to find margins for itself."""
    return {"l": left, "r": right, "t": top, "b": bottom, "pad": 3, "autoexpand": False}


def label_width(labels: Iterable[str]) -> int:
    return 12 + round(6.2 * max(map(len, labels)))


def axis(title: str = "", /, **options: Any) -> dict[str, Any]:
    defaults = {"gridcolor": FAINT, "zeroline": False, "fixedrange": True, "automargin": False}
    return defaults | {"title": {"text": title}} | options


def cell_axis(
    title: str, labels: Iterable[str], *, is_downward: bool = False, **options: Any
) -> dict[str, Any]:
    """A side of a grid, whose cells are numbered from 0."""
    texts = list(map(plain, labels))
    edges = [-0.5, len(texts) - 0.5][:: -1 if is_downward else 1]
    ticks = {"tickvals": list(range(len(texts))), "ticktext": texts}
    return axis(plain(title), range=edges, showgrid=False, **ticks, **options)


def plane_axis(title: str, /, **options: Any) -> dict[str, Any]:
    """A side of the frame around a layout, which has no units."""
    frame = {"showticklabels": False, "showgrid": False, "showline": True, "mirror": True}
    return axis(title, linecolor=LINE, **frame, **options)


def click_targets(x: Any, y: Any, values: Any, hovers: Any) -> dict[str, Any]:
    """Unseen points, because clicks on shapes and heatmaps do not reach Streamlit."""
    return {
        "type": "scatter",
        "mode": "markers",
        "x": x,
        "y": y,
        "name": SCREEN_ONLY,
        "customdata": values,
        "hovertext": hovers,
        "hoverinfo": "text",
        "marker": {"color": CLEAR, "size": 14},
        "hoverlabel": {"align": "left"},
        "showlegend": False,
    }


def badges(
    x: np.ndarray, y: np.ndarray, texts: list[str], colours: list[str], **marker: Any
) -> list[dict[str, Any]]:
    """Round labels, big enough to see and click whatever the size of the country."""
    common = {"type": "scatter", "hoverinfo": "skip", "cliponaxis": False, "showlegend": False}
    look = {"size": 23, "color": colours, "line": {"color": LINE, "width": 1}} | marker
    undimmed = {"marker": {"opacity": 1}}
    traces = [common | {"mode": "markers", "x": x, "y": y, "marker": look, "unselected": undimmed}]
    # A click dims all other text unless its trace names one colour, so each ink has a trace.
    inks = np.array([ink_on(colour) for colour in colours])
    for ink in sorted(set(inks.tolist())):
        own = {
            "x": x[inks == ink],
            "y": y[inks == ink],
            "text": np.array(texts)[inks == ink].tolist(),
        }
        font = {"textfont": {"size": 10, "color": ink}, "unselected": {"textfont": {"color": ink}}}
        traces.append(common | own | font | {"mode": "text"})
    return traces


def rule(**place: Any) -> dict[str, Any]:
    return {
        "type": "line",
        "layer": "below",
        "line": {"color": LINE, "width": 1, "dash": "dot"},
    } | place
