"""Heatmaps of spaces against dictionaries, and the words behind a cell."""

import numpy as np
import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, tables, translations
from isogloss.atlas.folder import Atlas
from isogloss.evaluation.published import BLI, BLI_BY
from isogloss.figures import maps
from isogloss.figures.matrices import matrix
from isogloss.induction.scoring import ELSEWHERE, HIT, MISS, RANKER, UNCOVERED, VECMAP
from isogloss.languages import all_groups
from isogloss.sources import at_hand
from isogloss.vectors.space import POOLED, POOLED_LABEL
from isogloss.widgets.captions import sources_of
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.fetching import is_fetched
from isogloss.widgets.page import literal, palette

PUBLISHED = {f"Published: {name}": name for name in BLI["vectors"].unique()}
KEYS = ["space", "dictionary"]
_ROWS = {VECMAP: "Vectors of", RANKER: "Frequencies of"}
_ARTEFACTS = {VECMAP: "vecmap_answers", RANKER: "translator_answers"}


def cells_of(atlas: Atlas, name: str, shared_by: tuple[str, ...]) -> pd.DataFrame:
    if name in PUBLISHED:
        return BLI[BLI["vectors"] == PUBLISHED[name]].drop(columns="vectors")
    found = translations.accuracies(atlas, name, shared_by)
    sizes = tables.whole(atlas, "dictionaries")[["dictionary", "fertility"]]
    return found.merge(sizes, how="left")


def _labels(atlas: Atlas) -> dict[str, str]:
    known = {group.id: group.label for group in all_groups()}
    return known | catalogue.labels(atlas) | {POOLED: POOLED_LABEL}


def _choose(clicked: str) -> None:
    if clicked:
        state = st.session_state
        state["cell_method"], state["row"], state["dictionary"] = clicked.split("|")


def _shown(atlas: Atlas, cells: pd.DataFrame, values: pd.Series, notes: list[str]) -> pd.DataFrame:
    labels = _labels(atlas)
    rows, columns = cells["space"].map(labels), cells["dictionary"].map(labels)
    return cells.assign(
        row=rows,
        column=cells["dictionary"].str[3:],
        value=values,
        is_own=cells["space"] == cells["dictionary"],
        hover=list(map(maps.hover, rows + ", on the dictionary of " + columns, notes, strict=True)),
    ).sort_values(KEYS)


def heatmap(atlas: Atlas, name: str, cells: pd.DataFrame, *, key: str, top: float) -> None:
    own = cells["accuracy"][cells["space"] == cells["dictionary"]]
    caption = (
        f"Boxed cells are a country on its own dictionary, with a mean of {own.mean():.1f}. "
        * bool(len(own))
    )
    if name in PUBLISHED:
        notes, clicks = [f"published: {value:g}%" for value in cells["accuracy"]], ""
        caption += f"Published by {BLI_BY}, from far more text; these are not our figures."
    else:
        notes = [
            f"{r.accuracy:g}% ({r.low:g} to {r.high:g}) of {r.covered} words; coverage "
            f"{r.coverage:g}%"
            for r in cells.itertuples()
        ]
        clicks = name + "|" + cells["space"] + "|" + cells["dictionary"]
        margin = ((cells["high"] - cells["low"]) / 2).median()
        caption += (
            f"Coverage is {cells['coverage'].min():.0f}% to {cells['coverage'].max():.0f}%, and a "
            f"95% interval is about ±{margin:.0f}. {sources_of(atlas, _ARTEFACTS[name])}"
        )
    figure = matrix(
        _shown(atlas, cells.assign(click=clicks), cells["accuracy"], notes),
        palette(),
        span=(0, top),
        unit="Accuracy (%)",
        x_title="VARILEX dictionary",
        y_title=_ROWS.get(name, _ROWS[VECMAP]),
    )
    exhibit(
        figure,
        cells,
        key=key,
        title=f"Right translations: {name}",
        caption=caption,
        on_click=_choose,
    )


def difference(atlas: Atlas, names: list[str], both: pd.DataFrame) -> None:
    gaps = (both["accuracy_x"] - both["accuracy_y"]).round(1)
    reach = float(np.nan_to_num(gaps.abs().max(), nan=1))
    figure = matrix(
        _shown(atlas, both.assign(click=""), gaps, [f"{gap:+g} points" for gap in gaps]),
        palette(),
        span=(-reach, reach),
        unit="Points",
        x_title="VARILEX dictionary",
        y_title="",
        is_difference=True,
    )
    caption = f"On the {len(both)} cells that both have; the mean is {gaps.mean():+.1f}."
    if set(names) & PUBLISHED.keys():
        caption += f" The published side is by {BLI_BY}, and covers other words."
    table = both[KEYS].assign(**{names[0]: both["accuracy_x"], names[1]: both["accuracy_y"]})
    title = " less ".join(names)
    exhibit(figure, table.assign(difference=gaps), key="difference", title=title, caption=caption)


def cell(atlas: Atlas, shared_by: tuple[str, ...]) -> None:
    st.subheader("The words behind a cell", anchor=False)
    labels = _labels(atlas)
    with controls():
        method = one_of("Method", translations.methods(atlas), key="cell_method", shown_as=str)
        cells = cells_of(atlas, method, shared_by)
        space, dictionary = (
            group_choice(
                title, {g: labels[g] for g in cells[name]}, key=key, default="es-MX", width=220
            )
            for title, name, key in (
                ("Row", "space", "row"),
                ("Dictionary", "dictionary", "dictionary"),
            )
        )
    own = cells.set_index(KEYS).loc[space, dictionary]
    st.markdown(
        literal(
            f"{own['accuracy']:g}% right ({own['low']:g} to {own['high']:g}) of the "
            f"{own['covered']:.0f} words covered. The dictionary has {own['words']:.0f} English "
            f"words, with {own['fertility']:g} Spanish ones for each."
        )
    )
    table = translations.answers(atlas, method, space, dictionary, shared_by)
    if is_fetched(at_hand.CEREAL, "the dictionaries"):
        table = table.assign(expected=table["english"].map(at_hand.translations()[dictionary]))
    counts = table["outcome"].value_counts()
    outcomes = [ELSEWHERE, HIT, MISS, UNCOVERED]
    outcome = one_of("Outcome", outcomes, key="outcome")
    st.caption(", ".join(f"{own}: {counts.get(own, 0)}" for own in outcomes).capitalize() + ".")
    rows = table[table["outcome"] == outcome].drop(columns="outcome")
    listed(rows, key="cell", most_height=400, right_in="right in")
