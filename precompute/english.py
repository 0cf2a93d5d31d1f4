"""English vectors, cut down to ship, so that users' own spaces can be aligned with them."""

from isogloss.atlas.vectors import model_name
from isogloss.building.stage import Build, Stage
from isogloss.vectors.alignment import normalised, reduced
from isogloss.vectors.space import ENGLISH, Space

WORDS, DIMENSIONS, GIVEN_WORDS = 50_000, 200, 200_000


def run(build: Build) -> None:
    if "given_english" in build.corpus:
        space, source = build.read("given_english").head(GIVEN_WORDS), "given_english"
    else:
        common, source = build.read("english_vectors").head(WORDS), "english_vectors"
        space = Space(common.words, reduced(normalised(common.matrix), DIMENSIONS))
    arrays = space.to_arrays()
    build.write(model_name(ENGLISH), arrays, sources=build.sources_of(source), words=len(space))


STAGE = Stage(
    "english",
    run,
    needs=("english_vectors",),
    uses=("given_english",),
    parameters={"words": WORDS, "dimensions": DIMENSIONS},
)
