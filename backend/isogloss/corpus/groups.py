"""What tables, models and figures compare."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from isogloss.errors import InputError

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


def named_group(name: str, ids: Sequence[str], having: str) -> str:
    """By its id, or by its country.

    >>> named_group("México", ["es-AR", "es-MX"], "vectors")
    'es-MX'
    """
    same = [own for own in ids if own.lower() == name.strip().lower().replace("_", "-")]
    if not same and not re.fullmatch(r"\w\w[-_]\w\w", name.strip()):
        from isogloss.languages.countries import country_code

        same = [own for own in ids if own.endswith(f"-{country_code(name)}")]
    if len(same) != 1:
        raise InputError(f"There are no {having} for {name!r}. Choose from {', '.join(ids)}.")
    return same[0]


def of_language(
    table: "pd.DataFrame | None", groups: Sequence[Group], language: str
) -> "pd.DataFrame | None":
    """The rows whose group_id is of one language, or None if there are none."""
    if table is None:
        return None
    rows = table[table["group_id"].isin([g.id for g in groups if g.language == language])]
    return rows if len(rows) else None
