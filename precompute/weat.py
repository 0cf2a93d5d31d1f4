"""CA-WEAT for every speaker's lists in every space, and how well lists can be completed."""

import pandas as pd

from isogloss import limits
from isogloss.atlas import vectors
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST
from isogloss.evaluation.held_out import about
from isogloss.evaluation.scores import mean
from isogloss.vectors import completion, weat


def run(build: Build) -> None:
    speakers = build.read("weat_lists")
    tables = [
        weat.speaker_table(
            vectors.whole_space(build.atlas, name, limits.SEARCHED_WORDS), speakers
        ).assign(space=name)
        for name in build.progress(build.atlas.table("spaces")["space"], "spaces")
    ]
    sources = build.sources_of("weat_lists") + build.sources_behind("spaces")
    build.write("weat", pd.concat(tables).round(4), sources=sources, speakers=len(speakers))

    categories = [
        [weat.entries(own[name]) for own in speakers.values()]
        for name in next(iter(speakers.values()))
    ]
    rows = [
        about("completion", "es", "ca-weat")
        | {"model": method, "split": TEST, "measure": "hidden entries among the proposals"}
        | mean([share for lists in categories for share in completion.hidden_shares(lists, method)])
        for method in completion.METHODS
    ]
    build.write("completion_scores", pd.DataFrame(rows))


STAGE = Stage(
    "weat",
    run,
    needs=("vectors", "weat_lists"),
    parameters={"resamples": weat.RESAMPLES, "least_words": weat.LEAST_WORDS},
)
