"""Which countries write alike, and the words that part any two."""

from functools import partial

import streamlit as st

from isogloss.atlas import catalogue, distances, words
from isogloss.figures import distances as figures
from isogloss.figures.maps import can_map
from isogloss.widgets import page as pages
from isogloss.widgets.choices import group_choice, one_of
from isogloss.widgets.distances import described, open_defining, source_choice
from isogloss.widgets.exhibits import exhibit, table_download
from isogloss.widgets.page import literal
from isogloss.widgets.words import distinctive_chips, word_chips

VIEWS = {
    "Distance": "Darker countries are nearer. Click a country to measure from it.",
    "Colours": "Countries of like colour use like words. The colours are a three-dimensional UMAP, "
    "and show neighbourhood, not amount.",
    "UMAP": "Near points use like words. The gaps between clusters mean little.",
    "MDS": "Near points use like words. Unlike UMAP, it keeps large distances as best it can.",
    "Heatmap": "Darker pairs are nearer, and countries are ordered by average-linkage clustering. "
    "Click a cell to choose a pair.",
}


def choose(clicked: str) -> None:
    """A heatmap gives a pair. A country becomes the origin, paired with the one before it."""
    if clicked != first:
        st.session_state["from"], st.session_state["to"] = [*clicked.split(), first][:2]


with pages.page(pages.VARIETIES, needs=["distances", "layouts"]) as atlas:
    st.header("Map the varieties", anchor=False)
    with st.container(horizontal=True, gap="medium"):
        has_map = can_map(catalogue.groups(atlas))
        view = one_of("View", list(VIEWS) if has_map else ["Heatmap", "MDS", "UMAP"], key="view")
        source = source_choice(atlas)
    recipe, unit, collection = source["recipe"], source["unit"], source["collection"]
    st.caption(VIEWS[view])
    layout, matrix = distances.layout(atlas, recipe), distances.matrix(atlas, recipe)
    labels = dict(zip(layout["group_id"], layout["label"], strict=True))
    noise = layout.set_index("group_id")["noise"]
    left, right = st.columns([6, 5], gap="large")
    sides = right.columns(2)
    with sides[0]:
        first = group_choice("From", labels, key="from", default="es-MX")
    with sides[1]:
        second = group_choice("To", labels, key="to", default="es-UY")

    palette, table = pages.palette(), layout
    title = f"Affinity of {recipe}: {view if view.isupper() else view.lower()}"
    if view == "Distance":
        figure = figures.distance_map(layout, matrix, first, palette, unit=unit)
        table = layout[["group_id", "label", "noise"]]
        table = table.join(matrix[first].rename("distance"), "group_id")
        title = f"Distance from {labels[first]}: {recipe}"
    elif view == "Heatmap":
        figure, table = figures.heatmap(layout, matrix, palette, unit=unit), matrix.reset_index()
    elif view == "Colours":
        figure = figures.colour_map(layout, palette)
    else:
        figure = figures.plane(layout, figures.layout_colours(layout, palette), method=view)
    with left:
        caption = described(atlas, source)
        exhibit(figure, table, key=view.lower(), title=title, caption=caption, on_click=choose)

    with right:
        if first == second:
            st.info("Choose two different countries to see the words that part them.")
            st.stop()
        floor = figures.noise_floor(noise[first] + noise[second])
        st.markdown(f"Distance **{matrix.loc[first, second]:.4f}**; {floor}.")
        on_word = partial(open_defining, atlas, source)
        pair = {first, second}
        if not pair <= set(catalogue.collection_samples(atlas, collection)["group_id"]):
            for side, group in zip("ab", (first, second), strict=True):
                st.markdown(f"**Of {literal(labels[group])} above all**")
                own_words = distances.area_words(atlas, recipe, [group])
                word_chips(own_words, own_words, key=f"typical_{side}", on_word=on_word)
            st.stop()
        contrasting = words.contrasting_words(atlas, collection, *sorted(pair))
        parting = distances.parting_words(atlas, recipe, first, second)
        for side, group, typical, weighty in zip(
            "ab", (first, second), st.columns(2), st.columns(2), strict=True
        ):
            with typical:
                st.markdown(f"**Typical of {literal(labels[group])}**")
                own = contrasting[contrasting["group_id"] == group]
                distinctive_chips(own, key=f"typical_{side}", on_word=on_word)
            if parting.empty:
                continue
            with weighty:
                st.markdown("**Adding most to the distance**")
                own = parting[parting["group_id"] == group]
                hints = (f"{share:.1%} of the distance" for share in own["share"])
                word_chips(own["word"], hints, key=f"parting_{side}", on_word=on_word)
        st.caption(
            "Typical words are common on one side and rare on the other, names aside; those that "
            "add most are so frequent that a small difference counts. Click a word to see its map."
        )
        table_download(
            contrasting.merge(parting, "outer", ["group_id", "word"]), key="parting-words"
        )
