"""A concept's forms by country: which speakers gave, over how much each is tweeted."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import style
from isogloss.figures.maps import ABSENCES
from isogloss.figures.style import FAINT, LINE, Palette

_ROW_HEIGHT = 22


def forms_grid(
    is_said: pd.DataFrame, rates: pd.DataFrame, statuses: pd.DataFrame, palette: Palette
) -> go.Figure:
    """The three frames have the same shape, and the first has the labels."""
    rows, columns = is_said.axes
    shares = 100 * rates.where(rates > 0).div(rates.max(axis=1), axis=0).to_numpy(float)
    key = {"text": "Tweeted (% of the row's highest rate)", "side": "right"}
    traces = [
        {
            **{"type": "heatmap", "z": shares, "zmin": 0, "zmax": 100, "xgap": 1, "ygap": 1},
            "colorscale": style.colour_scale(palette.sequence),
            "colorbar": {"title": key, "thickness": 10, "xpad": 4},
        }
    ]
    for status, shade in ABSENCES.items():
        y, x = np.nonzero(statuses.to_numpy() == status)
        hatch = {"shape": shade.hatch, "bgcolor": shade.colour, "fgcolor": LINE, "size": 6}
        look = {"color": shade.colour, "pattern": hatch | {"solidity": 0.05}}
        cells = {"x": x, "base": y - 0.5, "y": np.ones(len(y)), "width": 1}
        traces.append(
            {"type": "bar", "name": status, "marker": look | {"line": {"color": FAINT, "width": 1}}}
            | cells
        )
    y, x = np.nonzero(is_said.to_numpy())
    dot = {"color": "#14181d", "size": 9, "line": {"color": "#ffffff", "width": 1.5}}
    traces.append(
        {"type": "scatter", "mode": "markers", "name": "said", "x": x, "y": y, "marker": dot}
    )
    return style.figure(
        [trace | {"hoverinfo": "skip"} for trace in traces],
        height=70 + max(_ROW_HEIGHT * len(rows), 220),
        margin=style.margins(left=style.label_width(rows), right=72, top=30, bottom=36),
        xaxis=style.cell_axis("", columns, tickangle=-90),
        yaxis=style.cell_axis("", rows, is_downward=True),
        barmode="overlay",
        showlegend=True,
        legend=style.TOP_LEGEND | {"itemclick": False, "itemdoubleclick": False},
    )
