"""Other people's figures, to be shown beside ours and never among them."""

import pandas as pd

from isogloss.vectors.space import POOLED
from isogloss.vectors.weat import TESTS

_UNSTATED = "TugaHue does not say which DSL-TL sentences it used, so it is not comparable."
_ROWS = [
    ("es", "hispablogs", "its own", "accuracy", 72.2, "Rangel, Rosso and Franco-Salvador 2016", ""),
    ("pt", "dsl-tl", "all", "macro-F1", 79.75, "PtVId", ""),
    ("pt", "frmt", "all", "macro-F1", 76.66, "PtVId", "Our copy of FRMT is an edited one."),
    ("pt", "dsl-tl", "all", "weighted F1", 80.44, "TugaHue, Noriega 2023", _UNSTATED),
    ("pt", "dsl-tl", "all", "accuracy", 79.41, "TugaHue, Noriega 2023", _UNSTATED),
]
_COALAS = (
    "Álvarez-Mellado and Lignos 2022",
    "That is their best; mBERT has 83.55, and their CRF 55.44.",
)
PUBLISHED = pd.DataFrame(
    [
        *(("source", *row) for row in _ROWS),
        ("borrowings", "es", "coalas", "tokens", "F1", 85.76, *_COALAS),
    ],
    columns=["task", "language", "texts", "choice", "measure", "published", "by", "caveat"],
).assign(split="test")

_BLI = {
    "CEREAL": "41 17 34 37, 39 18 35 40, 40 17 46 41, 39 18 37 44, 44 18 42 43",
    "CEREALex": "45 19 40 43, 42 20 41 44, 41 16 46 42, 44 20 42 47",
    "Twitter": "33 13 22 26, 33 16 29 33, 32 13 40 32, 31 16 28 38, 35 15 32 38",
}
_BLI_GROUPS = ("es-AR", "es-CL", "es-ES", "es-MX")
BLI_BY = "España-Bonet and Barrón-Cedeño 2024"
BLI = pd.DataFrame(
    [
        (vectors, space, dictionary, float(accuracy))
        for vectors, rows in _BLI.items()
        for space, row in zip((*_BLI_GROUPS, POOLED), rows.split(", "), strict=False)
        for dictionary, accuracy in zip(_BLI_GROUPS, row.split(), strict=True)
    ],
    columns=["vectors", "space", "dictionary", "accuracy"],
)
_ES, _MX = ([f"{code}{number}" for number in range(1, 10)] for code in ("ES", "MX"))
# The paper does not say which two of Spain's and of Mexico's lists its pooled set has.
WEAT_SPEAKERS = {
    "es-ES": _ES,
    "es-MX": [*_MX, "MX11", "MX12", "MX13"],
    POOLED: ["BO1", "CO1", "CO2", "EC1", "EC2", *_ES[:2], *_MX[:2]],
}
# Medians over lists, each in its own country's space. The pooled one has nine lists of five.
WEAT = pd.DataFrame(
    [
        ("CEREAL", "es-ES", 1.47, 1.39),
        ("CEREAL", "es-MX", 1.08, 1.27),
        ("CEREAL", POOLED, 1.19, 1.50),
        ("CEREALex", "es-ES", 1.50, 1.39),
        ("CEREALex", "es-MX", 1.10, 1.31),
        ("Twitter", "es-ES", 1.29, 1.01),
        ("Twitter", "es-MX", 0.93, 1.16),
        ("Twitter", POOLED, 1.09, 1.25),
    ],
    columns=["vectors", "space", *TESTS],
).melt(["vectors", "space"], var_name="test", value_name="effect")

EMOJI_BY = "Tellez et al. 2023"
EMOJI_RANK = "8.09 of 23"
# Accuracy by vectors and country, for the countries that we have too.
_EMOJI = {
    "es-AR": "48.85 44.50 43.03 48.21 42.79 41.50 42.54",
    "es-CL": "48.64 44.94 43.33 48.05 42.91 41.26 42.65",
    "es-CO": "48.79 44.28 43.49 48.12 43.06 41.46 42.97",
    "es-ES": "48.42 44.36 43.22 48.55 42.72 41.26 42.86",
    "es-MX": "48.69 44.51 43.40 48.16 43.35 41.96 43.38",
    "es-PE": "48.80 43.76 43.34 48.00 42.97 40.50 41.53",
    "es-VE": "48.78 44.23 43.49 48.13 42.83 40.85 42.81",
    POOLED: "47.77 44.01 42.47 48.05 42.33 41.93 42.61",
}
EMOJI = pd.DataFrame(
    [
        (space, group, float(accuracy))
        for space, row in _EMOJI.items()
        for group, accuracy in zip(list(_EMOJI)[:-1], row.split(), strict=True)
    ],
    columns=["space", "group_id", "score"],
)

# Heaps' α and Zipf's β as Tellez et al. (2023) give them. France's α looks to be a misprint.
LAWS = pd.DataFrame(
    {
        **{"AR": (0.7563, 1.8594), "BO": (0.7509, 1.8913), "BR": (0.7681, 1.9389)},
        **{"CA": (0.7652, 1.9331), "CL": (0.7555, 1.8874), "CO": (0.7562, 1.8993)},
        **{"CR": (0.7447, 1.8595), "CU": (0.7640, 1.8677), "DO": (0.7544, 1.8832)},
        **{"EC": (0.7538, 1.8968), "ES": (0.7648, 1.9036), "FR": (0.9372, 1.9324)},
        **{"GB": (0.7687, 1.9129), "GT": (0.7498, 1.9175), "HN": (0.7486, 1.8941)},
        **{"MX": (0.7557, 1.8895), "NI": (0.7445, 1.8535), "PA": (0.7559, 1.8952)},
        **{"PE": (0.7583, 1.8966), "PR": (0.7498, 1.8433), "PY": (0.7511, 1.8815)},
        **{"SV": (0.7494, 1.9066), "US": (0.7666, 1.8929), "UY": (0.7516, 1.8346)},
        **{"VE": (0.7614, 1.8959)},
    },
    index=["published_alpha", "published_beta"],
).T.add_prefix("es-", axis=0)
