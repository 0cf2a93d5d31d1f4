"""What was measured of the regional language models."""

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, results
from isogloss.atlas.folder import Atlas
from isogloss.emoji15.task import NO_VECTORS
from isogloss.evaluation import gaps, published
from isogloss.figures import charts, maps
from isogloss.figures.matrices import matrix
from isogloss.vectors.space import POOLED
from isogloss.widgets.captions import sources_of
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import palette
from isogloss.widgets.results import credit, narrowed, score_dots, sizes, with_unit

_INTERVALS = "Intervals are 95%, by resampling authors."
_WORDS = {"all": "All words", "distinctive": "Distinctive words"}
# So that a model, or one in its role, has the same colour for gaps and for emoji.
_COLOURS = {
    "gaps": ("own adapter", "one adapter for all", "BILMA", "base model alone"),
    "emoji": ("predictor", "plain fastText", "BILMA"),
}


def _labels(atlas: Atlas) -> dict[str, str]:
    return catalogue.labels(atlas) | _WORDS | {POOLED: "All together", NO_VECTORS: "No vectors"}


def scores(atlas: Atlas, rows: pd.DataFrame, title: str, *, unit: str) -> None:
    accuracies = rows[rows["measure"] == "accuracy"].groupby("model")["score"].mean()
    order = accuracies.sort_values(ascending=False).index.tolist()
    rows = rows.sort_values("model", key=lambda own: own.map(order.index), kind="stable")
    rows = narrowed(rows, "measure", "split")
    caption = f"{_INTERVALS} Each rests on {sizes(rows)} {unit}. {credit(atlas, rows)}"
    labels, colours = rows["choice"].map(_labels(atlas)), _COLOURS[rows["task"].iloc[0]]
    score_dots(rows, labels, title=title, caption=caption, order=colours)


def _heatmap(
    atlas: Atlas,
    cells: pd.DataFrame,
    notes: list[str],
    *,
    row: str,
    unit: str,
    y_title: str,
    decimals: int,
    **about: str,
) -> None:
    """`cells` has `row`, group_id, score, and `gain` over the cell of that group's own row."""
    names = cells[row].map(_labels(atlas))
    pairings = names + " on " + cells["group_id"].map(_labels(atlas))
    shown = cells.assign(
        row=names,
        column=cells["group_id"].str.replace(r"^\w\w-(?=[A-Z]{2}$)", "", regex=True),
        value=cells["gain"],
        number=cells["score"],
        is_own=cells[row] == cells["group_id"],
        hover=list(map(maps.hover, pairings, notes, strict=True)),
        click="",
    )
    reach = max(cells["gain"].abs().max(), 1e-3)
    figure = matrix(
        shown,
        palette(),
        span=(-reach, reach),
        unit=unit,
        x_title="Authors from",
        y_title=y_title,
        decimals=decimals,
        is_difference=True,
    )
    exhibit(figure, cells, key=about["key"], title=about["title"], caption=about["caption"])


def gap_pairings(atlas: Atlas, rows: pd.DataFrame, title: str) -> None:
    rows = narrowed(rows, "measure", "split")
    measure = rows["measure"].iloc[0]
    for column, (choice, cells) in zip(
        st.columns(2, gap="large"), rows.groupby("choice"), strict=False
    ):
        cells = cells.assign(gain=gaps.gains(cells))
        best, clearly, better, surely = gaps.wins(cells)
        caption = (
            f"The local adapter is the best for {best} of {cells['group_id'].nunique()} groups "
            f"({clearly} beyond chance), and beats the one for all for {better} ({surely} "
            f"beyond chance). {_INTERVALS} {sizes(cells)} gaps a column. {credit(atlas, rows)}"
        )
        notes = [
            f"{r.score:.2f} ({r.low:.2f} to {r.high:.2f})\nless the local adapter's: "
            f"{r.lead:+.2f} ({r.lead_low:+.2f} to {r.lead_high:+.2f})"
            for r in cells.itertuples()
        ]
        with column:
            _heatmap(
                atlas,
                cells,
                notes,
                row="adapter",
                unit="Better than the local adapter by",
                y_title="Adapter",
                decimals=1 + (measure == "loss"),
                key=f"gaps-{choice}",
                title=f"{_WORDS[choice]}: {with_unit(measure)}",
                caption=caption,
            )


def emoji_pairings(atlas: Atlas, rows: pd.DataFrame, title: str) -> None:
    def show(cells: pd.DataFrame, notes: list[str], **about: str) -> None:
        gain = cells["score"] - cells.groupby("group_id")["score"].transform("median")
        _heatmap(
            atlas,
            cells.assign(gain=gain.round(2)),
            notes,
            row="space",
            unit="Points above the column's median",
            y_title="Vectors of",
            decimals=1,
            **about,
        )

    ranks = results.gathered(atlas, "emoji_ranks")
    left, right = st.columns(2, gap="large")
    with left:
        margin = ((rows["high"] - rows["low"]) / 2).median()
        show(
            rows,
            [f"{r.score:g}% ({r.low:g} to {r.high:g})" for r in rows.itertuples()],
            key="emoji-vectors",
            title="Ours: accuracy (%)",
            caption=f"{_verdict(ranks)} Each cell is the mean of three runs on {sizes(rows)} "
            f"test messages, with an interval of about ±{margin:.0f}. {_INTERVALS} "
            + sources_of(atlas, "emoji_pairings"),
        )
    theirs = published.EMOJI[published.EMOJI["group_id"].isin(rows["group_id"])]
    theirs = theirs[theirs["space"].isin(_labels(atlas))]
    if len(theirs):
        with right:
            show(
                theirs,
                [f"published: {score:g}%" for score in theirs["score"]],
                key="emoji-published",
                title="Published: accuracy (%)",
                caption=f"Published by {published.EMOJI_BY}, from far more tweets, with 🥺, and "
                "not split by author; these are not our figures. The local vectors' mean rank was "
                f"{published.EMOJI_RANK}.",
            )
    if len(ranks):
        among = ranks["among"].iloc[0]
        labels = _labels(atlas) | {POOLED: "Mean of all"}
        shown = ranks.assign(label=ranks["group_id"].map(labels), series="")
        figure = charts.dots(
            shown.assign(value=ranks["score"]),
            palette(),
            x_title=f"Rank among {among} groups' vectors (1 is best)",
            line_at=(among + 1) / 2,
        )
        with right if theirs.empty else left:
            caption = f"The dotted line is chance. {_INTERVALS} {sources_of(atlas, 'emoji_ranks')}"
            exhibit(figure, ranks, key="emoji-ranks", title="The local vectors", caption=caption)


def _verdict(ranks: pd.DataFrame) -> str:
    if ranks.empty:
        return "No group has vectors of its own."
    mean = ranks[ranks["group_id"] == POOLED].iloc[0]
    chance = (mean["among"] + 1) / 2
    meaning = (
        "local vectors help"
        if mean["high"] < chance
        else "these data cannot tell local vectors from any others"
    )
    return (
        f"The local vectors' mean rank is {mean['score']:.1f} of {mean['among']} ({mean['low']:.1f}"
        f" to {mean['high']:.1f}), where chance is {chance:g}: {meaning}."
    )
