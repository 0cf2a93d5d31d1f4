"""Which paragraphs of a corpus seem to be of another variety."""

from contextlib import nullcontext

import streamlit as st

from isogloss import limits
from isogloss.api import SIX_LABELS, audit_records
from isogloss.atlas import catalogue, models
from isogloss.atlas.models import FAST, TRANSFORMER
from isogloss.figures import charts
from isogloss.files.reading import Record
from isogloss.identify.audit import Audit
from isogloss.identify.six_labels import VARIETIES
from isogloss.languages import language_name
from isogloss.languages.portuguese import EXAMPLE_CORPUS
from isogloss.widgets import encoders
from isogloss.widgets import page as pages
from isogloss.widgets.captions import model_sources
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.exhibits import exhibit, listed
from isogloss.widgets.page import literal
from isogloss.widgets.uploads import upload_reader, uploaded_rows, uploader


def audited() -> Audit:
    records: list[Record] = [("pasted text", pasted)]
    if uploads:
        reader = upload_reader()
        records = [row[:2] for row in uploaded_rows(uploads, reader)]
        st.session_state["passed over"] = reader.summary()
    return audit_records(
        records,
        expect=expected,
        model=model,
        sample=sample,
        threshold=threshold,
        atlas=atlas.folder,
    )


with pages.page(pages.AUDIT, needs=["groups", "fast_model"]) as atlas:
    st.header("Audit a corpus", anchor=False)
    st.caption(
        "The corpus is split into paragraphs, duplicates are dropped, and a sample is judged. A "
        "paragraph is suspect only if its words outweigh nine-to-one odds that it belongs."
    )
    labels, known = catalogue.labels(atlas), models.fast_classifier(atlas).varieties
    box, files = st.columns([6, 5], gap="large")
    st.session_state.setdefault("corpus", EXAMPLE_CORPUS)
    pasted = box.text_area(
        "Paste a corpus, or keep this example written for Isogloss. It is not stored.",
        key="corpus",
        height=130,
        persist_state="session",
    )
    limits.check_pasted(pasted, "audit")
    with files:
        uploads = uploader("Or upload texts or tables")
    with controls():
        choices = {tag: labels[tag] for tag in sorted(known, key=labels.__getitem__)}
        expected = group_choice("It should be from", choices, key="expect", default="pt-BR")
        language = catalogue.languages(atlas)[expected]
        available = {
            FAST: True,
            TRANSFORMER: atlas.has(models.fusion_name(language)),
            SIX_LABELS: expected in VARIETIES and atlas.has(models.SIX_LABEL_ENCODER),
        }
        model = one_of("Model", [name for name in available if available[name]], key="model")
        sizes = limits.PAGE_AUDIT_SAMPLES[model != FAST]
        options = list(map(str, sorted(sizes)))
        sample = int(one_of("Paragraphs, at most", options, key="sample", default=str(sizes[0])))
        threshold = encoders.threshold_slider() if model == SIX_LABELS else None

    inputs = (atlas, pasted, [u.file_id for u in uploads], expected, model, sample, threshold)
    with (
        nullcontext()
        if model == FAST
        else encoders.loading(models.variety_settings(atlas, language))
    ):
        found = pages.remembered("audit", inputs, audited)
    if uploads:
        files.caption(literal(st.session_state["passed over"]))
    shares, suspects = (
        table.assign(label=[labels.get(tag) or language_name(tag) for tag in table["label"]])
        for table in (found.shares, found.suspects)
    )
    left, right = st.columns([7, 4], gap="large")
    with left:
        st.markdown(f"**{len(suspects):,} suspect, of {found.counts['judged']:,} judged**")
        if len(suspects):
            listed(
                suspects[["label", "suspicion", "text", "id", "start", "end"]],
                key="suspects",
                row_height=64,
                suspicion=st.column_config.NumberColumn(format="%.2f", width="small"),
                text=st.column_config.TextColumn(width="large"),
            )
        else:
            st.markdown(f"Nothing speaks clearly against {literal(labels[expected])}.")
    with right:
        rows = shares.assign(series="", value=shares["share"])
        trained = (
            models.SIX_LABEL_ENCODER if model == SIX_LABELS else models.variety_model_name(language)
        )
        fates = ", ".join(f"{count:,} {fate}" for fate, count in found.counts.items())
        exhibit(
            charts.dots(
                rows, pages.palette(), x_title="Share of paragraphs", range=[0, 1], tickformat=".0%"
            ),
            shares,
            key="shares",
            title=f"Labels in a corpus taken to be from {labels[expected]}",
            caption=f"By the {model} model. Paragraphs: {fates}. Lines are 95% intervals for "
            "sampling alone. Strays that show no clear sign are missed, so their shares run low. "
            f"Trained on {model_sources(atlas.manifest.artefacts[trained])}.",
        )
