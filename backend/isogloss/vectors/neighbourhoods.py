"""One word in several spaces."""

import warnings
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from isogloss.vectors.space import Space, best_columns, unit

NEIGHBOURS = 15
# A neighbour is a country's own if no other has it among so many.
_NEAR = 50
LAID_OUT_WORDS = 40_000
UMAP_SETTINGS = {"n_neighbors": 15, "min_dist": 0.3, "n_epochs": 120}
SHARED, OWN, UNKNOWN_ELSEWHERE = "shared", "own", "own; rare elsewhere"


def neighbour_table(spaces: Mapping[str, Space], word: str) -> pd.DataFrame:
    """Columns: space, word, cosine and kind, for the spaces that have the word."""
    near = {
        name: space.neighbours(space.spelt(word), _NEAR)
        for name, space in spaces.items()
        if space.spelt(word) in space
    }
    rows = []
    for name, own in near.items():
        others = near.keys() - {name}
        for neighbour, cosine in list(own.items())[:NEIGHBOURS]:
            kind = OWN if any(neighbour in spaces[other] for other in others) else UNKNOWN_ELSEWHERE
            is_shared = not others or any(neighbour in near[other] for other in others)
            rows.append((name, neighbour, round(cosine, 3), SHARED if is_shared else kind))
    return pd.DataFrame(rows, columns=["space", "word", "cosine", "kind"])


def counterparts(source: Space, target: Space, turn: np.ndarray, word: str) -> dict[str, float]:
    """The words that stand in `target` where the word stands in `source`, with their cosines.

    Half of the word's own vector in `target` is taken away, which leaves what `source` adds to it.
    """
    direction = source.of([source.spelt(word)])[0] @ turn
    if target.spelt(word) in target:
        direction -= target.of([target.spelt(word)])[0] / 2
    return target.nearest(unit(direction), 8)


def umap_layout(space: Space) -> pd.DataFrame:
    """Columns: word, x and y."""
    from isogloss.vectors.search import nearest

    head = space.head(LAID_OUT_WORDS)
    rows, cosines = nearest(head.directions, head.directions, int(UMAP_SETTINGS["n_neighbors"]))
    with warnings.catch_warnings():
        # It warns that a seed forgoes threads, and that given neighbours allow no new points.
        warnings.simplefilter("ignore")
        import umap

        model = umap.UMAP(precomputed_knn=(rows, (1 - cosines).clip(0)), init="pca", random_state=0)
        model.set_params(compatibility_layout=True, **UMAP_SETTINGS)
        points = model.fit_transform(head.directions)
    table = pd.DataFrame(points.round(2), columns=["x", "y"]).assign(word=head.words)
    return table.sort_values("word")


def local_plane(space: Space, words: Sequence[str]) -> pd.DataFrame:
    """Classical MDS of just these words. Columns: word, x and y."""
    known = [word for word in words if word in space]
    vectors = space.of(known)
    points = np.zeros((len(known), 2))
    if len(known) > 1:
        u, s, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
        points = (u * s)[:, :2]
    return pd.DataFrame(points, columns=["x", "y"]).assign(word=known)


def rounding_loss(space: Space, rounded: Space) -> dict[str, float]:
    """On 500 words: the share of their ten nearest that rounding keeps, and the mean change in
    those cosines."""
    sample = np.linspace(0, min(len(space), LAID_OUT_WORDS) - 1, 500).astype(int)
    exact, kept = (
        unit(own.matrix[sample]) @ unit(own.matrix[:LAID_OUT_WORDS]).T for own in (space, rounded)
    )
    before, after = (best_columns(own, 11)[:, 1:] for own in (exact, kept))
    return {
        "neighbours_kept": float((before[:, :, None] == after[:, None]).any(axis=2).mean()),
        "cosine_error": float(np.abs(np.take_along_axis(exact - kept, before, 1)).mean()),
    }
