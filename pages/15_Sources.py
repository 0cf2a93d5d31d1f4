"""What each corpus is, where its text is from, and how to cite it."""

import streamlit as st

from isogloss.atlas import catalogue, tables
from isogloss.figures import maps, shaded
from isogloss.sources.catalogue import SOURCES
from isogloss.widgets import page as pages
from isogloss.widgets.captions import amount, cited
from isogloss.widgets.choices import group_choice
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.page import literal

with pages.page(pages.SOURCES, needs=["documents", "samples"]) as atlas:
    st.header("Sources", anchor=False)
    st.caption(
        "Every figure comes from these corpora, which differ greatly in size from one country to "
        "another. When you publish a figure, cite its sources and check their terms."
    )
    used = {name for artefact in atlas.manifest.artefacts.values() for name in artefact.sources}
    titles = {name: source.title for name, source in SOURCES.items() if name in used}
    sizes = tables.source_sizes(atlas)
    titles = {own: own for own in sizes["source"] if own not in SOURCES} | titles
    name = group_choice("Source", titles, key="source")
    own = sizes[sizes["source"] == name].merge(catalogue.groups(atlas)).sort_values("label")
    left, right = st.columns([6, 5], gap="large")
    with right:
        if source := SOURCES.get(name):
            st.markdown(literal(source.about))
            st.markdown(f"**Terms, as stated:** {literal(source.terms)}.")
            st.markdown("**Cite as**")
            address = f"https://github.com/{source.repository}/tree/{source.commit}"
            st.code(f"{source.credit}. {source.title}. {address}", None, wrap_lines=True)
        if len(own):
            table = own[["label", "size"]].set_axis(
                ["Country", own["unit"].iloc[0].title()], axis=1
            )
            listed(table, key="source-sizes", most_height=400)
        if atlas.has("local_users"):
            st.markdown("**Tweets by users who tweet there more than anywhere else**")
            ratios = tables.by_group(atlas, "local_users")[
                ["label", "users", "tweets", "local_ratio"]
            ]
            percent = st.column_config.NumberColumn("local", format="percent")
            listed(ratios, key="local-users", local_ratio=percent)
    if len(own) and maps.can_map(own):
        rows = own.assign(value=own["size"] / 1e6, note=own["size"].map(amount) + " " + own["unit"])
        edges = (1, 10, 30, 100, 300) if rows["value"].max() > 10 else (0.1, 0.2, 0.5, 1, 2)
        with left:
            exhibit(
                shaded.value_map(
                    rows, edges, pages.palette(), title=f"Million {own['unit'].iloc[0]}"
                ),
                own,
                key="sizes",
                title=f"{titles.get(name, name)}: size by country",
                caption=f"{amount(own['size'].sum())} in all. {cited([name])}",
            )
