"""A concept of the survey: what speakers said, beside what people tweet."""

import pandas as pd
import streamlit as st

from isogloss import limits
from isogloss.atlas import catalogue, surveys, words
from isogloss.atlas.folder import Atlas
from isogloss.figures import maps, shaded
from isogloss.figures import words as word_figures
from isogloss.figures.concepts import forms_grid
from isogloss.figures.maps import ABSENCES, Shade
from isogloss.languages import language_name
from isogloss.lexicon import concepts
from isogloss.lexicon.collections import TWEETS
from isogloss.lexicon.concepts import Survey, bare
from isogloss.lexicon.rates import NO_DATA
from isogloss.sources.catalogue import citation
from isogloss.widgets.captions import provenance
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import CONCEPTS, CONTEXTS, WORDS, link, listing, literal, palette

GRID_FORMS = 20
_MAPPED_FORMS, _LINKED_CONCEPTS = 9, 3
_OTHER = "another form"
_CREDIT = (
    f"Source: {citation('varilex')}. It gives no numbers of speakers, so there is no interval."
)


def _countries(atlas: Atlas, forms: pd.DataFrame) -> pd.DataFrame:
    rows = catalogue.groups(atlas).merge(forms.columns.to_frame(index=False))
    given = [", ".join(forms.index[forms[group]]) for group in rows["group_id"]]
    return rows[["group_id", "label", "outline"]].assign(note=given)


def tweet_rates(atlas: Atlas, forms: pd.DataFrame) -> pd.DataFrame:
    single = [word for word in dict.fromkeys(map(bare, forms.index)) if word.isalpha()]
    return words.rates(atlas, TWEETS, single or [""])


def said_map(atlas: Atlas, forms: pd.DataFrame, form: str | None, name: str) -> None:
    """Of one form, or of all."""
    rows = _countries(atlas, forms)
    if form:
        category = forms.loc[form, forms.any()].map({True: form, False: _OTHER})
        title, caption = f"Speakers who say “{form}” for {name}", ""
    else:
        category = concepts.mapped_forms(forms, _MAPPED_FORMS).replace("", _OTHER)
        title = f"What speakers say for {name}"
        caption = (
            "Most countries gave several forms. The fewest that cover the map are drawn, and a "
            "country takes the most local of its own; the grid has the rest. "
        )
    rows["category"] = rows["group_id"].map(category).fillna(NO_DATA)
    order = [own for own in forms.index if own in set(category)]
    others = {_OTHER: Shade(_OTHER, shaded.NEUTRAL), NO_DATA: ABSENCES[NO_DATA]}
    figure = shaded.category_map(rows, order, palette(), title="Form", others=others)
    table = rows.rename(columns={"note": "forms", "category": "drawn"})
    exhibit(figure, table, key="said", title=title, caption=caption + _CREDIT)


def tweeted_map(atlas: Atlas, rates: pd.DataFrame, form: str) -> None:
    if (own := rates[rates["word"] == bare(form)]).empty:
        st.markdown("The tweet counts have no phrases, and no rare words.")
        return
    exhibit(
        word_figures.rate_map(own, palette()),
        own,
        key="tweeted",
        title=f"Tweets: “{bare(form)}”, in all its senses",
        caption=provenance(catalogue.collection_samples(atlas, TWEETS)),
    )


def said_and_tweeted(
    atlas: Atlas, forms: pd.DataFrame, rates: pd.DataFrame, doubtful: list[str]
) -> None:
    countries = _countries(atlas, forms)
    shown = forms[countries["group_id"]][:GRID_FORMS]
    tweeted, statuses = (
        rates.pivot(index="word", columns="group_id", values=name).reindex(
            index=shown.index.map(bare), columns=shown.columns
        )
        for name in ("rate", "status")
    )
    labels = [f"{form} †" if form in doubtful else form for form in shown.index]
    is_said = shown.set_axis(labels).set_axis(maps.codes(countries), axis=1)
    figure = forms_grid(is_said, tweeted, statuses.fillna(NO_DATA), palette())
    table = forms.stack().reset_index(name="said")
    table = table.assign(word=table["form"].map(bare)).merge(rates, how="left")
    exhibit(
        figure,
        table[["form", "group_id", "said", "status", "rate", "low", "high"]],
        key="forms",
        title="Said (dots) and tweeted (shade)",
        caption=f"The {len(shown)} most widespread of {len(forms)} forms. "
        * (len(forms) > GRID_FORMS)
        + "The tweet counts have no phrases, nor the rarest words. † has other senses. "
        f"{_CREDIT} Tweets: {citation('tweet-counts')}; AR and ES are small estimates.",
    )


def other_senses(
    survey: Survey, concept: str, forms: pd.DataFrame, rates: pd.DataFrame
) -> dict[str, str]:
    """For each form whose tweets cannot be taken to be about this concept, why not."""
    tweeted = rates.pivot(index="word", columns="group_id", values="rate")
    english, reasons = survey.names, {}
    for form in forms.index[forms.index.map(bare).isin(tweeted.index)]:
        others = list(dict.fromkeys(english[own] for own in survey.concepts_with(bare(form))))
        if others := [name for name in others if name != english[concept]]:
            reasons[form] = f"speakers also gave it for {listing(others[:3])}"
        elif concepts.seems_polysemous(forms.loc[form], tweeted.loc[bare(form)]):
            reasons[form] = "it is tweeted about as much where no speaker gave it"
    return reasons


def rivals_link(forms: pd.DataFrame, label: str, first: str = "") -> None:
    single = [word for word in dict.fromkeys([first, *map(bare, forms.index)]) if word.isalpha()]
    if len(single) > 1:
        link(label, WORDS, words=", ".join(single[: limits.RIVAL_WORDS]))


def word_links(atlas: Atlas, word: str, language: str, *, has_contexts: bool) -> None:
    """From a word to its contexts, its concepts and their other forms."""
    with st.container(horizontal=True, vertical_alignment="center"):
        if has_contexts:
            link(
                f"Contexts of *{literal(word)}*",
                CONTEXTS,
                query=word,
                language=language_name(language),
            )
        if language != "es" or not surveys.has_survey(atlas):
            return
        if not surveys.is_at_hand():
            link("Its concepts and rivals", CONCEPTS, search=word)
            return
        survey = surveys.survey()
        for concept in survey.concepts_with(word)[:_LINKED_CONCEPTS]:
            name = literal(survey.names[concept])
            link(f"Concept “{name}”", CONCEPTS, search=word, concept=survey.titles[concept])
            rivals_link(survey.of(concept), f"Rivals for “{name}”", word)
