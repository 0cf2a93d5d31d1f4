"""Queries about distances between groups. Results are shared: do not change them."""

from collections.abc import Iterable
from functools import lru_cache

import pandas as pd

from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas


@lru_cache(maxsize=4)
def sources(atlas: Atlas) -> pd.DataFrame:
    """A row for each recipe, which is a source's name and, for a dated one, its first decade."""
    return atlas.query(atlas.all_of("distance_sources")).set_index("recipe", drop=False)


def samples(atlas: Atlas, recipe: str) -> pd.DataFrame:
    """Those of the word counts behind a recipe. It has none if it was not computed from them."""
    source = sources(atlas).loc[recipe]
    own = catalogue.collection_samples(atlas, source["collection"])
    is_same = set(" ".join(own["sources"]).split()) == set(source["sources"].split())
    own = own[own["group_id"].isin(matrix(atlas, recipe).index)]
    return own if is_same and pd.isna(source["since"]) else own[:0]


@lru_cache(maxsize=32)
def layout(atlas: Atlas, recipe: str) -> pd.DataFrame:
    sql = f"""
        SELECT own.*, label, language, outline
        FROM ({atlas.all_of("layouts")}) AS own JOIN groups ON id = group_id
        WHERE recipe = ? ORDER BY label
    """
    table = atlas.query(sql, [recipe])
    starred = samples(atlas, recipe).set_index("group_id")["label"]
    return table.assign(
        label=list(map(starred.get, table["group_id"], table["label"], strict=True))
    )


@lru_cache(maxsize=32)
def matrix(atlas: Atlas, recipe: str) -> pd.DataFrame:
    pairs = atlas.query(f"FROM ({atlas.all_of('distances')}) WHERE recipe = ?", [recipe])
    return pairs.pivot(index="group_id", columns="other_id", values="distance")


@lru_cache(maxsize=32)
def tree(atlas: Atlas, recipe: str) -> pd.DataFrame:
    nodes = atlas.query(f"FROM ({atlas.all_of('trees')}) WHERE recipe = ? ORDER BY node", [recipe])
    return nodes.assign(members=nodes["members"].map(tuple))


@lru_cache(maxsize=32)
def _area_words(atlas: Atlas, recipe: str) -> dict[tuple[str, ...], list[str]]:
    sql = f"""
        SELECT members, list(word ORDER BY strength DESC, word) AS words
        FROM ({atlas.all_of("area_words")}) WHERE recipe = ? GROUP BY members
    """
    return {tuple(row.members): list(row.words) for row in atlas.query(sql, [recipe]).itertuples()}


def area_words(atlas: Atlas, recipe: str, members: Iterable[str]) -> list[str]:
    """For a node of the recipe's tree, or a zone."""
    return _area_words(atlas, recipe).get(tuple(sorted(members)), [])


def parting_words(atlas: Atlas, recipe: str, first: str, second: str) -> pd.DataFrame:
    if not atlas.has("parting_words"):
        return pd.DataFrame(columns=["group_id", "word", "share"])
    sql = """
        SELECT group_id, word, share FROM parting_words
        WHERE recipe = $1 AND group_id IN ($2, $3) AND other_id IN ($2, $3) ORDER BY share DESC
    """
    return atlas.query(sql, [recipe, first, second])
