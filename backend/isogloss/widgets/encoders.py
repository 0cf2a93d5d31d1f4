"""The transformer on a page: its download, and its six labels."""

from collections.abc import Iterator
from contextlib import contextmanager

import pandas as pd
import streamlit as st

from isogloss.atlas import models
from isogloss.atlas.folder import Atlas
from isogloss.encoders import download
from isogloss.encoders.settings import Settings
from isogloss.figures import charts
from isogloss.identify.six_labels import outcome, six_labels
from isogloss.identify.verdicts import LABEL_THRESHOLD
from isogloss.languages import language_name
from isogloss.widgets.captions import model_sources
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import literal, palette, remembered


@contextmanager
def loading(settings: Settings) -> Iterator[None]:
    """Says what the visitor is waiting for, if anything."""
    if download.is_downloaded(settings):
        message = "The transformer is reading. Its first text takes some seconds more."
    else:
        message = f"Downloading {download.described(settings)}. This happens only once."
    with st.spinner(literal(message), show_time=True):
        yield


def threshold_slider() -> float:
    return st.slider(
        "Threshold",
        0.05,
        0.95,
        LABEL_THRESHOLD,
        0.05,
        key="threshold",
        bind="query-params",
        width=320,
        help="A label is given if its probability reaches this.",
    )


def six_label_view(atlas: Atlas, text: str, labels: dict[str, str]) -> None:
    with loading(models.encoder_settings(atlas, models.SIX_LABEL_ENCODER)):
        (found,) = remembered(
            "six labels",
            (atlas, text),
            lambda: six_labels(
                models.encoder(atlas, models.SIX_LABEL_ENCODER), [text], LABEL_THRESHOLD
            ),
        )
    threshold = threshold_slider()
    table = pd.DataFrame(found["probabilities"].items(), columns=["tag", "value"])
    table["label"] = [labels.get(tag) or language_name(tag) for tag in table["tag"]]
    result = outcome(found["probabilities"], threshold)
    result = table.set_index("tag")["label"].get(result, result)
    rows = table.assign(series="", low=table["value"], high=table["value"])
    exhibit(
        charts.dots(rows, palette(), x_title="Probability", line_at=threshold, range=[0, 1]),
        table,
        key="six-labels",
        title=f"Six labels: {result}",
        caption="A second model judges each label by itself, so a text can be Portuguese and of "
        "neither variety. The dotted line is the threshold. Trained on "
        f"{model_sources(atlas.manifest.artefacts[models.SIX_LABEL_ENCODER])}.",
    )
