"""The views of the Embeddings page. Each adds its own choices to a `row` of them."""

from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, tables, vectors
from isogloss.atlas.folder import Atlas
from isogloss.figures import charts, clouds
from isogloss.lexicon.rivals import suggestions
from isogloss.sources import at_hand
from isogloss.vectors import neighbourhoods
from isogloss.vectors.neighbourhoods import OWN, SHARED, UNKNOWN_ELSEWHERE
from isogloss.widgets.captions import amount, cited, sources_of
from isogloss.widgets.choices import group_choice, one_of, some_of, typed_word
from isogloss.widgets.exhibits import exhibit, listed, table_download
from isogloss.widgets.fetching import is_fetched
from isogloss.widgets.page import EMBEDDINGS, WORDS, link, listing, literal, open_view, palette
from isogloss.widgets.words import word_chips

EXAMPLE = "camión"
_OPENING = ("es-MX", "es-AR", "es-ES")
_MOST_SPACES, _SHOWN_SHIFTS, _LAYOUT_NEIGHBOURS, _LAYOUT_BACKGROUND = 5, 25, 60, 1500
_KINDS = {
    OWN: "Only here",
    UNKNOWN_ELSEWHERE: "Only here, and rare elsewhere",
    SHARED: "Shared",
}


def _choose(word: str) -> None:
    st.session_state["word"] = word


def _sizes(atlas: Atlas, names: list[str]) -> str:
    own = vectors.spaces(atlas).set_index("space").loc[names]
    if own["tokens"].isna().any():
        return listing([f"{row.label} has {amount(row.words)} words" for row in own.itertuples()])
    return listing([f"{row.label} read {amount(row.tokens)} words" for row in own.itertuples()])


def neighbours(atlas: Atlas, row: Any) -> None:
    labels = vectors.labels(atlas)
    reference = vectors.space(atlas, vectors.reference_name(vectors.spaces(atlas)))
    with row:
        has_example = reference.spelt(EXAMPLE) in reference
        word = typed_word("Word", EXAMPLE if has_example else reference.words[len(reference) // 50])
        opening = [name for name in _OPENING if name in labels] or list(labels)[:3]
        names = some_of(
            "In", labels, key="in", default=opening, max_selections=_MOST_SPACES, width=460
        )
    spaces = {name: vectors.space(atlas, name) for name in names}
    table = neighbourhoods.neighbour_table(spaces, word)
    if table.empty:
        st.warning(literal(f"None of the chosen spaces has “{word}”. Try another word or country."))
        similar = suggestions(reference.spelt(word), reference.words)
        word_chips(similar, similar, key="similar", on_word=_choose)
        return

    for number, (name, column) in enumerate(
        zip(names, st.columns(len(names), gap="large"), strict=True)
    ):
        with column:
            st.subheader(literal(labels[name]), anchor=False)
            own = table[table["space"] == name]
            if own.empty:
                st.markdown("Too rare here to have a vector.")
            for place, (kind, title) in enumerate(_KINDS.items()):
                if len(rows := own[own["kind"] == kind]):
                    st.caption(title)
                    hints = (f"cosine {cosine:.2f}" for cosine in rows["cosine"])
                    word_chips(rows["word"], hints, key=f"near_{number}_{place}", on_word=_choose)

    credit = f"{_sizes(atlas, names)}. {sources_of(atlas, 'spaces')}"
    left, right = st.columns([6, 5], gap="large")
    with left:
        _plane(atlas, table, reference.spelt(word), credit)
    with right:
        _counterparts(atlas, table["space"].unique().tolist(), word)
        link(f"Map “{literal(word)}”", WORDS, words=word)


def _plane(atlas: Atlas, table: pd.DataFrame, word: str, credit: str) -> None:
    labels, name = vectors.labels(atlas), vectors.reference_name(vectors.spaces(atlas))
    series = table["space"].map(labels).mask(table["kind"] == SHARED, "shared")
    points = table.assign(series=series, note=table["space"].map(labels))
    points = points.groupby("word", as_index=False, sort=False).agg(
        {"series": "first", "note": ", ".join}
    )
    points = pd.concat([pd.DataFrame([{"word": word, "series": "shared", "note": ""}]), points])
    method = one_of("Layout", ["UMAP", "MDS"][not atlas.has("word_layout") :], key="layout")
    words = points["word"].tolist()
    if method == "UMAP":
        places, how = vectors.umap_places(atlas, words), "a stored UMAP of the commonest words"
    else:
        places = neighbourhoods.local_plane(vectors.space(atlas, name), words)
        how = "an MDS of just these words"
    placed = points.merge(places)
    if method == "UMAP":
        # A few strays, far off among other senses, would squeeze the rest into a dot.
        gaps = np.hypot(*(placed[["x", "y"]] - placed[["x", "y"]].median()).to_numpy().T)
        placed = placed[gaps <= 2.5 * np.median(gaps)] if len(gaps) else placed
    if placed.empty:
        st.markdown("These words are too rare for this layout. Try the other.")
        return
    order = ["shared", *table["space"].map(labels).unique()]
    exhibit(
        clouds.word_plane(placed, palette(), method=method, order=order),
        table.merge(places, how="left"),
        key="neighbours",
        title=f"The neighbours of “{word}”",
        caption=f"The central {len(placed)} of {len(points)} words, placed by {how} in the "
        f"space of {labels[name].replace('All', 'all')}. {credit}",
        on_click=_choose,
    )


def _counterparts(atlas: Atlas, having: list[str], word: str) -> None:
    labels = vectors.labels(atlas)
    source = group_choice("What is it, as used in", {n: labels[n] for n in having}, key="of")
    chosen, rows = [name for name in st.session_state["in"] if name != source], []
    for number, name in enumerate(chosen):
        spaces = vectors.space(atlas, source), vectors.space(atlas, name)
        found = neighbourhoods.counterparts(*spaces, vectors.rotation(atlas, source, name), word)
        st.markdown(literal(f"{labels[source]}'s “{word}” in {labels[name]}"))
        hints = (f"cosine {cosine:.2f}" for cosine in found.values())
        word_chips(found, hints, key=f"counterparts_{number}", on_word=_choose)
        rows += [(source, name, *pair) for pair in found.items()]
    if rows:
        st.caption(
            "The spaces are turned to match. First come the words nearest to what is particular "
            "to that use."
        )
        table_download(
            pd.DataFrame(rows, columns=["from", "to", "word", "cosine"]), key="counterparts"
        )


def shifts(atlas: Atlas, row: Any) -> None:
    table, labels = tables.whole(atlas, "shifts"), catalogue.labels(atlas)
    with row:
        table = table[
            table["sample"] == one_of("Texts", list(table["sample"].unique()), key="texts")
        ]
        groups = {g: labels[g] for g in sorted({*table["group_id"], *table["other_id"]})}
        first = group_choice("Between", groups, key="between", default="es-MX", width=200)
        del groups[first]
        second = group_choice("And", groups, key="and", default="es-ES", width=200)
        with_names = st.toggle("Names too", key="names", bind="query-params")
    pair = [first, second]
    own = table[table["group_id"].isin(pair) & table["other_id"].isin(pair)]
    own = own[(own["word"].str.len() > 1) & (with_names | ~own["is_name"])]
    if own.empty:
        st.markdown("No word differs between these two by more than it does within one.")
        return
    top, about = own[:_SHOWN_SHIFTS], own.iloc[0]
    rows = top.assign(label=top["word"], series="between the two", value=top["distance"])
    rows = rows.assign(
        low=rows["value"], high=rows["value"], **{"between halves of one": top["noise"]}
    )
    size = (
        f"Each half read {amount(about['tokens'])} words of {about['sample']}."
        if pd.notna(about["tokens"])
        else "Given vectors have no halves, so the noise is unknown."
    )
    left, right = st.columns([6, 5], gap="large")
    with left:
        exhibit(
            charts.dots(
                rows,
                palette(),
                x_title="Cosine distance, once the spaces are aligned",
                references=["between halves of one"],
                rangemode="tozero",
            ),
            own[["word", "distance", "noise", "is_name"]],
            key="shifts",
            title=f"Words used most differently in {labels[first]} and {labels[second]}",
            caption=f"{size} {cited(about['sources'].split())}",
        )
    with right:
        st.markdown("**Click a word to see its neighbours**")
        known = [labels[name] for name in pair if name in vectors.labels(atlas)]
        word_chips(
            own["word"][:80],
            (f"{r.distance:.2f}, against {r.noise:.2f}" for r in own.itertuples()),
            key="shifted",
            on_word=lambda word: open_view(EMBEDDINGS, word=word, **{"in": known}),
        )


def published_layouts(atlas: Atlas, row: Any) -> None:
    if not is_fetched(at_hand.CEREAL, "CEREAL's layouts"):
        return
    labels = catalogue.labels(atlas)
    with row:
        word = typed_word("Word", EXAMPLE).lower()
        groups = {group: labels.get(group, group) for group in at_hand.layout_groups()}
        group = group_choice("Country", groups, key="country", default="es-MX", width=240)
    layout = at_hand.layout(group)
    background = layout[:: len(layout) // _LAYOUT_BACKGROUND + 1].assign(series="")
    found = layout[layout["word"] == word]
    if found.empty:
        st.warning(literal(f"{groups[group]}'s layout has no “{word}”. Try another word."))
        return
    gaps = np.hypot(layout["x"] - found["x"].iloc[0], layout["y"] - found["y"].iloc[0])
    near = layout.loc[gaps.nsmallest(_LAYOUT_NEIGHBOURS).index]
    near = near.assign(series=np.where(near["word"] == word, "the word", "near it"))
    with row:
        is_whole = st.toggle("Whole layout", key="whole", bind="query-params")
    points = pd.concat([near, background]) if is_whole else near
    points = points.assign(note="frequency rank " + points["rank"].astype(str))
    left, right = st.columns([6, 5], gap="large")
    with left:
        exhibit(
            clouds.word_plane(points, palette(), method="t-SNE", order=["near it", "the word"]),
            points.drop(columns=["series", "note"]),
            key="tsne",
            title=f"Published t-SNE of {groups[group]}, around “{word}”",
            caption=f"Not our vectors: the layout of {len(layout):,} words as published, with the "
            f"{len(near)} nearest{' among a sample' * is_whole}. {cited([at_hand.CEREAL])}",
            on_click=_choose,
        )
    with right:
        listed(near[["word", "rank"]], most_height=560)
