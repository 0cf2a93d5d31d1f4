"""Countries by any of their usual names."""

import re
from functools import cache

import babel

from isogloss.text.spelling import plain_name

_LANGUAGES = ("en", "es", "pt")
_TAG = re.compile(r"(?:es|pt|spa|por) ([a-z]{2})")
_MORE_NAMES = {
    "US": ("usa", "eeuu", "ee uu", "eua", "united states of america"),
    "DO": ("rep dominicana", "dominicana"),
    "GB": ("uk",),
    "MX": ("mejico",),
}


def country_code(name: str) -> str | None:
    """
    >>> [country_code(name) for name in ("MX", "es_mx", "México", "mexico", "Espanha", "Lima")]
    ['MX', 'MX', 'MX', 'MX', 'ES', None]
    """
    plain = plain_name(name)
    return _codes().get(tag[1] if (tag := _TAG.fullmatch(plain)) else plain)


def country_name(code: str) -> str:
    return babel.Locale("en").territories[code]


@cache
def _codes() -> dict[str, str]:
    names = {
        plain_name(name): code
        for language in _LANGUAGES
        for code, name in babel.Locale(language).territories.items()
        if code.isalpha()
    }
    more = {name: code for code, own in _MORE_NAMES.items() for name in own}
    return names | {code.lower(): code for code in names.values()} | more
