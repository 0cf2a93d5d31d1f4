"""The groups, and the split of every document."""

from dataclasses import asdict

import pandas as pd

from isogloss.building.stage import Build, Stage
from isogloss.corpus import splits


def run(build: Build) -> None:
    groups = pd.DataFrame([asdict(group) for group in build.read("groups")])
    build.write("groups", groups.astype({"outline": "str"}), sources=[])
    documents = splits.assign_splits(build.read("texts"))
    build.write("documents", documents, words=int(documents["words"].sum()))


STAGE = Stage(
    "splits",
    run,
    needs=("groups", "texts"),
    parameters={"validation_share": splits.VALIDATION_SHARE, "test_share": splits.TEST_SHARE},
)
