"""A UMAP of the commonest words. It is stored, since it is slow and differs between systems."""

from isogloss.atlas import vectors
from isogloss.building.stage import Build, Stage
from isogloss.vectors.neighbourhoods import LAID_OUT_WORDS, UMAP_SETTINGS, umap_layout


def run(build: Build) -> None:
    name = vectors.reference_name(build.atlas.table("spaces"))
    layout = umap_layout(vectors.whole_space(build.atlas, name, LAID_OUT_WORDS))
    build.write("word_layout", layout, sources=build.sources_behind(vectors.model_name(name)))


STAGE = Stage(
    "word_layout", run, needs=("vectors",), parameters={"words": LAID_OUT_WORDS, **UMAP_SETTINGS}
)
