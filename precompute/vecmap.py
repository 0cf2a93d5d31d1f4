"""VecMap from English into every space, scored on each country's dictionary."""

import pandas as pd

from isogloss.atlas import vectors
from isogloss.building.stage import Build, Stage
from isogloss.errors import UnsupportedError
from isogloss.evaluation.induction import general_rows
from isogloss.induction import scoring, vecmap
from isogloss.vectors.space import ENGLISH


def run(build: Build) -> None:
    dictionaries = build.read("dictionaries")
    tested = dictionaries["english"].unique()
    _, general = scoring.general_split(build.read("general_dictionary"), tested)
    english, tables, rows = vectors.whole_space(build.atlas, ENGLISH), [], []
    for name in build.progress(build.atlas.table("spaces")["space"], "spaces"):
        try:
            source, target = vecmap.vecmap(english, vectors.whole_space(build.atlas, name))
        except UnsupportedError as lack:
            build.report(f"  {name} is left out: {lack}")
            continue
        answers = vecmap.translations(source, target, [*tested, *general["english"].unique()])
        tables.append(scoring.outcomes(answers, target, dictionaries).assign(space=name))
        rows += general_rows(answers, target, name, general)
        del source, target
    if not tables:
        raise UnsupportedError("no space has enough words that are spelt as in English")
    sources = [*build.sources_behind("spaces", vectors.model_name(ENGLISH))]
    answered = pd.concat(tables).assign(method=scoring.VECMAP)
    build.write("vecmap_answers", answered, sources=sources + build.sources_of("dictionaries"))
    if rows:
        scores = pd.DataFrame(rows).assign(model=scoring.VECMAP)
        build.write(
            "vecmap_scores", scores, sources=sources + build.sources_of("general_dictionary")
        )


STAGE = Stage(
    "vecmap",
    run,
    needs=("vectors", "english", "dictionaries", "general_dictionary"),
    parameters={
        "learnt_words": vecmap.LEARNT_WORDS,
        "patience": vecmap.PATIENCE,
        "shortlist": vecmap.SHORTLIST,
        "stale_distance": vecmap.STALE_DISTANCE,
    },
)
