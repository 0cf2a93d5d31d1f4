"""Groups as users name them."""

import re
from collections.abc import Sequence

from isogloss.errors import InputError


def named_group(name: str, ids: Sequence[str], having: str) -> str:
    """By its id, or by its country.

    >>> named_group("México", ["es-AR", "es-MX"], "vectors")
    'es-MX'
    """
    if not isinstance(name, str):
        raise InputError(f"Name one variety, such as {ids[0]!r}, in place of {name!r:.40}.")
    plain = name.strip().lower().replace("_", "-")
    same = [own for own in ids if own.lower().replace("_", "-") == plain]
    if not same and not re.fullmatch(r"\w\w[-_]\w\w", name.strip()):
        from isogloss.languages.countries import country_code

        same = [own for own in ids if own.endswith(f"-{country_code(name)}")]
    if len(same) != 1:
        raise InputError(f"There are no {having} for {name!r}. Choose from {', '.join(ids)}.")
    return same[0]
