"""Each group's most distinctive words and names, in each collection."""

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.lexicon import distinctive


def run(build: Build) -> None:
    counts, names = build.atlas.table("word_counts"), build.atlas.table("names")
    counts["spread"] = counts["count"] - counts["repeats"]
    languages = build.atlas.table("groups").set_index("id")["language"]
    samples = build.atlas.table("samples")
    tables = []
    parts = samples.groupby(["collection", samples["group_id"].map(languages)])
    for (collection, language), own in build.progress(parts, "collections"):
        rows = counts[
            counts["collection"].eq(collection) & counts["group_id"].isin(own["group_id"])
        ]
        known_names = set(names["word"][names["language"] == language])
        table = distinctive.distinctive_words(rows, own, known_names)
        tables.append(table.assign(collection=collection))
    sources = build.atlas.manifest.artefacts["word_counts"].sources
    build.write("distinctive_words", pd.concat(tables), sources=sources)


STAGE = Stage(
    "distinctive_words",
    run,
    needs=("splits", "word_counts", "names"),
    parameters={"listed": distinctive.LISTED, "minimum_ratio": distinctive.MINIMUM_RATIO},
)
