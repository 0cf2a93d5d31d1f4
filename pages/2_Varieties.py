"""Which countries write alike, and the words that part any two."""

from functools import partial

import streamlit as st

from isogloss.atlas import catalogue, distances, words
from isogloss.figures import distances as figures
from isogloss.lexicon.collections import TWEETS
from isogloss.widgets import page as pages
from isogloss.widgets.captions import provenance
from isogloss.widgets.choices import group_choice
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
    "without top 100": "word counts, less each country's top 100 and those under 10",
    "all words": "the numbers of messages that hold each token",
}


def choose(clicked: str) -> None:
    """A heatmap gives a pair. A country becomes the origin, paired with the one before it."""
    if clicked != first:
        st.session_state["from"], st.session_state["to"] = [*clicked.split(), first][:2]


with pages.page(pages.VARIETIES, needs=["distances", "layouts", "parting_words"]) as atlas:
    st.header("Map the varieties", anchor=False)
    with st.container(horizontal=True, gap="medium"):
        view = st.segmented_control(
            "View", list(VIEWS), default="Distance", required=True, key="view", bind="query-params"
        )
        recipes = distances.recipes(atlas)
        recipe = st.segmented_control(
            "Words compared",
            recipes,
            default=recipes[0],
            required=True,
            format_func=str.capitalize,
            key="recipe",
            bind="query-params",
            help="With all words, as in the paper, the hundred commonest decide nearly everything. "
            "Without them, a word that is in one country's top 100 and just outside another's "
            "counts in full.",
        )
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
    title = f"Lexical affinity of Spanish tweets: {view if view.isupper() else view.lower()}"
    if view == "Distance":
        figure = figures.distance_map(layout, matrix, first, palette)
        table = layout[["group_id", "label", "noise"]]
        table = table.join(matrix[first].rename("distance"), "group_id")
        title = f"Lexical distance from {labels[first]}"
    elif view == "Heatmap":
        figure, table = figures.heatmap(layout, matrix, palette), matrix.reset_index()
    elif view == "Colours":
        figure = figures.colour_map(layout, palette)
    else:
        figure = figures.plane(layout, palette, method=view)
    with left:
        caption = (
            f"Cosine distance between {RECIPES[recipe]}. Small samples look distant: chance alone "
            f"adds at least {noise.max():.4f} to the distances of {labels[noise.idxmax()]}. "
            + provenance(catalogue.collection_samples(atlas, TWEETS))
        )
        exhibit(figure, table, key=view.lower(), title=title, caption=caption, on_click=choose)

    with right:
        if first == second:
            st.info("Choose two different countries to see the words that part them.")
            st.stop()
        distance, floor = matrix.loc[first, second], noise[first] + noise[second]
        chance = f"{floor:.4f}" if floor >= 0.0001 else "under 0.0001"
        st.markdown(f"Distance **{distance:.4f}**; noise floor {chance}.")
        contrasting = words.contrasting_words(atlas, TWEETS, *sorted([first, second]))
        parting = distances.parting_words(atlas, recipe, first, second)
        on_word = partial(open_word, atlas, catalogue.collection_languages(atlas)[TWEETS])
        for side, group, typical, weighty in zip(
            "ab", (first, second), st.columns(2), st.columns(2), strict=True
        ):
            with typical:
                st.markdown(f"**Typical of {literal(labels[group])}**")
                own = contrasting[contrasting["group_id"] == group]
                distinctive_chips(own, key=f"typical_{side}", on_word=on_word)
            with weighty:
                st.markdown("**Adding most to the distance**")
                own = parting[parting["group_id"] == group]
                hints = (f"{share:.1%} of the distance" for share in own["share"])
                word_chips(own["word"], hints, key=f"parting_{side}", on_word=on_word)
        st.caption(
            "Typical words are common on one side and rare on the other, names aside; those that "
            "add most are so frequent that a small difference counts. Click a word to see its map."
        )
        table_download(contrasting.merge(parting, how="outer"), key="parting-words")
