"""A verdict in plain words."""

from collections.abc import Mapping

import streamlit as st

from isogloss.atlas import catalogue, models
from isogloss.atlas.folder import Atlas
from isogloss.figures.style import Palette
from isogloss.figures.verdicts import percent
from isogloss.identify.explanation import Explanation
from isogloss.identify.reading import Reading
from isogloss.identify.verdicts import Verdict
from isogloss.widgets.captions import model_sources
from isogloss.widgets.page import listing, literal


def headline(verdict: Verdict, labels: Mapping[str, str]) -> None:
    is_likely = verdict["probabilities"][verdict["variety"]] >= 0.5
    lead = "Most likely" if is_likely else "Unclear; at best"
    st.subheader(
        f"{lead} {literal(_with_chance(verdict['variety'], verdict, labels))}", anchor=False
    )
    plausible = [_with_chance(tag, verdict, labels) for tag in verdict["plausible"]]
    st.markdown(f"**Plausible:** {literal(listing(plausible))}.")


def aside(model: str, verdict: Verdict, labels: Mapping[str, str]) -> None:
    st.markdown(literal(f"{model} says {_with_chance(verdict['variety'], verdict, labels)}."))


def _with_chance(tag: str, verdict: Verdict, labels: Mapping[str, str]) -> str:
    return f"{labels[tag]} ({percent(verdict['probabilities'][tag])})"


def names_note(reading: Reading, labels: Mapping[str, str]) -> str:
    if not reading.is_name.any():
        return "None of this rests on names: none were found."
    before, after = reading.with_names, reading.without_names
    variety = before["variety"]
    was, becomes = (percent(verdict["probabilities"][variety]) for verdict in (before, after))
    move = f"stays {was}" if was == becomes else f"goes from {was} to {becomes}"
    if (leader := after["variety"]) != variety:
        move += f", and {labels[leader]} leads with {percent(after['probabilities'][leader])}"
    count = reading.is_name.sum()
    return (
        f"Without its {f'{count:,} names' if count > 1 else 'one name'}, {labels[variety]} {move}."
    )


def evidence_note(explanation: Explanation, label: str, palette: Palette) -> str:
    for_, against = ("Shaded", "underlined") if palette.is_grey else ("Blue", "orange")
    gap = (
        f", but for {explanation.gap:+.2f} lost in integration"
        if abs(explanation.gap) > 0.005
        else ""
    )
    return (
        f"{for_} words speak for {label} and {against} ones against; click one to see its map. "
        f"Prior {explanation.prior:+.2f} and words {explanation.scores.sum():+.2f} make "
        f"log-odds of {explanation.log_odds:+.2f}{gap}."
    )


def model_caption(atlas: Atlas, model: str, verdict: Verdict, words: int) -> str:
    fast = atlas.manifest.artefacts[models.variety_model_name(verdict["language"])]
    caption = (
        f"A text of {words:,} words. Ringed varieties are plausible: such a set holds the truth "
        f"about nine times in ten, less often for a variety without texts. "
        f"Model trained on {fast.samples['documents']:,} documents, from {model_sources(fast)}."
    )
    if model == models.TRANSFORMER:
        settings = models.variety_settings(atlas, verdict["language"])
        caption += (
            f" An adapter on {settings.base} reads up to {settings.parts} stretches of the text, "
            "and helps to choose among the varieties that have texts."
        )
    labels = catalogue.labels(atlas)
    if untested := sorted(
        labels[t] for t in verdict["probabilities"].keys() - catalogue.tested_groups(atlas)
    ):
        caption += f" Known from word lists alone, with no test texts: {listing(untested)}."
    return caption
