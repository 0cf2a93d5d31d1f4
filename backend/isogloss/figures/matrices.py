"""A heatmap of measured values, with a key, and cells that can be clicked."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import style
from isogloss.figures.style import Palette, plain


def matrix(
    cells: pd.DataFrame,
    palette: Palette,
    *,
    span: tuple[float, float],
    unit: str,
    x_title: str,
    y_title: str,
    decimals: int = 0,
    is_difference: bool = False,
    key_labels: Mapping[int, str] | None = None,
) -> go.Figure:
    """`cells` has row, column, value, hover, click and is_own. An own cell is boxed, and one
    without a value shows a dash. A column `number` is written in place of the value."""
    (y, rows), (x, columns) = (pd.factorize(cells[name]) for name in ("row", "column"))
    values = np.full((len(rows), len(columns)), np.nan)
    numbers = values.copy()
    values[y, x], numbers[y, x] = cells["value"], cells.get("number", cells["value"])
    colours = palette.sequence
    if is_difference and not palette.is_grey:
        colours = (palette.categories[1], "#f7f7f7", palette.categories[4])
    number = f"{'+' * (is_difference and 'number' not in cells)}.{decimals}f"
    key = {"title": {"text": plain(unit), "side": "right"}, "thickness": 10, "xpad": 4}
    if key_labels:
        key |= {"tickvals": list(key_labels), "ticktext": list(key_labels.values())}
    heat = {
        **{"type": "heatmap", "z": values, "zmin": span[0], "zmax": span[1], "xgap": 1, "ygap": 1},
        "text": [["" if np.isnan(v) else format(v, number) for v in row] for row in numbers],
        **{"texttemplate": "%{text}", "textfont": {"size": 11}, "hoverinfo": "skip"},
        "colorscale": style.colour_scale(colours),
        "colorbar": key,
    }
    gaps = np.nonzero(np.isnan(values))
    dashes = {"type": "scatter", "mode": "text", "text": "–", "hoverinfo": "skip"}
    is_own = cells["is_own"].to_numpy()
    boxes = [
        {"type": "rect", "x0": i - 0.5, "x1": i + 0.5, "y0": j - 0.5, "y1": j + 0.5}
        | {"line": {"color": palette.categories[5 * (not palette.is_grey)], "width": 2}}
        for i, j in zip(x[is_own].tolist(), y[is_own].tolist(), strict=True)
    ]
    return style.figure(
        [
            heat,
            dashes | {"x": gaps[1], "y": gaps[0]},
            style.click_targets(x, y, cells["click"].tolist(), cells["hover"].tolist()),
        ],
        height=60 + max(26 * len(rows), 200),
        margin=style.margins(left=style.label_width(rows) + 30, right=80, bottom=50),
        xaxis=style.cell_axis(x_title, columns, tickangle=0),
        yaxis=style.cell_axis(y_title, rows, is_downward=True),
        shapes=boxes,
    )
