"""Each variant's share of a grammatical variable, ours or the visitor's own."""

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, tables
from isogloss.contexts import variables
from isogloss.contexts.concordance import choose
from isogloss.corpus.documents import RECENT_YEAR
from isogloss.languages import LANGUAGES, language_name
from isogloss.lexicon.collections import TWEETS
from isogloss.widgets import fetching
from isogloss.widgets import page as pages
from isogloss.widgets.captions import cited, provenance
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.exhibits import listed
from isogloss.widgets.page import literal
from isogloss.widgets.variables import from_tweet_counts, show_shares

OWN, COUNTS, TEXTS = "One of your own", "tweet counts", "running text"
EXAMPLES = {"es": "acá: acá, allá; aquí: aquí, allí", "pt": "a gente; nós"}

with pages.page(pages.GRAMMAR, needs=["grammar_shares", "samples"]) as atlas:
    st.header("Grammar", anchor=False)
    st.caption(
        "A variable is one thing that can be said in rival ways. Each variant is shown as its "
        "share of them all, so the size and the topics of a corpus matter little."
    )
    known = tables.by_group(atlas, "grammar_shares")
    row = controls()
    with row:
        spoken = known["language"].unique().tolist()
        language = one_of("Language", spoken, key="language", shown_as=language_name)
        ours = LANGUAGES[language].variables
        name = group_choice("Variable", {own: own for own in [*ours, OWN]}, key="variable")
    has_counts = catalogue.collection_languages(atlas).get(TWEETS) == language
    if name == OWN:
        typed = st.text_input(
            "Variants, with semicolons between. Each has a name, a colon, and its queries",
            EXAMPLES[language],
            key=f"variants_{language}",
            bind="query-params",
            help="Queries are those of Contexts, with commas between. Plain single words can "
            "also be counted in the tweets of every country.",
        )
        variants = variables.parse_variants(typed)
        is_plain = all(query.isalpha() for own in variants.values() for query in own)
        tweet_words = variants if is_plain else {}
    else:
        variants, tweet_words = ours[name].variants, ours[name].tweet_words
        st.markdown(literal(ours[name].about))
    with row:
        source = one_of("Source", [COUNTS, TEXTS][not (has_counts and tweet_words) :], key="source")

    title = "Variants" if name == OWN else name
    if source == COUNTS:
        credit = provenance(catalogue.collection_samples(atlas, TWEETS))
        credit = (
            f"Accents are not told apart, and a form under the cut-off counts as none. {credit}"
        )
        show_shares(
            from_tweet_counts(atlas, tweet_words),
            title=f"{title}, in tweets",
            credit=credit,
            has_cutoff=True,
        )
    else:
        shares = known[known["variable"] == name]
        if name == OWN:
            if (index := fetching.text_index(atlas)) is None:
                st.stop()
            chosen = choose(index, language=language, since=RECENT_YEAR)
            shares = variables.text_shares(index, variants, chosen).merge(catalogue.groups(atlas))
        with row:
            genres = {genre: genre.capitalize() for genre in shares["genre"]}
            genre = group_choice("Genre", genres, key="genre", width=160)
        credit = "Films are from 1990 on. " * ("film" in genres)
        credit += cited(catalogue.language_sources(atlas, language))
        show_shares(shares[shares["genre"] == genre], title=f"{title}, in {genre}", credit=credit)

    if name != OWN:
        st.subheader("Patterns", anchor=False)
        counted = tweet_words if source == COUNTS else variants
        patterns = pd.DataFrame(
            {"variant": list(counted), "pattern": map(", ".join, counted.values())}
        )
        if atlas.has("grammar_precision"):
            found = tables.whole(atlas, "grammar_precision").query("variable == @name")
            patterns.insert(
                1,
                "precision in running text",
                patterns["variant"].map(
                    {
                        r.variant: f"{r.right} of {r.labelled} ({r.low:.0%}–{r.high:.0%})"
                        for r in found.itertuples()
                    }
                ),
            )
        listed(patterns, key="patterns", pattern=st.column_config.TextColumn(width="large"))
        st.caption("Precision is on a random, model-labelled sample, with a 95% interval.")
        with controls():
            for variant, (first, *_) in variants.items():
                label = f"Contexts of *{literal(variant)}*"
                pages.link(label, pages.CONTEXTS, query=first, language=language_name(language))
