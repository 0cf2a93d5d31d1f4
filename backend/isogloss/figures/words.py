"""Words' rates, from the rate table: word, group_id, label, outline, status, rate, low, high."""

from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from isogloss.figures import maps, shaded, style
from isogloss.figures.maps import ABSENCES, Shade
from isogloss.figures.style import Palette, number
from isogloss.lexicon.rates import BELOW_CUTOFF, NO_DATA, OBSERVED, ZERO
from isogloss.lexicon.rivals import TOO_CLOSE, leaders

_ROUND_NUMBERS = [float(f"{digit}e{power}") for power in range(-3, 6) for digit in (1, 2, 5)]
_NO_LEADER = Shade("too close to call", shaded.NEUTRAL)


def describe_rate(row: Any) -> str:
    if row.status == OBSERVED:
        rank = f", rank about {row.rank:,.0f}" if pd.notna(row.rank) else ""
        return f"{number(row.rate)} per million ({number(row.low)}–{number(row.high)}){rank}"
    if row.status == NO_DATA:
        return NO_DATA
    return f"{row.status}: at most {number(row.high)} per million"


def rate_map(rates: pd.DataFrame, palette: Palette, *, selected: str | None = None) -> go.Figure:
    """One word. The classes are the round numbers just under its highest rate."""
    observed = rates["rate"][rates["status"] == OBSERVED]
    top = max(int(np.searchsorted(_ROUND_NUMBERS, observed.max() if len(observed) else 1)), 5)
    shades, legend = maps.class_shades(
        rates["rate"], _ROUND_NUMBERS[top - 5 : top], palette.sequence
    )
    rows = rates.assign(
        shade=[ABSENCES.get(s, shade) for s, shade in zip(rates["status"], shades, strict=True)],
        hover=[maps.hover(row.label, describe_rate(row)) for row in rates.itertuples()],
    )
    return maps.group_map(
        rows, [*legend, *ABSENCES.values()], legend_title="Per million", selected=selected
    )


def leader_map(rates: pd.DataFrame, palette: Palette, *, selected: str | None = None) -> go.Figure:
    of_word = maps.categories(rates["word"].unique().tolist(), palette)
    of_status = {TOO_CLOSE: _NO_LEADER, **ABSENCES}
    lines: dict[str, list[str]] = {}
    for row in rates.itertuples():
        lines.setdefault(row.group_id, []).append(f"{row.word}: {describe_rate(row)}")
    rows = leaders(rates)
    rows = rows.assign(
        shade=[of_status.get(row.status) or of_word[row.leader] for row in rows.itertuples()],
        hover=[maps.hover(row.label, *lines[row.group_id]) for row in rows.itertuples()],
    )
    return maps.group_map(
        rows,
        [*of_word.values(), *of_status.values()],
        legend_title="Leading word",
        selected=selected,
    )


def interval_plot(rates: pd.DataFrame, palette: Palette) -> go.Figure:
    """Groups go by their commonest word, then its rate. An absent word shows its upper bound."""
    rates = rates[rates["status"] != NO_DATA]
    words = rates["word"].unique().tolist()
    tops = rates.sort_values("rate", ascending=False, kind="stable").drop_duplicates("group_id")
    block = tops["word"].map(words.index).where(tops["status"] == OBSERVED, len(words))
    order = tops.iloc[np.argsort(block.to_numpy(), kind="stable")]
    place = {group: index for index, group in enumerate(order["group_id"])}

    traces, bounds = [], {ZERO: "x-thin-open", BELOW_CUTOFF: "triangle-left-open"}
    for index, word in enumerate(words):
        own = rates[rates["word"] == word]
        status, rate, low, high = (own[c].to_numpy() for c in ("status", "rate", "low", "high"))
        colour, seen = palette.categories[index], status == OBSERVED
        whiskers = {
            "array": np.where(seen, high - rate, 0),
            "arrayminus": np.where(seen, rate - low, 0),
        }
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "x": np.where(seen, rate, high),
                "y": own["group_id"].map(place).to_numpy()
                + 0.6 * ((index + 0.5) / len(words) - 0.5),
                "error_x": whiskers | {"color": colour, "thickness": 1.3, "width": 0},
                "marker": {
                    "color": colour,
                    "size": 8,
                    "symbol": [bounds.get(one, style.SYMBOLS[index]) for one in status],
                },
                "hovertext": [
                    maps.hover(row.label, f"{word}: {describe_rate(row)}")
                    for row in own.itertuples()
                ],
                "hoverinfo": "text",
                "showlegend": False,
            }
        )
        traces.append(_key(word, style.SYMBOLS[index], colour))
    for status in sorted(bounds.keys() & set(rates["status"])):
        traces.append(_key(status, bounds[status], style.LINE))

    is_wide = rates["high"].max() > 100 * rates["high"].min()
    return style.figure(
        traces,
        height=min(maps.HEIGHT, 150 + 40 * len(place)),
        margin=style.margins(
            left=style.label_width(order["label"]), top=30 + 10 * len(words), bottom=46
        ),
        xaxis=style.axis(
            "Uses per million (log scale)",
            type="log",
            showgrid=True,
            dtick=1 if is_wide else "D2",
            minorloglabels="complete",
        ),
        yaxis=style.axis(
            tickvals=list(place.values()),
            ticktext=order["label"].map(style.plain).tolist(),
            range=[len(place) - 0.5, -0.5],
        ),
        showlegend=True,
        legend=style.TOP_LEGEND | {"itemclick": False},
    )


def _key(label: str, symbol: str, colour: str) -> dict[str, Any]:
    marker = {"symbol": symbol, "color": colour, "size": 9}
    point = {"type": "scatter", "mode": "markers", "x": [None], "y": [None]}
    return point | {"marker": marker, "name": style.plain(label)}
