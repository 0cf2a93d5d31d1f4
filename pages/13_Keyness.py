"""The words that part any two countries or groups of them."""

from functools import partial

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, words
from isogloss.figures import clouds, style
from isogloss.languages import LANGUAGES
from isogloss.lexicon.collections import TWEETS, WEB
from isogloss.widgets import page as pages
from isogloss.widgets.captions import collection_label, provenance
from isogloss.widgets.choices import controls, group_choice, some_of
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.page import listing
from isogloss.widgets.words import open_word

KEY_POINTS, OTHER_POINTS = 160, 700
SPREAD = {
    TWEETS: "Spread is the messages that hold a word: these counts do not say who wrote what.",
    WEB: "Counts are inferred from ranks and have no spread, so the p values are too small.",
}

with pages.page(pages.KEYNESS, needs=["word_counts", "samples", "names"]) as atlas:
    st.header("Keyness", anchor=False)
    st.caption(
        "A word is key if one side uses it more than chance and a few keen writers can explain. "
        "The farther from the diagonal, the larger the difference; click a point to map its word."
    )
    languages = catalogue.collection_languages(atlas)
    with controls():
        sources = {name: collection_label(atlas, name) for name in languages}
        collection = group_choice("Source", sources, key="source", width=240)
        samples = catalogue.collection_samples(atlas, collection).sort_values("label")
        language = languages[collection]
        labels = dict(zip(samples["group_id"], samples["label"], strict=True))
        members = {group: {group} for group in labels}
        for zone, own in (LANGUAGES[language].zones if language in LANGUAGES else {}).items():
            if len(present := set(own) & labels.keys()) > 1:
                labels[zone], members[zone] = zone, present
        opening = [g for g in ("es-MX", "es-CL", "es-AR", *labels) if g in labels]
        opening = list(dict.fromkeys(opening))
        sides = [
            some_of(title, labels, key=f"{key}_{collection}", default=[default], width=330)
            for title, key, default in zip(("Compare", "With"), "ab", opening, strict=False)
        ]
        with_names = st.toggle("Names too", key="names", bind="query-params")
    first, second = (tuple(sorted({g for name in side for g in members[name]})) for side in sides)
    table = words.key_words(atlas, collection, first, second)
    table = table if with_names else table[~table["is_name"]]
    a, b = (listing([labels[name] for name in side]) for side in sides)
    names = {"a": f"key in {a}", "b": f"key in {b}", "": "other words"}

    key = table[table["side"] != ""]
    rest = table.drop(key.index[:KEY_POINTS]).assign(side="")
    points = pd.concat([key[:KEY_POINTS], rest[:: len(rest) // OTHER_POINTS + 1]])
    points = points.assign(
        x=points["rate_a"].clip(lower=0.1),
        y=points["rate_b"].clip(lower=0.1),
        series=points["side"].map(names),
        label=points["word"],
        click=points["word"],
        note=[f"{r.rate_a:,.1f} against {r.rate_b:,.1f} per million" for r in points.itertuples()],
    )
    credit = provenance(samples[samples["group_id"].isin(first + second)])
    left, right = st.columns([6, 5], gap="large")
    with left:
        x_axis, y_axis = (
            style.axis(style.plain(f"Per million in {side}"), type="log", dtick=1)
            for side in (a, b)
        )
        exhibit(
            clouds.scatter(
                points,
                pages.palette(),
                x_axis=x_axis,
                y_axis=y_axis,
                order=[names["a"], names["b"]],
                labelled=60,
            ),
            table,
            key="keyness",
            title=f"{sources[collection]}: {a} against {b}",
            caption=f"Of {len(table):,} common words, {len(key):,} are key at p < 0.05 after "
            f"Bonferroni's correction. The top {KEY_POINTS} are marked among a sample of the "
            f"rest; a rate under 0.1 is drawn at 0.1. {credit}",
            on_click=partial(open_word, atlas, language),
        )
    with right:
        number = st.column_config.NumberColumn
        listed(
            key[["word", "log_ratio", "low", "high", "g2", "p", "spread_a", "spread_b"]].assign(
                p=key["p"].clip(lower=1e-99)
            ),
            most_height=620,
            log_ratio=number("log₂ ratio", format="%.1f", help="Positive for the first side"),
            low=number("from", format="%.1f"),
            high=number("to", format="%.1f"),
            g2=number("G²", format="%.0f"),
            p=number("p ≤", format="%.0e"),
            spread_a=number("spread", help=a),
            spread_b=number("against", help=b),
        )
        st.caption(SPREAD.get(collection, "Spread is the effective number of authors of a word."))
