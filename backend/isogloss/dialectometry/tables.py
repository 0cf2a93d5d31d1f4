"""The tables that pages show of any source of distances."""

from collections import defaultdict
from collections.abc import Iterable

import pandas as pd

from isogloss.dialectometry import areas, layouts
from isogloss.dialectometry.measures import Measure
from isogloss.languages import LANGUAGES

AREA_WORDS = 15


def distance_tables(measures: Iterable[Measure]) -> dict[str, pd.DataFrame]:
    tables = defaultdict(list)
    for measure in measures:
        found = measure.comparison
        distances = found.distances.rename_axis(index="group_id", columns="other_id")
        nodes = areas.tree(distances, found.resampled)
        fields = ("name", "since", "unit", "method", "collection")
        about = {field: getattr(measure, field) for field in fields}
        own = {
            "distance_sources": pd.DataFrame([about | {"sources": " ".join(measure.sources)}]),
            "distances": distances.stack().reset_index(name="distance"),
            "layouts": layouts.layout(distances).join(found.noise.rename("noise"), "group_id"),
            "trees": nodes,
            "area_words": _area_words(measure, nodes),
            "parting_words": measure.parting,
        }
        for name, table in own.items():
            if table is not None:
                tables[name].append(table.assign(recipe=measure.recipe))
    return {name: pd.concat(parts).infer_objects() for name, parts in tables.items()}


def _area_words(measure: Measure, nodes: pd.DataFrame) -> pd.DataFrame:
    """For every node but the root, and every zone."""
    groups = set(nodes["members"].iloc[-1])
    zones = [set(zone) & groups for own in LANGUAGES.values() for zone in own.zones.values()]
    tables = []
    for members in sorted({tuple(sorted(own)) for own in [*nodes["members"], *zones]}):
        if 0 < len(members) < len(groups):
            best = measure.defining(list(members)).nlargest(AREA_WORDS).round(3)
            table = best[best > 0].rename_axis("word").reset_index(name="strength")
            tables.append(table.assign(members=[members] * len(table)))
    return pd.concat(tables)
