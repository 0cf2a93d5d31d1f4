"""Vectors from a multilingual encoder's table of subwords, which has met far more text."""

from dataclasses import replace

import numpy as np

from isogloss.encoders.backbone import Backbone
from isogloss.encoders.settings import SHIPPED
from isogloss.vectors.alignment import normalised, reduced
from isogloss.vectors.space import Space, unit

_DIMENSIONS = 200


def with_subword_vectors(space: Space, weight: float) -> Space:
    """Each word's vector, beside the mean of its subwords'."""
    backbone = Backbone(replace(SHIPPED, layers=1, rank=None))
    table = backbone.network.get_input_embeddings().weight.detach().cpu().numpy()
    means = np.array(
        [table[own.ids[1:-1] or own.ids].mean(axis=0) for own in backbone.subwords(space.words)]
    )
    added = unit(reduced(normalised(means - table.mean(axis=0)), _DIMENSIONS))
    length = np.linalg.norm(space.matrix, axis=1).mean()
    return Space(space.words, np.hstack([space.matrix, weight * length * added]).astype(np.float32))
