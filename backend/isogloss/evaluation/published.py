"""Other people's figures, to be shown beside ours and never among them."""

import pandas as pd

_UNSTATED = "TugaHue does not say which DSL-TL sentences it used, so it is not comparable."
_ROWS = [
    ("es", "hispablogs", "its own", "accuracy", 72.2, "Rangel, Rosso and Franco-Salvador 2016", ""),
    ("pt", "dsl-tl", "all", "macro-F1", 79.75, "PtVId", ""),
    ("pt", "frmt", "all", "macro-F1", 76.66, "PtVId", "Our copy of FRMT is an edited one."),
    ("pt", "dsl-tl", "all", "weighted F1", 80.44, "TugaHue, Noriega 2023", _UNSTATED),
    ("pt", "dsl-tl", "all", "accuracy", 79.41, "TugaHue, Noriega 2023", _UNSTATED),
]
PUBLISHED = pd.DataFrame(
    _ROWS, columns=["language", "texts", "choice", "measure", "published", "by", "caveat"]
).assign(task="source", split="test")
