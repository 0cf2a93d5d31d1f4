import numpy as np
import plotly.graph_objects as go
import pytest

from isogloss import classify, word_rates
from isogloss.atlas import catalogue, distances
from isogloss.dialectometry import areas
from isogloss.figures import charts, clouds, concepts, maps, shaded, trees, verdicts, words
from isogloss.figures import distances as distance_figures
from isogloss.figures.style import COLOUR, GREY, axis
from isogloss.geography.outlines import outline
from isogloss.identify.reading import probability_table
from isogloss.languages import all_groups


@pytest.mark.parametrize("palette", [COLOUR, GREY])
def test_every_figure_is_valid_plotly_that_needs_no_network(atlas, palette):
    layout, matrix = (
        distances.layout(atlas, "tweets, all words"),
        distances.matrix(atlas, "tweets, all words"),
    )
    rates = word_rates("chamba, laburo", source="film")
    probabilities = probability_table(classify("che vos"), catalogue.groups(atlas))
    nodes, axes = distances.tree(atlas, "tweets, all words"), {"x_axis": axis(), "y_axis": axis()}
    points = layout.assign(
        **dict.fromkeys(["x", "y", "value", "low", "high"], 1.0),
        **dict.fromkeys(["series", "category", "note", "click"], "a"),
    )
    for figure in (
        distance_figures.colour_map(layout, palette),
        distance_figures.distance_map(layout, matrix, "es-GQ", palette, unit="Distance"),
        distance_figures.heatmap(layout, matrix, palette, unit="Distance"),
        distance_figures.plane(layout, ["#000000"] * len(layout), method="UMAP"),
        verdicts.probability_figure(probabilities, palette),
        verdicts.probability_figure(probabilities.assign(outline=None), palette),
        words.leader_map(rates, palette),
        words.rate_map(rates[rates["word"] == "chamba"], palette),
        words.interval_plot(rates, palette),
        trees.dendrogram(nodes, layout, areas.cut(nodes, 10), palette, unit="Distance"),
        shaded.value_map(points, [1, 2], palette, title="Value"),
        shaded.category_map(points, ["a"], palette, title="Kind"),
        clouds.scatter(points, palette, **axes, order=["a"], labelled=5),
        clouds.boxes(points, palette, x_title="Value", mark=1),
        charts.dots(points, palette, x_title="Value", line_at=0),
        charts.lines(points, palette, **axes, diagonal=(0, 1)),
        charts.grid(matrix, matrix.astype(str), palette),
        concepts.forms_grid(matrix > 0.1, matrix, matrix.map(lambda _: "zero"), palette),
    ):
        validated = go.Figure(figure.to_dict())
        assert {trace.type for trace in validated.data} <= {"scatter", "bar", "heatmap", "box"}


def test_classes_are_closed_below():
    shades, legend = maps.class_shades([0.5, 1, 4.9, 5], [1, 5], COLOUR.sequence, "%")
    assert [shade.label for shade in shades] == ["under 1%", "1–5%", "1–5%", "5% or more"]
    assert len({shade.colour for shade in legend}) == 3


def test_the_three_absences_look_different():
    assert len({(shade.colour, shade.hatch) for shade in maps.ABSENCES.values()}) == 3


def test_labels_stay_text():
    assert maps.hover("<a href='x'>") == "<b>&lt;a href='x'&gt;</b>"


def test_no_two_badges_overlap():
    badges = np.array([outline(code).badge for code in {group.outline for group in all_groups()}])
    gaps = np.linalg.norm(badges[:, None] - badges, axis=2)
    assert np.sort(gaps, axis=1)[:, 1].min() > 4.5


@pytest.mark.parametrize(("recipe", "is_noisy"), [("meanings in blogs", True), ("survey", False)])
def test_distances_that_are_mostly_noise_are_mapped_above_it(atlas, recipe, is_noisy):
    layout, matrix = distances.layout(atlas, recipe), distances.matrix(atlas, recipe)
    figure = distance_figures.distance_map(layout, matrix, "es-MX", COLOUR, unit="Distance")
    assert ("less the noise floor" in figure.layout.legend.title.text) == is_noisy
