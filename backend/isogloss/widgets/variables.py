"""A grammatical variable's shares, on a map and with their intervals."""

from collections import Counter

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, words
from isogloss.atlas.folder import Atlas
from isogloss.contexts import variables
from isogloss.contexts.variables import Variants
from isogloss.errors import InputError
from isogloss.figures import charts, maps, shaded
from isogloss.lexicon.collections import TWEETS
from isogloss.lexicon.rates import BELOW_CUTOFF, ZERO
from isogloss.widgets.choices import one_of
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import literal, palette

MINIMUM_USES = 10


def from_tweet_counts(atlas: Atlas, variants: Variants) -> pd.DataFrame:
    spelt = {
        name: [words.spelling_in(atlas, TWEETS, word.lower()) for word in own]
        for name, own in variants.items()
    }
    spellings = Counter(word for own in spelt.values() for word in set(own))
    if shared := [word for word, count in spellings.items() if count > 1]:
        raise InputError(
            f"The tweet counts have no accents, so “{shared[0]}” would count for two variants. "
            "Choose a source of running text."
        )
    counts = words.counts_of(atlas, TWEETS, [word for own in spelt.values() for word in own])
    samples = catalogue.collection_samples(atlas, TWEETS)
    shares = variables.tweet_shares(counts, spelt, samples["group_id"].tolist())
    outlines = catalogue.groups(atlas)[["group_id", "outline"]]
    return shares.merge(samples[["group_id", "label"]]).merge(outlines)


def show_shares(shares: pd.DataFrame, *, title: str, credit: str, has_cutoff: bool = False) -> None:
    """`shares` has group_id, label, outline, variant, count, uses, share, low and high."""
    variants, enough = shares["variant"].unique().tolist(), shares[shares["uses"] >= MINIMUM_USES]
    if enough.empty:
        st.warning(f"No country has {MINIMUM_USES} uses of these variants. Try another source.")
        return
    has_map = maps.can_map(shares)
    shown = variants[0]
    if has_map:
        shown = one_of("Map of", variants, key="variant", shown_as=literal)
    own = shares[shares["variant"] == shown]
    left, right = st.columns([6, 5], gap="large")
    if has_map:
        notes = [
            f"{r.count:,} of {r.uses:,} uses"
            + (f": {r.share:.1%} ({r.low:.1%}–{r.high:.1%})" if r.uses else "")
            for r in own.itertuples()
        ]
        rows = own.assign(value=100 * own["share"].where(own["uses"] >= MINIMUM_USES), note=notes)
        is_rare = rows["value"].max() < 25
        figure = shaded.value_map(
            rows,
            (1, 2, 5, 10, 15) if is_rare else (5, 20, 50, 80, 95),
            palette(),
            title="Share of uses",
            unit="%",
            no_data=f"under {MINIMUM_USES} uses",
            zero=maps.ABSENCES[BELOW_CUTOFF if has_cutoff else ZERO],
        )
        with left:
            caption = f"Its share of all the variants' uses. {credit}"
            exhibit(figure, own, key="share-map", title=f"{title}: {shown}", caption=caption)
    order = own.sort_values("share", ascending=False)["group_id"].tolist()
    ordered = enough.sort_values("group_id", key=lambda ids: ids.map(order.index), kind="stable")
    figure = charts.dots(
        ordered.assign(series=ordered["variant"], value=ordered["share"]),
        palette(),
        x_title="Share of uses",
        order=variants,
        most_height=maps.HEIGHT + 60,
        range=[0, 1],
        tickformat=".0%",
    )
    with right if has_map else left:
        caption = (
            f"Lines are 95% intervals, on {enough['uses'].min():,} to {enough['uses'].max():,} "
            f"uses a country. {credit}"
        )
        exhibit(figure, shares, key="shares", title=title, caption=caption)
