"""A dendrogram with its bootstrap support."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import maps, style
from isogloss.figures.style import LINE, Palette


def dendrogram(
    nodes: pd.DataFrame, layout: pd.DataFrame, areas: pd.DataFrame, palette: Palette, *, unit: str
) -> go.Figure:
    """`areas` are the nodes whose branches are coloured, in order."""
    leaves = layout.set_index("group_id").loc[[own[0] for own in nodes["members"][: len(layout)]]]
    places, heights = leaves["position"].astype(float).tolist(), nodes["height"].tolist()
    joins, branches = nodes[len(layout) :], dict[str, list]()
    colours = {
        member: colour
        for own, colour in zip(areas["members"], palette.categories, strict=False)
        for member in own
    }
    for join in joins.itertuples():
        top, bottom = places[join.left], places[join.right]
        places.append((top + bottom) / 2)
        is_within = join.node <= len(nodes) - len(areas) and not palette.is_grey
        branches.setdefault(colours[join.members[0]] if is_within else LINE, []).extend(
            [
                *[(heights[join.left], top), (join.height, top)],
                *[(join.height, bottom), (heights[join.right], bottom), (np.nan, np.nan)],
            ]
        )
    common = {"type": "scatter", "hoverinfo": "skip", "cliponaxis": False}
    traces = [
        common
        | dict(zip("xy", np.array(points).T, strict=True))
        | {"mode": "lines", "line": {"color": colour, "width": 1.8}}
        for colour, points in branches.items()
    ]
    supports = {
        "mode": "text",
        "x": joins["height"].to_numpy()[:-1],
        "y": np.array(places[len(layout) : -1]) - 0.35,
        "text": [f" {share:.0%}"[:-1] for share in joins["support"][:-1]],
        "textposition": "middle right",
        "textfont": {"size": 10},
    }
    ordered = leaves.sort_values("position")
    ends = {
        "mode": "markers",
        "x": np.zeros(len(ordered)),
        "y": ordered["position"].to_numpy(),
        "marker": {"size": 9, "color": [colours[group] for group in ordered.index]},
    }
    floors = [2 * layout["noise"].median()] if layout["noise"].notna().any() else []
    return style.figure(
        [*traces, common | supports, common | ends],
        height=min(maps.HEIGHT, 120 + 44 * len(layout)),
        margin=style.margins(left=style.label_width(ordered["label"]) + 8, right=12, bottom=46),
        xaxis=style.axis(f"{unit}, at which groups join", range=[0, 1.03 * max(heights)]),
        shapes=[style.rule(x0=x, x1=x, y0=0, y1=1, yref="paper") for x in floors],
        yaxis=style.axis(
            tickvals=ordered["position"].tolist(),
            ticktext=[f"{style.plain(label)}  " for label in ordered["label"]],
            range=[len(layout) - 0.5, -0.7],
            showgrid=False,
        ),
    )
