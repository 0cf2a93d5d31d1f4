"""Each language's docTransformer, and the six-label model of Portuguese."""

from dataclasses import asdict

import pandas as pd

from isogloss.atlas.models import SIX_LABEL_ENCODER, encoder_name
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TRAINING, VALIDATION
from isogloss.encoders import recipes
from isogloss.encoders.settings import SHIPPED


def run(build: Build) -> None:
    documents = build.documents(TRAINING, VALIDATION)
    languages = sorted({group.language for group in build.read("groups")})
    wanted = {encoder_name(code): recipes.shipped(documents, code) for code in languages}
    if "pt" in languages and (six_labels := recipes.six_labels(documents)).documents:
        wanted[SIX_LABEL_ENCODER] = six_labels
    curves = []
    for name, recipe in wanted.items():
        arrays, curve = recipe.trained(SHIPPED, build.progress)
        sources = {document.source for document in recipe.documents}
        build.write(name, arrays, sources=sources, words=int(recipe.words))
        curves.append(
            curve.assign(
                model=name, language="pt" if name == SIX_LABEL_ENCODER else name.rpartition("_")[2]
            )
        )
    build.write("encoder_curves", pd.concat(curves))


STAGE = Stage(
    "encoders",
    run,
    needs=("groups", "texts", "splits"),
    parameters={**asdict(SHIPPED), "diets": recipes.DIETS, "six_labels": recipes.SIX_LABEL_WORDS},
    is_slow=True,
)
