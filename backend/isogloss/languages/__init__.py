"""Facts about each language, apart from the algorithms that use them."""

import re
from functools import cache

from isogloss.corpus.groups import Group
from isogloss.languages import portuguese, spanish

LANGUAGES = {"es": spanish.LANGUAGE, "pt": portuguese.LANGUAGE}


def all_groups() -> tuple[Group, ...]:
    return tuple(group for language in LANGUAGES.values() for group in language.groups)


def modernised(text: str, language: str) -> str:
    """The text in today's spelling.

    >>> modernised("A idéia do director, em Março, é de facto óptima.", "pt")
    'A ideia do diretor, em março, é de facto ótima.'
    """
    for pattern, replacement in LANGUAGES[language].reforms if language in LANGUAGES else ():
        text = re.sub(pattern, replacement, text)
    return text


@cache
def language_name(code: str) -> str:
    if code in LANGUAGES:
        return LANGUAGES[code].name
    # Imported here because its tables are needed only to decline a text.
    import babel

    return babel.Locale("en").languages.get(code, code)
