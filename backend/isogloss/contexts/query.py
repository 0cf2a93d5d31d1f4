"""Queries: a slot for each token, with wildcards and alternatives."""

import re
import unicodedata
from dataclasses import dataclass

from isogloss import limits
from isogloss.errors import InputError
from isogloss.text.spelling import strip_accents

HELP = (
    "A word or phrase. `*` is any letters, or alone any word, and `_` is one letter. "
    "`vos|tú` is either, and `*ito|!bonito` the first but not the second. Case is ignored, and a "
    "digit matches any digit."
)
_SLOT = re.compile(r"(?:[\w*]|\|!?)+|[^\s\ufe0f]")


@dataclass(frozen=True)
class Slot:
    """Lower-case forms, which may hold wildcards."""

    wanted: tuple[str, ...]
    unwanted: tuple[str, ...] = ()


def parse(query: str, *, ignore_accents: bool = False) -> tuple[Slot, ...]:
    """
    >>> parse("¿*ito|!bonito")
    (Slot(wanted=('¿',), unwanted=()), Slot(wanted=('*ito',), unwanted=('bonito',)))
    """
    if len(query) > limits.QUERY_CHARACTERS:
        raise InputError(f"The query has over {limits.QUERY_CHARACTERS} characters. Shorten it.")
    text = re.sub(r"\s*\|\s*", "|", unicodedata.normalize("NFC", query).lower().strip(' "“”'))
    text = re.sub(r"\d", "0", strip_accents(text) if ignore_accents else text)
    slots = []
    for piece in _SLOT.findall(text):
        forms = [re.sub(r"\*+", "*", form) for form in piece.split("|") if form]
        unwanted = tuple(form[1:] for form in forms if form[0] == "!" and len(forms) > 1)
        if not (wanted := tuple(form for form in forms if form[0] != "!" or len(forms) == 1)):
            raise InputError(f"“{piece}” allows no word. Put a word on each side of |.")
        slots.append(Slot(wanted, unwanted))
    if not slots:
        raise InputError("There is nothing to look for. Type a word or a phrase.")
    if len(slots) > limits.QUERY_TOKENS:
        raise InputError(
            f"The query has {len(slots)} tokens, over the limit of {limits.QUERY_TOKENS}. Cut it."
        )
    return tuple(slots)


def is_plain(form: str) -> bool:
    return "*" not in form and "_" not in form


def as_expression(forms: list[str]) -> str:
    """In RE2's syntax, whose time is linear whatever is typed. Wildcards match only in words."""
    shapes = (form.replace("*", r"[\pL\pM]*").replace("_", r"\pL") for form in forms)
    return f"^(?:{'|'.join(shapes)})$"
