"""A verdict in plain words."""

from collections.abc import Mapping, Sequence

from isogloss.atlas.manifest import Artefact
from isogloss.figures.style import Palette
from isogloss.figures.verdicts import percent
from isogloss.identify.explanation import Explanation
from isogloss.identify.reading import Reading
from isogloss.sources.catalogue import SOURCES
from isogloss.widgets.page import listing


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
    return (
        f"{for_} words speak for {label} and {against} ones against; click one to see its map. "
        f"Prior {explanation.prior:+.2f} and words {explanation.scores.sum():+.2f} make "
        f"log-odds of {explanation.log_odds:+.2f}."
    )


def model_caption(model: Artefact, words: int, untested: Sequence[str]) -> str:
    sources = [SOURCES[name].title if name in SOURCES else name for name in model.sources]
    caption = (
        f"A text of {words:,} words. Ringed varieties are plausible: such a set holds the truth "
        f"about nine times in ten, less often for a variety without texts. "
        f"Model trained on {model.samples['documents']:,} documents, from "
        f"{listing(sources)}."
    )
    if untested:
        caption += f" Known from word lists alone, with no test texts: {listing(untested)}."
    return caption
