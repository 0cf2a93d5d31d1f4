"""Distances between groups.

`layout` has a row for each group: group_id, label, outline, position, coordinates, colour and
noise. `distances` is a square frame over the same ids.
"""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import maps, style
from isogloss.figures.maps import Shade
from isogloss.figures.style import Palette

_ORIGIN = Shade("the chosen country", "#ffffff", "x")


def noise_floor(floor: float) -> str:
    if np.isnan(floor):
        return "noise floor unknown"
    return f"noise floor {floor:.4f}" if floor >= 0.0001 else "noise floor under 0.0001"


def layout_colours(layout: pd.DataFrame, palette: Palette) -> list[str]:
    channels = layout[["red", "green", "blue"]].to_numpy()
    if palette.is_grey:
        # Grey has one dimension, so it follows the order of the clustering tree.
        channels = np.repeat(0.2 + 0.75 * layout[["position"]].to_numpy() / len(layout), 3, axis=1)
    return ["#" + bytes(colour).hex() for colour in (channels * 255).astype(np.uint8)]


def colour_map(layout: pd.DataFrame, palette: Palette) -> go.Figure:
    shades = [Shade("", colour) for colour in layout_colours(layout, palette)]
    return maps.group_map(layout.assign(shade=shades, hover=layout["label"].map(maps.hover)), [])


def distance_map(
    layout: pd.DataFrame, distances: pd.DataFrame, origin: str, palette: Palette, *, unit: str
) -> go.Figure:
    """Classes hold equal numbers of countries, and the nearest are darkest.

    Where most of every distance is noise, that would dress up slight differences. The classes are
    then equal steps above the noise floor.
    """
    own = distances.loc[origin, layout["group_id"]].to_numpy()
    is_origin = (layout["group_id"] == origin).to_numpy()
    floors = (layout["noise"] + layout["noise"][is_origin].item()).to_numpy()
    steps = np.arange(1, 6) / 6
    if (floors > own / 2).all():
        drawn, unit = own - floors, f"{unit}, less the noise floor"
        bounds = steps * np.abs(drawn[~is_origin]).max()
    else:
        drawn, bounds = own, np.quantile(own[~is_origin], steps)
    edges = sorted({float(f"{edge:.2g}") for edge in bounds})
    shades, legend = maps.class_shades(drawn, edges, palette.sequence[::-1])
    hovers = [
        maps.hover(label, *([] if same else [f"distance {distance:.4f}; {noise_floor(floor)}"]))
        for label, same, distance, floor in zip(
            layout["label"], is_origin, own, floors, strict=True
        )
    ]
    shades = [_ORIGIN if same else shade for same, shade in zip(is_origin, shades, strict=True)]
    rows = layout.assign(shade=shades, hover=hovers)
    return maps.group_map(rows, [_ORIGIN, *legend], legend_title=unit, ringed=[origin])


def plane(
    layout: pd.DataFrame, colours: list[str], *, method: str, height: int = maps.HEIGHT
) -> go.Figure:
    x, y = (layout[c].to_numpy() for c in (("x", "y") if method == "UMAP" else ("mds_x", "mds_y")))
    hovers = layout["label"].map(maps.hover).tolist()
    return style.figure(
        [
            *style.badges(x, y, maps.codes(layout), colours),
            style.click_targets(x, y, layout["group_id"].tolist(), hovers),
        ],
        height=height,
        margin=style.margins(left=30, bottom=30),
        xaxis=style.plane_axis(f"{method} 1"),
        yaxis=style.plane_axis(f"{method} 2", scaleanchor="x"),
    )


def heatmap(
    layout: pd.DataFrame, distances: pd.DataFrame, palette: Palette, *, unit: str
) -> go.Figure:
    """Ordered by the clustering tree. A click gives the two ids, with a space between."""
    ordered = layout.sort_values("position")
    ids, labels = ordered["group_id"].tolist(), ordered["label"].tolist()
    values = distances.loc[ids, ids].to_numpy()
    logs = np.log10(np.where(values > 0, values, np.nan))
    ticks = [
        digit * 10.0**power for power in range(-4, 1) for digit in (1, 1.5, 2, 3, 4, 5, 6, 7, 8)
    ]
    colours = palette.sequence[::-1]
    cells = {
        "type": "heatmap",
        "z": logs,
        "colorscale": style.colour_scale(colours),
        "colorbar": {
            "title": {"text": f"{unit} (log scale)", "side": "right"},
            "tickvals": np.log10(ticks),
            "ticktext": [f"{tick:g}" for tick in ticks],
            "thickness": 12,
        },
        "hoverinfo": "skip",
    }
    rows, columns = np.nonzero(~np.eye(len(ids), dtype=bool))
    pairs = list(zip(rows, columns, strict=True))
    targets = style.click_targets(
        columns,
        rows,
        [f"{ids[i]} {ids[j]}" for i, j in pairs],
        [
            maps.hover(f"{labels[i]} – {labels[j]}", f"distance {values[i, j]:.4f}")
            for i, j in pairs
        ],
    )
    return style.figure(
        [cells, targets],
        margin=style.margins(left=style.label_width(labels), right=80, bottom=36),
        height=maps.HEIGHT,
        xaxis=style.cell_axis("", maps.codes(ordered), tickangle=-90),
        yaxis=style.cell_axis("", labels, is_downward=True),
    )
