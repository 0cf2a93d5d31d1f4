"""Maps of any value or category. `rows` has group_id, label, outline and `note`, for its hover."""

from collections.abc import Mapping, Sequence

import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import maps
from isogloss.figures.maps import ABSENCES, Shade
from isogloss.figures.style import Palette
from isogloss.lexicon.rates import NO_DATA, ZERO

NEUTRAL = "#d6d9dd"


def _hovers(rows: pd.DataFrame) -> list[str]:
    return [maps.hover(row.label, *row.note.split("\n")) for row in rows.itertuples()]


def category_map(
    rows: pd.DataFrame,
    order: Sequence[str],
    palette: Palette,
    *,
    title: str,
    others: Mapping[str, Shade] = ABSENCES,
) -> go.Figure:
    """`category` is one of `order`, which are coloured, or of `others`."""
    shades = {**maps.categories(order, palette), **others}
    rows = rows.assign(shade=[shades[name] for name in rows["category"]], hover=_hovers(rows))
    shown = [shade for shade in shades.values() if shade in set(rows["shade"])]
    return maps.group_map(rows, shown, legend_title=title)


def value_map(
    rows: pd.DataFrame,
    edges: Sequence[float],
    palette: Palette,
    *,
    title: str,
    unit: str = "",
    no_data: str = NO_DATA,
    zero: Shade = ABSENCES[ZERO],
) -> go.Figure:
    """A missing `value` is drawn as no data, and 0 as zero."""
    shades, legend = maps.class_shades(rows["value"], edges, palette.sequence, unit)
    missing = Shade(no_data, ABSENCES[NO_DATA].colour, ABSENCES[NO_DATA].hatch)
    shades = [
        missing if pd.isna(value) else zero if value == 0 else shade
        for value, shade in zip(rows["value"], shades, strict=True)
    ]
    legend += [shade for shade in (zero, missing) if shade in shades]
    return maps.group_map(
        rows.assign(shade=shades, hover=_hovers(rows)), legend, legend_title=title
    )
