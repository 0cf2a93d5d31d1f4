"""The measures of style, on samples of equal length from each group and genre."""

from collections import defaultdict

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import RECENT_YEAR, TEST, TRAINING, VALIDATION, since
from isogloss.style import samples


def run(build: Build) -> None:
    cells, tables, sources = defaultdict(list), [], set()
    for d in since(build.documents(TRAINING, VALIDATION, TEST), RECENT_YEAR):
        if d.group:
            cells[d.language, d.genre, d.group].append(d)
    for (language, genre, group), own in build.progress(sorted(cells.items()), "groups"):
        names = sorted({document.source for document in own})
        for length in samples.LENGTHS:
            if len(texts := samples.drawn(own, length)) >= samples.MINIMUM_SAMPLES:
                table = samples.measured(texts, language).round(4).astype("float32")
                cell = {"group_id": group, "genre": genre, "sources": " ".join(names)}
                tables.append(table.assign(**cell, length=length))
                sources.update(names)
    if tables:
        build.write("style_samples", pd.concat(tables), sources=sources)


STAGE = Stage(
    "style",
    run,
    needs=("texts", "splits"),
    parameters={
        "lengths": samples.LENGTHS,
        "samples_a_cell": samples.SAMPLES_A_CELL,
        "recent_year": RECENT_YEAR,
    },
)
