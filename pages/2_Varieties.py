"""Which countries write alike, and the words that part any two."""

import streamlit as st

from isogloss.atlas import catalogue, distances, words
from isogloss.figures import distances as figures
from isogloss.lexicon.collections import TWEETS
from isogloss.widgets import page as pages
from isogloss.widgets.captions import provenance
from isogloss.widgets.exhibits import exhibit, table_download
from isogloss.widgets.page import literal
from isogloss.widgets.words import distinctive_chips, open_word, word_chips

VIEWS = {
    "Distance": "Darker countries are nearer. Click a country to measure from it.",
    "Colours": "Countries of like colour use like words. The colours are a three-dimensional UMAP, "
    "and show neighbourhood, not amount.",
    "UMAP": "Near points use like words. The gaps between clusters mean little.",
    "MDS": "Near points use like words. Unlike UMAP, it keeps large distances as best it can.",
    "Heatmap": "Darker pairs are nearer, and countries are ordered by average-linkage clustering. "
    "Click a cell to choose a pair.",
}
RECIPES = {
    "without top 100": "occurrences, less each country's 100 commonest tokens and those under 10",
    "all words": "the numbers of messages that hold each token",
}

with pages.page(
    pages.VARIETIES, needs=["distances", "layouts", "parting_words", "samples"]
) as atlas:
    st.header("Map the varieties", anchor=False)
    with st.container(horizontal=True, gap="large"):
        choice = {"bind": "query-params", "required": True}
        view = st.segmented_control("View", list(VIEWS), default="Distance", key="view", **choice)
        recipes = distances.recipes(atlas)
        recipe = st.segmented_control(
            "Words compared",
            recipes,
            default=recipes[0],
            format_func=str.capitalize,
            key="recipe",
            help="With all words, as in the paper, the hundred commonest decide nearly everything.",
            **choice,
        )
    layout, matrix = distances.layout(atlas, recipe), distances.matrix(atlas, recipe)
    labels = dict(zip(layout["group_id"], layout["label"], strict=True))
    left, right = st.columns([6, 5], gap="large")

    with right:
        pair = [
            column.selectbox(
                title,
                list(labels),
                index=list(labels).index(default) if default in labels else index,
                format_func=labels.get,
                key=key,
                bind="query-params",
            )
            for index, (column, title, key, default) in enumerate(
                zip(st.columns(2), ("From", "To"), ("from", "to"), ("es-MX", "es-UY"), strict=True)
            )
        ]
        first, second = pair

    def choose(clicked: str) -> None:
        """A heatmap gives a pair. A country becomes the origin, paired with the one before it."""
        if clicked != first:
            st.session_state["from"], st.session_state["to"] = [*clicked.split(), first][:2]

    palette, table = pages.palette(), layout
    title = f"Lexical affinity of Spanish tweets: {view if view.isupper() else view.lower()}"
    if view == "Distance":
        figure = figures.distance_map(layout, matrix, first, palette)
        table = layout[["group_id", "label", "noise"]].join(
            matrix[first].rename("distance"), "group_id"
        )
        title = f"Lexical distance from {labels[first]}"
    elif view == "Heatmap":
        figure, table = figures.heatmap(layout, matrix, palette), matrix.reset_index()
    elif view == "Colours":
        figure = figures.colour_map(layout, palette)
    else:
        figure = figures.plane(layout, palette, method=view)

    noise = layout.set_index("group_id")["noise"]
    with left:
        exhibit(
            figure,
            table,
            key=view.lower(),
            title=title,
            caption=f"Cosine distance between {RECIPES[recipe]}. Small samples look distant: chance "
            f"alone adds at least {noise.max():.2g} to the distances of {labels[noise.idxmax()]}. "
            + provenance(catalogue.collection_samples(atlas, TWEETS)),
            on_click=choose,
        )

    with right:
        st.caption(VIEWS[view])
        if first == second:
            st.info("Choose two different countries to see the words that part them.")
            st.stop()
        st.markdown(
            f"Distance **{matrix.loc[first, second]:.4f}**, of which chance explains at least "
            f"{noise[first] + noise[second]:.2g}."
        )
        contrasting = words.contrasting_words(atlas, TWEETS, *sorted(pair))
        parting = distances.parting_words(atlas, recipe, first, second)
        clicks = []
        for side, (column, group) in enumerate(zip(st.columns(2), pair, strict=True)):
            with column:
                st.markdown(f"**Typical of {literal(labels[group])}**")
                own = contrasting[contrasting["group_id"] == group]
                clicks.append(distinctive_chips(own, key=f"typical_{side}"))
        for side, (column, group) in enumerate(zip(st.columns(2), pair, strict=True)):
            with column:
                st.markdown("**Adding most to the distance**")
                own = parting[parting["group_id"] == group]
                hints = (f"{share:.1%} of the distance" for share in own["share"])
                clicks.append(word_chips(own["word"], hints, key=f"parting_{side}"))
        st.caption(
            "Typical words are common on one side and rare on the other, names aside; those that add "
            "most are so frequent that a small difference counts. Click a word to see its map."
        )
        table_download(contrasting.merge(parting, how="outer"), key="parting-words")
        if clicked := next(filter(None, clicks), None):
            open_word(atlas, clicked, catalogue.collection_languages(atlas)[TWEETS])
