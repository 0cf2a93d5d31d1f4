"""What Isogloss knows about a language."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from isogloss.corpus.groups import Group

Replacement = str | Callable[[re.Match[str]], str]


@dataclass(frozen=True)
class Language:
    name: str
    groups: tuple[Group, ...]
    example_texts: dict[str, str]
    example_rivals: tuple[str, ...]
    # Regular expressions and their replacements, from an older spelling to today's.
    reforms: tuple[tuple[str, Replacement], ...] = ()


def countries(language: str, labels: dict[str, str], *, is_variety: bool = True) -> list[Group]:
    return [
        Group(f"{language}-{code}", label, language, outline=code, is_variety=is_variety)
        for code, label in labels.items()
    ]
