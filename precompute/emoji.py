"""Each country's commonest emoji, and its most distinctive."""

from isogloss.building.stage import Build, Stage
from isogloss.lexicon import emoji


def run(build: Build) -> None:
    table = emoji.ranked(build.read("emoji_counts"))
    distinction = table.groupby("group_id")["strength"].rank(ascending=False, method="first")
    kept = table[(table["rank"] <= emoji.RANKED) | (distinction <= emoji.RANKED)]
    build.write("emoji", kept, uses=int(table["messages"].sum()))


STAGE = Stage("emoji", run, needs=("emoji_counts",), parameters={"ranked": emoji.RANKED})
