"""`translate` on model-labelled words that VARILEX lacks, which its weights may be chosen on."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.sizes import Sizes
from benchmarks.table import IMPORT, Row
from isogloss import open_atlas
from isogloss.atlas.models import translator


def rows(_: Sizes) -> Iterator[Row]:
    words = pd.read_csv(Path(__file__).with_suffix(".txt"), sep=" ", index_col="english").stack()
    translate = translator(open_atlas()).translate
    for is_local in (False, True):
        hits = [
            translate(word, variety if is_local else None)[0]["text"] in answers.split("/")
            for (word, variety), answers in words.items()
        ]
        label = f"regional words, {'with' if is_local else 'without'} each country's frequencies"
        yield Row("translate", IMPORT, label, note=f"accuracy {100 * sum(hits) / len(hits):.1f}")
