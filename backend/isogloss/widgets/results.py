"""Choosing among rows of results, and crediting their texts."""

import pandas as pd

from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas
from isogloss.corpus.documents import TEST, VALIDATION
from isogloss.sources.catalogue import SOURCES, citation
from isogloss.widgets.choices import controls, group_choice, one_of
from isogloss.widgets.page import listing

_CHOICES = {"its own": "The test set's own", "all": "All"}


def test_set(name: str) -> str:
    source, _, rest = name.partition(" ")
    return f"{SOURCES[source].title} {rest}".strip() if source in SOURCES else name


def narrowed(rows: pd.DataFrame, *columns: str) -> pd.DataFrame:
    """Asks for one value of each column, in a row of controls."""
    with controls():
        for column in columns:
            found = rows[column].unique().tolist()
            if column == "texts":
                chosen = group_choice(
                    "Test set", {name: test_set(name) for name in found}, key="set"
                )
            elif column == "split":
                chosen = one_of("Split", [s for s in (TEST, VALIDATION) if s in found], key="split")
            elif column == "choice":
                options = [choice for choice in _CHOICES if choice in found]
                chosen = one_of(
                    "Varieties allowed", options, key="allowed", shown_as=_CHOICES.__getitem__
                )
            else:
                chosen = one_of(column.capitalize(), found, key=column)
            rows = rows[rows[column] == chosen]
    return rows


def credit(atlas: Atlas, rows: pd.DataFrame) -> str:
    sources = catalogue.language_sources(atlas, rows["language"].iloc[0])
    named = [
        name for name in {*sources, *SOURCES} if rows["texts"].str.contains(name, regex=False).any()
    ]
    cited = listing(list(map(citation, sorted(named) or sources)))
    return f"The {rows['split'].iloc[0]} split of {cited}."
