"""Positions, colours and an order for groups, from their distances."""

import warnings

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy

from isogloss.dialectometry.areas import linkage

UMAP_SETTINGS = {"n_neighbors": 4, "n_epochs": 300, "negative_sample_rate": 5, "min_dist": 0.2}
# UMAP's spectral start fails on a handful of points.
UMAP_MINIMUM_GROUPS = 8


def cluster_order(distances: pd.DataFrame) -> np.ndarray:
    """Each group's place among the leaves of an average-linkage tree."""
    return np.argsort(hierarchy.leaves_list(linkage(distances.to_numpy())))


def classical_mds(distances: pd.DataFrame, dimensions: int) -> np.ndarray:
    """Our distances are squares of Euclidean ones, so they are centred as they stand."""
    centring = np.eye(len(distances)) - 1 / len(distances)
    values, vectors = np.linalg.eigh(-centring @ distances.to_numpy() @ centring)
    points = (vectors * np.sqrt(values.clip(0)))[:, ::-1][:, :dimensions]
    return np.pad(points, ((0, 0), (0, dimensions - points.shape[1])))


def umap_points(distances: pd.DataFrame, dimensions: int) -> np.ndarray:
    if len(distances) < UMAP_MINIMUM_GROUPS:
        return classical_mds(distances, dimensions)
    with warnings.catch_warnings():
        # It warns that a seed forgoes threads and that precomputed distances have no inverse.
        warnings.simplefilter("ignore")
        import umap

        model = umap.UMAP(n_components=dimensions, metric="precomputed", random_state=0)
        # UMAP means to change its default method, which would move and recolour every country.
        model.set_params(compatibility_layout=True, **UMAP_SETTINGS)
        return model.fit_transform(distances.to_numpy())


def layout(distances: pd.DataFrame) -> pd.DataFrame:
    """Columns: group_id, position, x and y (UMAP), mds_x and mds_y, and red, green and blue."""
    cube = umap_points(distances, 3)
    colours = ((cube - cube.min(axis=0)) / np.maximum(np.ptp(cube, axis=0), 1e-12)).clip(0.05, 0.95)
    values = np.hstack([umap_points(distances, 2), classical_mds(distances, 2), colours])
    table = pd.DataFrame(values, columns=["x", "y", "mds_x", "mds_y", "red", "green", "blue"])
    return table.round(5).assign(group_id=distances.index, position=cluster_order(distances))
