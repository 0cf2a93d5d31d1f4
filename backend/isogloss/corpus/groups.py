"""What tables, models and figures compare."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Group:
    """A country's variety, a city, a decade.

    `outline` is a country code. A group that is not a variety is mapped but never predicted.
    """

    id: str
    label: str
    language: str
    outline: str | None = None
    is_variety: bool = True


def of_language(
    table: pd.DataFrame | None, groups: Sequence[Group], language: str
) -> pd.DataFrame | None:
    """The rows whose group_id is of one language, or None if there are none."""
    if table is None:
        return None
    rows = table[table["group_id"].isin([g.id for g in groups if g.language == language])]
    return rows if len(rows) else None
