"""Blanking what is not language. Every change keeps the text's length, and so its offsets."""

import html
import re

SOFT_HYPHEN = "\u00ad"

# Each pattern starts with a literal, which is far quicker to scan for.
_BLOCKS = re.compile(
    r"<(?:(script|style)\b(?:[^<]++|<(?!/?\1))*+</\1>|!--(?:(?!<!--|-->).)*+-->)",
    re.DOTALL | re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_WITHIN_A_LINE = [
    # A tag of HTML or of a transcript.
    re.compile(r"</?[^\W\d][\w\u0300-\u036f]*(?: [^<>=\n]{0,200}=[^<>\n]{0,1000}| ?/?)>"),
    re.compile(r"https?://\S*"),
    re.compile(r"www\.(?<!\wwww\.)\S+"),
    # A handle or a mail domain, but not the middle of "amig@s".
    re.compile(r"@(?:(?<!\w@)\w+|[\w-]{1,63}\.\w[\w.]*)"),
]


def blanked(text: str) -> str:
    """
    >>> blanked("<b>ma&ntilde;ana</b> @ana").replace(SOFT_HYPHEN, "-")
    '   mañ-------ana         '
    """
    return _blank_lines(_BLOCKS.sub(_spaces, text))


def blanked_and_joined(texts: list[str]) -> str:
    """The texts blanked, a line break between each two. Most of the work is done on all at once."""
    joined = "\n".join(texts)
    if _BLOCKS.search(joined):
        joined = "\n".join(_BLOCKS.sub(_spaces, text) for text in texts)
    return _blank_lines(joined)


def _blank_lines(text: str) -> str:
    for pattern in _WITHIN_A_LINE:
        text = pattern.sub(_spaces, text)
    # Soft hyphens are ignored inside a word, so they can pad an entity's letter to its length.
    return _ENTITY.sub(lambda m: html.unescape(m[0]).ljust(len(m[0]), SOFT_HYPHEN), text)


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
