"""Paste a text; see its variety and the words that say so."""

from functools import partial

import streamlit as st

from isogloss import limits
from isogloss.atlas import catalogue, words
from isogloss.atlas.models import GATE, fast_classifier, variety_model_name
from isogloss.errors import InputError
from isogloss.figures.verdicts import percent, probability_figure
from isogloss.identify.reading import probability_table, read
from isogloss.languages import LANGUAGES
from isogloss.text.tokens import tokenise
from isogloss.widgets import page as pages
from isogloss.widgets.exhibits import exhibit, table_download
from isogloss.widgets.page import listing, literal
from isogloss.widgets.text_box import text_box
from isogloss.widgets.verdicts import evidence_note, model_caption, names_note
from isogloss.widgets.words import open_word, tinted_text

ALL_OTHERS = "All others"

with pages.page(pages.IDENTIFY, needs=["groups", "names", GATE]) as atlas:
    classifier, groups = fast_classifier(atlas), catalogue.groups(atlas)
    labels = dict(zip(groups["group_id"], groups["label"], strict=True))
    left, right = st.columns([6, 5], gap="large")

    with left:
        st.header("Identify a text", anchor=False)
        languages = [LANGUAGES[code] for code in classifier.models if code in LANGUAGES]
        text = text_box({k: v for language in languages for k, v in language.example_texts.items()})
        if len(text) > limits.PAGE_TEXT_CHARACTERS:
            raise InputError(
                f"The text has {len(text):,} characters, and this page shows up to "
                f"{limits.PAGE_TEXT_CHARACTERS:,}. Paste a part, or give the whole file to "
                "the isogloss classify command."
            )
        tokens = tokenise([text])
        (verdict,) = classifier.judge(tokens, classifier.gate.identify(tokens))
        if verdict["variety"] is None:
            st.warning(literal(verdict["reason"]))
            st.stop()

        language = verdict["language"]
        reading = read(classifier, text, tokens, verdict, words.names(atlas, language))
        headline = st.container(gap="xsmall")
        with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
            rival_place = st.container(width=260)
            discount = st.toggle(
                "Discount names",
                key="discount_names",
                bind="query-params",
                help="Judge the text without its people and places.",
            )
        verdict = reading.verdict(discount_names=discount)
        variety, probabilities = verdict["variety"], verdict["probabilities"]
        rivals = {
            labels[tag]: tag
            for tag in sorted(probabilities, key=labels.__getitem__)
            if tag != variety
        }
        against = rival_place.selectbox(
            f"Words for {literal(labels[variety])}, against",
            [ALL_OTHERS, *rivals],
            key="against",
            bind="query-params",
        )

        with headline:
            lead = "Most likely" if probabilities[variety] >= 0.5 else "Unclear; at best"
            st.subheader(
                f"{lead} {literal(labels[variety])} ({percent(probabilities[variety])})",
                anchor=False,
            )
            plausible = [f"{labels[t]} ({percent(probabilities[t])})" for t in verdict["plausible"]]
            st.markdown(f"**Plausible:** {literal(listing(plausible))}.")
            st.markdown(literal(names_note(reading, labels)))

        explanation, evidence = reading.evidence(
            classifier, rival=rivals.get(against), discount_names=discount
        )
        on_word = partial(open_word, atlas, language)
        tinted_text(
            text,
            evidence,
            pages.palette(),
            discount_names=discount,
            key="evidence",
            on_word=on_word,
        )
        st.caption(literal(evidence_note(explanation, labels[variety], pages.palette())))
        table_download(evidence, key="word-scores")

    with right:
        table = probability_table(verdict, groups)
        model = atlas.manifest.artefacts[variety_model_name(language)]
        untested = sorted(labels[t] for t in probabilities.keys() - catalogue.tested_groups(atlas))
        exhibit(
            probability_figure(table, pages.palette()),
            table,
            key="probabilities",
            title="Probability of each variety" + (", names discounted" if discount else ""),
            caption=model_caption(model, int(tokens.word_totals[0]), untested),
        )
