"""How many of each group's tweets are by its own users."""

from isogloss.building.stage import Build, Stage


def run(build: Build) -> None:
    build.write("local_users", build.read("local_ratios"))


STAGE = Stage("local_users", run, needs=("local_ratios",))
