"""The views of the Bias page, for one space and one test."""

import pandas as pd
import streamlit as st

from isogloss import limits
from isogloss.atlas import catalogue, tables, vectors
from isogloss.atlas.folder import Atlas
from isogloss.errors import InputError
from isogloss.evaluation import published
from isogloss.figures import charts
from isogloss.languages.spanish import EXAMPLE_LISTS
from isogloss.sources import at_hand
from isogloss.vectors import completion, weat
from isogloss.widgets.captions import sources_of
from isogloss.widgets.choices import group_choice
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.fetching import is_fetched
from isogloss.widgets.page import listing, literal, palette
from isogloss.widgets.words import word_chips

_EXAMPLE = "An example written for Isogloss"
_AXIS: dict = {"x_title": "Effect size", "line_at": 0, "range": [-2, 2]}
_TOO_FEW = f"A score needs {weat.LEAST_WORDS} known words in each of the four lists"


def speakers(atlas: Atlas, space: str, test: str) -> None:
    table, labels = tables.whole(atlas, "weat"), catalogue.labels(atlas)
    own = table[(table["space"] == space) & (table["test"] == test)]
    own = own.assign(coverage=(100 * own["known"] / own["listed"]).round())
    scored, name = own.dropna(subset="effect"), vectors.labels(atlas)[space]
    coverage = f"The space knows {own['known'].sum() / own['listed'].sum():.0%} of the entries."
    if len(scored) < len(own):
        coverage += f" {_TOO_FEW}, and {len(own) - len(scored)} of {len(own)} speakers have fewer."
    left, right = st.columns([6, 5], gap="large")
    if scored.empty:
        left.warning(f"{coverage} Choose a larger space.")
    else:
        label = scored["speaker"] + scored["coverage"].map(" ({:.0f}% known)".format)
        with left:
            exhibit(
                charts.dots(
                    scored.assign(label=label, series="", value=scored["effect"]),
                    palette(),
                    **_AXIS,
                ),
                own,
                key="weat",
                title=f"{test.capitalize()}, by speaker: {name}",
                caption=f"Lines are 95% intervals from {weat.RESAMPLES:,} resamples of the four "
                f"lists. {coverage} {sources_of(atlas, 'weat')}",
            )
        with right:
            _medians(scored, labels, test, name)
    with right:
        shown = own[["speaker", "effect", "low", "high", "p", "coverage"]]
        if is_fetched(at_hand.WEAT, "the speakers' lists"):
            lists, known = at_hand.weat_lists(), vectors.space(atlas, space)
            words = (
                [w for kind in weat.TESTS[test] for w in lists[s][kind]] for s in own["speaker"]
            )
            shown = shown.assign(missing=[", ".join(weat.missing_words(known, w)) for w in words])
        listed(shown.round({"effect": 2, "low": 2, "high": 2}), key="weat-words", most_height=330)


def _medians(scored: pd.DataFrame, labels: dict[str, str], test: str, name: str) -> None:
    sets = {
        group: f"{labels.get(group, 'Five countries')}, the paper's lists"
        for group in published.WEAT_SPEAKERS
    }
    parts = [scored.assign(group_id=scored["group_id"].map(lambda group: labels.get(group, group)))]
    for group, names in published.WEAT_SPEAKERS.items():
        parts.append(scored[scored["speaker"].isin(names)].assign(group_id=sets[group]))
    ours = pd.concat(map(weat.medians, parts), ignore_index=True)
    ours["label"] = ours["group_id"] + ours["lists"].map(" ({})".format)
    theirs = published.WEAT[published.WEAT["test"] == test]
    lists = theirs["space"].map(sets).str.partition(",")[0]
    theirs = theirs.assign(
        label=lists + ", " + theirs["vectors"], low=theirs["effect"], high=theirs["effect"]
    )
    rows = pd.concat(
        [ours.assign(series="ours"), theirs.assign(series="published")], ignore_index=True
    )
    exhibit(
        charts.dots(rows.assign(value=rows["effect"]), palette(), **_AXIS),
        rows[["series", "label", "effect", "low", "high"]],
        key="weat-medians",
        title="Medians by the speakers' country",
        caption=f"Ours are in the vectors of “{name}”, with the number of lists; lines span the "
        f"5th to the 95th percentile of those. The published ones ({published.BLI_BY}) are each in "
        "the country's own vectors, or in pooled ones.",
    )


def own_lists(atlas: Atlas, space: str, test: str) -> None:
    known, state = vectors.space(atlas, space), st.session_state
    boxes, result = st.container(), st.container()
    others = at_hand.weat_lists() if is_fetched(at_hand.WEAT, "the speakers' lists") else {}
    with boxes:
        start = group_choice(
            "Start from", {name: name for name in (_EXAMPLE, *others)}, key="start"
        )
        columns = st.columns(4)
    lists = []
    for kind, column in zip(weat.TESTS[test], columns, strict=True):
        key = f"list {start} {kind}"
        state.setdefault(
            key, ", ".join(others[start][kind]) if start in others else EXAMPLE_LISTS[kind]
        )

        def add(word: str, key: str = key) -> None:
            state[key] += f", {word}"

        with column:
            entries = weat.entries(
                st.text_area(kind.capitalize(), key=key, height=170, persist_state="session")
            )
            if len(entries) > limits.WEAT_WORDS:
                raise InputError(
                    f"A list has {len(entries):,} entries. Keep it to {limits.WEAT_WORDS}."
                )
            missing = weat.missing_words(known, entries)
            unknown = f" Missing: {listing([word[: limits.WORD_CHARACTERS] for word in missing])}."
            st.caption(
                literal(
                    f"{len(entries) - len(missing)} of {len(entries)} "
                    f"known.{unknown * bool(missing)}"
                )
            )
            if others:
                rest = [own[kind] for name, own in others.items() if name != start]
                proposed = completion.proposals([entries, *rest], completion.DEFAULT, 40)[0]
                usable = [word for word in proposed if known.spelt(word) in known][
                    : completion.PROPOSED
                ]
                word_chips(
                    usable,
                    ["Add it"] * len(usable),
                    key=f"more_{kind}",
                    on_word=add,
                    shown_as="+ {}".format,
                )
        lists.append(entries)

    found = weat.weat(known, lists)
    with result:
        if pd.isna(found["effect"]):
            st.warning(f"{_TOO_FEW}. Add words, or choose a larger space.")
            return
        table = pd.DataFrame([found]).round(4)
        with st.columns([6, 5], gap="large")[0]:
            exhibit(
                charts.dots(
                    table.assign(label="These lists", series="", value=table["effect"]),
                    palette(),
                    **_AXIS,
                ),
                table,
                key="own-weat",
                title="Effect size {effect:.2f} ({low:.2f} to {high:.2f}), p = {p:.4f}".format(
                    **found
                ),
                caption=f"On {found['targets']} words of each target and {found['attributes']} of "
                f"each attribute, in the vectors of “{vectors.labels(atlas)[space]}”. The longer "
                f"list of a pair loses its end. {sources_of(atlas, vectors.model_name(space))}",
            )
