"""The views of the Dialect areas page. Each adds its own choices to a `row` of them."""

from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from isogloss.atlas import distances
from isogloss.atlas.folder import Atlas
from isogloss.dialectometry import areas
from isogloss.dialectometry.layouts import UMAP_MINIMUM_GROUPS
from isogloss.figures import charts, clouds, maps, shaded, style, trees
from isogloss.figures.distances import plane
from isogloss.geography.capitals import kilometres
from isogloss.languages import LANGUAGES
from isogloss.lexicon.rates import NO_DATA
from isogloss.widgets.choices import one_of
from isogloss.widgets.distances import credit, described, open_defining, source_choice
from isogloss.widgets.exhibits import exhibit, table_download
from isogloss.widgets.page import literal, palette
from isogloss.widgets.words import word_chips

_CLUSTERS, _ZONES = "Our clusters", "The usual zones"
_KILOMETRES, _SOURCE = "Kilometres", "Another source"
_OPENING_AREAS, _NAMED_MEMBERS = 7, 4


def _assigned(members: dict[str, tuple[str, ...]]) -> pd.Series:
    return pd.Series({group: name for name, own in members.items() for group in own}, dtype="str")


def _named(nodes: pd.DataFrame, layout: pd.DataFrame) -> dict[str, tuple[str, ...]]:
    codes, named = dict(zip(layout["group_id"], maps.codes(layout), strict=True)), {}
    for members in nodes["members"]:
        more = f" +{len(members) - _NAMED_MEMBERS}" * (len(members) > _NAMED_MEMBERS)
        named[" ".join(codes[group] for group in members[:_NAMED_MEMBERS]) + more] = members
    return named


def partition(atlas: Atlas, source: pd.Series, row: Any) -> None:
    recipe, caption = source["recipe"], described(atlas, source)
    layout, nodes = distances.layout(atlas, recipe), distances.tree(atlas, recipe)
    language, groups = layout["language"].iloc[0], set(layout["group_id"])
    usual = LANGUAGES[language].zones if language in LANGUAGES else {}
    zones = {name: own for name, all_ in usual.items() if (own := tuple(groups & set(all_)))}
    most = min(areas.MOST_AREAS, len(layout))
    with row:
        opening = min(_OPENING_AREAS, len(layout) // 2 + 1)
        count = st.slider("Areas", 2, most, opening, key="areas", bind="query-params", width=220)
        kind = one_of("Colour by", [_CLUSTERS, _ZONES][: 1 + bool(zones)], key="colour")
    cut = areas.cut(nodes, count)
    shown = _named(cut, layout) if kind == _CLUSTERS else zones
    assigned = layout["group_id"].map(_assigned(shown))
    rows = layout.assign(category=assigned.fillna(NO_DATA), note=assigned.fillna("in no zone"))
    table = rows[["group_id", "label", "x", "y", "mds_x", "mds_y"]].assign(area=assigned)

    left, right = st.columns([6, 5], gap="large")
    if maps.can_map(layout):
        with left:
            figure = shaded.category_map(rows, list(shown), palette(), title="Area")
            title = f"{count} areas: {recipe}" if kind == _CLUSTERS else "The zones of CORPES"
            exhibit(figure, table, key="area-map", title=title, caption=caption)
    with right:
        figure = trees.dendrogram(nodes, layout, cut, palette(), unit=source["unit"])
        note = f"Average linkage; support from {areas.RESAMPLES} resamples. "
        note += "The dotted line is the median noise floor. " * bool(layout["noise"].notna().any())
        note += credit(atlas, source)
        listing = nodes.assign(members=nodes["members"].map(" ".join))
        exhibit(figure, listing, key="tree", title=f"The tree: {recipe}", caption=note)

    st.subheader("The words that define each area", anchor=False)
    words = {name: distances.area_words(atlas, recipe, own) for name, own in shown.items()}
    on_word = partial(open_defining, atlas, source)
    for number, name in enumerate(shown):
        if number % 3 == 0:
            columns = st.columns(3, gap="large")
        with columns[number % 3]:
            st.markdown(f"**{literal(name)}**")
            word_chips(words[name], words[name], key=f"area_{number}", on_word=on_word)
    st.caption(
        "Used throughout the area and far less outside it, names aside. Click one to see it."
    )
    pairs = [(name, word) for name, own in words.items() for word in own]
    table_download(pd.DataFrame(pairs, columns=["area", "word"]), key="area-words")

    shades = maps.categories(list(shown), palette())
    colours = [shades[name].colour if name in shades else shaded.NEUTRAL for name in assigned]
    methods = ["MDS", "UMAP"][: 1 + (len(layout) >= UMAP_MINIMUM_GROUPS)]
    *planes, last = st.columns(3, gap="medium")
    for column, method in zip(planes, methods, strict=False):
        with column:
            figure = plane(layout, colours, method=method, height=440)
            title = f"{method} of {recipe}"
            exhibit(figure, table, key=method.lower(), title=title, caption=credit(atlas, source))
    if 1 < len(zones) < sum(map(len, zones.values())):
        with last:
            _against_zones(nodes, layout, _assigned(zones), most, credit(atlas, source))


def _against_zones(
    nodes: pd.DataFrame, layout: pd.DataFrame, zones: pd.Series, most: int, source: str
) -> None:
    scores = [
        (count, areas.adjusted_rand(_assigned(_named(areas.cut(nodes, count), layout)), zones))
        for count in range(2, most + 1)
    ]
    table = pd.DataFrame(scores, columns=["areas", "adjusted_rand"]).round(3)
    figure = charts.lines(
        table.assign(series="our clusters", x=table["areas"], value=table["adjusted_rand"]),
        palette(),
        x_axis=style.axis("Areas", dtick=1),
        y_axis=style.axis("Adjusted Rand index", range=[-0.3, 1]),
    )
    caption = f"1 is the same partition, and 0 is chance. Over {len(zones)} countries. {source}"
    exhibit(figure, table, key="zones", title="Agreement with the usual zones", caption=caption)


def agreement(atlas: Atlas, source: pd.Series, row: Any) -> None:
    layout = distances.layout(atlas, source["recipe"]).set_index("group_id")
    with row:
        if (
            one_of("Against", [_SOURCE, _KILOMETRES][: 1 + maps.can_map(layout)], key="against")
            == _KILOMETRES
        ):
            matrix, name = kilometres(layout["outline"]), "kilometres between capitals"
            x_title, other_credit = name.capitalize(), ""
        else:
            other = source_choice(
                atlas, default="tweets, equal samples", title="Other source", key="other"
            )
            matrix, name = distances.matrix(atlas, other["recipe"]), other["recipe"]
            x_title, other_credit = f"{other['unit']}: {name}", credit(atlas, other)
    pairs, correlation, p = areas.mantel(matrix, distances.matrix(atlas, source["recipe"]))
    if pairs.empty:
        st.warning("These two have no pair of countries in common. Choose another source.")
        return
    labels = pairs["group_id"].map(layout["label"]) + " – " + pairs["other_id"].map(layout["label"])
    notes = [f"{x:.4g} and {y:.4g}" for x, y in zip(pairs["x"], pairs["y"], strict=True)]
    figure = clouds.scatter(
        pairs.assign(series="a pair of countries", label=labels, note=notes, click=""),
        palette(),
        x_axis=style.axis(style.plain(x_title)),
        y_axis=style.axis(style.plain(f"{source['unit']}: {source['recipe']}")),
        order=["a pair of countries"],
    )
    result = (
        f"Mantel test: Spearman's ρ = {correlation:.2f}, p = {p:.4f}, over {len(pairs)} pairs and "
        f"{areas.PERMUTATIONS:,} permutations."
        if pd.notna(correlation)
        else "A Mantel test needs four countries in common."
    )
    st.markdown(f"**{literal(result)}**")
    with st.columns([7, 4])[0]:
        exhibit(
            figure,
            pairs.rename(columns={"x": name, "y": f"{source['recipe']} "}),
            key="agreement",
            title=f"{source['recipe'].capitalize()} against {name}",
            caption=f"{result} {credit(atlas, source)} {other_credit}",
        )
