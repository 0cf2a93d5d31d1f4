"""Leaving out what is not language. Blanking keeps the text's length, and so its offsets."""

import html
import re
import unicodedata

import numpy as np

SOFT_HYPHEN = "\u00ad"

# Each pattern starts with a literal, which is far quicker to scan for.
_BLOCKS = re.compile(
    r"<(?:(script|style)\b(?:[^<]++|<(?!/?\1))*+</\1>|!--(?:(?!<!--|-->).)*+-->)",
    re.DOTALL | re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_ESCAPES = 3
# Of HTML or of a transcript.
_TAG = re.compile(r"</?[^\W\d][\w\u0300-\u036f]*(?: [^<>=\n]{0,200}=[^<>\n]{0,1000}| ?/?)>")
_WITHIN_A_LINE = [
    _TAG,
    re.compile(r"https?://\S*"),
    re.compile(r"www\.(?<!\wwww\.)\S+"),
    # A handle or a mail domain, but not the middle of "amig@s".
    re.compile(r"@(?:(?<!\w@)\w+|[\w-]{1,63}\.\w[\w.]*)"),
]
_UNREAD = re.compile(rf"{SOFT_HYPHEN}+|(?<=\s)[^\S\n]+")
_SURROGATE = re.compile("[\ud800-\udfff]")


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


def untagged(text: str) -> str:
    """For a model that reads handles and addresses, and needs no offsets.

    >>> untagged("@ana s&iacute;<br>x <3")
    '@ana sí x <3'
    """
    if "<" in text:
        text = _TAG.sub(" ", _BLOCKS.sub(" ", text))
    if "&" in text:
        text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
    return text.replace(SOFT_HYPHEN, "")


def mended(text: str) -> str:
    """With a space for half of a cut-off emoji, which cannot be saved or shown."""
    return _SURROGATE.sub(" ", text)


def readable(text: str) -> str:
    """The text less its markup, addresses and spare spaces."""
    return _UNREAD.sub("", mended(blanked(text)))


def settled(text: str) -> str:
    """A readable, composed text that the tokeniser leaves as it is, so that its spans hold.

    Web pages may escape an entity more than once.
    """
    for _ in range(_ESCAPES):
        if not _ENTITY.search(text := readable(text)):
            break
    return unicodedata.normalize("NFC", _ENTITY.sub(" ", text))


def origins(text: str) -> np.ndarray:
    """Where each character of `readable(text)` is in the text as given."""
    kept = np.ones(len(text), bool)
    for match in _UNREAD.finditer(mended(blanked(text))):
        kept[match.start() : match.end()] = False
    return np.flatnonzero(kept)


def _blank_lines(text: str) -> str:
    for pattern in _WITHIN_A_LINE:
        text = pattern.sub(_spaces, text)
    # Soft hyphens are ignored inside a word, so they can pad an entity's letter to its length.
    return _ENTITY.sub(lambda m: html.unescape(m[0]).ljust(len(m[0]), SOFT_HYPHEN), text)


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
