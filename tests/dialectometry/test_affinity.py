from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from isogloss.atlas import distances
from isogloss.dialectometry import affinity, layouts
from isogloss.sources.default_corpus import default_corpus

PUBLISHED = pd.read_csv(Path(__file__).with_name("published_affinity.csv"), comment="#")


def assert_as_published(matrix):
    ours = [matrix.loc[pair.first, pair.second] for pair in PUBLISHED.itertuples()]
    assert len(ours) == 120
    assert ours == pytest.approx(PUBLISHED["distance"].tolist(), abs=1e-6, rel=0)


def test_the_shipped_distances_are_the_published_ones(atlas):
    assert_as_published(distances.matrix(atlas, "tweets, all words"))


def test_the_source_counts_give_the_published_distances(mirror):
    counts = default_corpus()["tweet_counts"].value
    assert_as_published(affinity.distance_matrix(affinity.unit_vectors(affinity.all_words(counts))))


def test_the_earlier_recipe_finds_mexicos_neighbours(atlas):
    nearest = distances.matrix(atlas, "tweets, without top 100")["es-MX"].nsmallest(6)
    assert nearest.index.tolist() == ["es-MX", "es-GT", "es-US", "es-CO", "es-HN", "es-NI"]


def test_a_distance_and_its_words_by_hand():
    values = pd.DataFrame({"word": list("xyxy"), "group_id": list("aabb"), "value": [3, 4, 4, 3]})
    vectors = affinity.unit_vectors(values)
    assert affinity.distance_matrix(vectors).loc["a", "b"] == pytest.approx(1 - 24 / 25)
    parting = affinity.parting_words(vectors, values["word"])
    assert parting.to_numpy().tolist() == [["a", "b", "y", 0.5], ["b", "a", "x", 0.5]]
    assert affinity.sampling_noise(values)["a"] == 7 / 25 / 2


def test_a_handful_of_groups_is_laid_out_without_umap():
    places = np.array([0, 10, 1])
    matrix = pd.DataFrame((places[:, None] - places) ** 2 / 2, list("abc"), list("abc"))
    layout = layouts.layout(matrix).set_index("group_id")
    assert (layout["x"] - layout.loc["a", "x"]).abs().tolist() == pytest.approx(
        [0, 10, 1], abs=1e-4
    )
    assert layout.loc["c", "position"] == 1
