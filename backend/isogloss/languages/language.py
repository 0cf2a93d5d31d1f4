"""What Isogloss knows about a language."""

from dataclasses import dataclass

from isogloss.corpus.groups import Group


@dataclass(frozen=True)
class Language:
    name: str
    groups: tuple[Group, ...]
    example_texts: dict[str, str]
    example_rivals: tuple[str, ...]


def countries(language: str, labels: dict[str, str], *, is_variety: bool = True) -> list[Group]:
    return [
        Group(f"{language}-{code}", label, language, outline=code, is_variety=is_variety)
        for code, label in labels.items()
    ]
