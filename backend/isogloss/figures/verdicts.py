"""A text's probabilities."""

import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import maps, style
from isogloss.figures.style import Palette

_PERCENT_EDGES = (1, 5, 10, 25, 50)


def percent(probability: float) -> str:
    """No model is ever certain, so neither end is rounded to certainty.

    >>> percent(0.9991), percent(0.456), percent(0.0001)
    ('over 99%', '46%', 'under 1%')
    """
    if not 0.01 <= probability <= 0.99:
        return "over 99%" if probability > 0.5 else "under 1%"
    return f"{probability:.0%}"


def probability_figure(table: pd.DataFrame, palette: Palette) -> go.Figure:
    """`table` has group_id, label, outline, probability and plausible. Bars if it has no map."""
    shades, legend = maps.class_shades(
        table["probability"] * 100, _PERCENT_EDGES, palette.sequence, "%"
    )
    hovers = [maps.hover(row.label, percent(row.probability)) for row in table.itertuples()]
    if maps.can_map(table):
        ringed = table["group_id"][table["plausible"]].tolist()
        rows = table.assign(shade=shades, hover=hovers)
        return maps.group_map(rows, legend, legend_title="Probability", ringed=ringed)
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": table["probability"].tolist(),
        "y": table["label"].map(style.plain).tolist(),
        "marker": {"color": [shade.colour for shade in shades], "line": {"color": style.LINE}},
        "hovertext": hovers,
        "hoverinfo": "text",
    }
    return style.figure(
        [bars],
        height=80 + 28 * len(table),
        margin=style.margins(left=style.label_width(table["label"]), right=20, bottom=46),
        xaxis=style.axis("Probability", range=[0, 1], tickformat=".0%"),
        yaxis=style.axis(autorange="reversed", type="category"),
    )
