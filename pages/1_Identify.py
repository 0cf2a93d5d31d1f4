"""Paste a text; see its variety and the words that say so."""

from functools import partial

import streamlit as st

from isogloss import limits
from isogloss.atlas import catalogue, models, words
from isogloss.atlas.models import FAST, TRANSFORMER
from isogloss.errors import SourceError
from isogloss.figures.verdicts import probability_figure
from isogloss.identify.reading import Reading, probability_table, read
from isogloss.languages import LANGUAGES
from isogloss.text.tokens import tokenise
from isogloss.widgets import encoders, verdicts
from isogloss.widgets import page as pages
from isogloss.widgets.choices import controls, one_of
from isogloss.widgets.exhibits import exhibit, table_download
from isogloss.widgets.page import literal
from isogloss.widgets.text_box import text_box
from isogloss.widgets.words import open_word, tinted_text

ALL_OTHERS = "All others"


def reading_by(model: str) -> Reading:
    names = words.names(atlas, language)
    return pages.remembered(
        f"{model} reading",
        (atlas, text),
        lambda: read(models.classifier(atlas, model), text, tokens, language, names),
    )


with pages.page(pages.IDENTIFY, needs=["groups", "names", "fast_model"]) as atlas:
    fast, groups = models.fast_classifier(atlas), catalogue.groups(atlas)
    labels = catalogue.labels(atlas)
    left, right = st.columns([6, 5], gap="large")

    with left:
        st.header("Identify a text", anchor=False)
        languages = [LANGUAGES[code] for code in fast.models if code in LANGUAGES]
        text = text_box({k: v for language in languages for k, v in language.example_texts.items()})
        limits.check_pasted(text, "classify")
        tokens = tokenise([text])
        (verdict,) = fast.judge([text], tokens, fast.gate.identify(tokens))
        if verdict["variety"] is None:
            st.warning(literal(verdict["reason"]))
            st.stop()

        language, headline = verdict["language"], st.empty()
        with controls("small"):
            has_encoder = atlas.has(models.fusion_name(language))
            model = one_of("Model", [FAST, TRANSFORMER][: 1 + has_encoder], key="model")
            rival_place = st.container(width=200)
            discount = st.toggle(
                "Discount names",
                key="discount_names",
                bind="query-params",
                help="Judge the text without its people and places.",
            )
        reading = fast_reading = reading_by(FAST)
        if model == TRANSFORMER:
            with headline.container(gap="xsmall"):
                verdicts.aside("The fast model", reading.verdict(discount_names=discount), labels)
                try:
                    with encoders.loading(models.variety_settings(atlas, language)):
                        reading = reading_by(TRANSFORMER)
                except SourceError as error:
                    left.warning(literal(f"{error} The fast model's verdict is shown instead."))
                    model = FAST
        verdict = reading.verdict(discount_names=discount)
        variety, probabilities = verdict["variety"], verdict["probabilities"]
        rivals = {labels[tag]: tag for tag in probabilities if tag != variety}
        against = rival_place.selectbox(
            f"Words for {literal(labels[variety])}, against",
            [ALL_OTHERS, *sorted(rivals)],
            key="against",
            bind="query-params",
        )
        with headline.container(gap="xsmall"):
            verdicts.headline(verdict, labels)
            st.markdown(literal(verdicts.names_note(reading, labels)))
            if model == TRANSFORMER:
                verdicts.aside(
                    "The fast model", fast_reading.verdict(discount_names=discount), labels
                )

    with right:
        table = probability_table(verdict, groups)
        exhibit(
            probability_figure(table, pages.palette()),
            table,
            key="probabilities",
            title=f"Probability of each variety, by the {model} model"
            + (", names discounted" if discount else ""),
            caption=verdicts.model_caption(atlas, model, verdict, int(tokens.word_totals[0])),
        )

    with left:
        waiting = st.empty()
        explanation, evidence = reading.evidence(
            rival=rivals.get(against),
            discount_names=discount,
            on_progress=partial(waiting.progress, text="Finding the words that say so"),
        )
        waiting.empty()
        tinted_text(
            text,
            evidence,
            pages.palette(),
            discount_names=discount,
            key="evidence",
            on_word=partial(open_word, atlas, language),
        )
        st.caption(literal(verdicts.evidence_note(explanation, labels[variety], pages.palette())))
        table_download(evidence, key="word-scores")
        if model == TRANSFORMER and language == "pt" and atlas.has(models.SIX_LABEL_ENCODER):
            encoders.six_label_view(atlas, text, labels)
