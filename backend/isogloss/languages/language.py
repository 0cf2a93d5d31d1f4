"""What Isogloss knows about a language."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from isogloss.corpus.groups import Group

Replacement = str | Callable[[re.Match[str]], str]


@dataclass(frozen=True)
class Variable:
    """Rival ways to say one thing. Each variant has queries, as Contexts takes them.

    `tweet_words` are the variants' forms that mean nothing else once their accents are gone.
    """

    about: str
    variants: dict[str, tuple[str, ...]]
    tweet_words: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Language:
    name: str
    groups: tuple[Group, ...]
    example_texts: dict[str, str]
    example_gaps: dict[str, str]
    example_messages: dict[str, str]
    example_rivals: tuple[str, ...]
    stop_words: frozenset[str]
    # Matches once in each syllable of a lower-case word.
    syllable: re.Pattern[str]
    # With a full stop after them, they end no sentence.
    abbreviations: frozenset[str]
    variables: dict[str, Variable]
    zones: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Regular expressions and their replacements, from an older spelling to today's.
    reforms: tuple[tuple[str, Replacement], ...] = ()


def countries(language: str, labels: dict[str, str], *, is_variety: bool = True) -> list[Group]:
    return [
        Group(f"{language}-{code}", label, language, outline=code, is_variety=is_variety)
        for code, label in labels.items()
    ]
