"""From bytes to text."""

import math
import re
from typing import IO

from isogloss.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# Mac Roman's á and é, as Windows-1252 reads them.
_MAC_ACCENT = re.compile(r"[a-z][‡Ž]")
_UTF_8_ACCENT, _CHANCE_ACCENTS = re.compile(rb"\xc3[\xa0-\xbf]"), 2


def decode(content: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Of those that fit, the strictest is right. The library's own ranking, by how messy a text
    # looks, takes some UTF-8 tweets for Windows-1252 and refuses "Sí." altogether.
    fitting = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if best is None or "\0" in (text := str(best)):
        raise InputError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    if best.encoding == "cp1252" and len(_UTF_8_ACCENT.findall(content)) > _CHANCE_ACCENTS:
        raise InputError(f"{name} is UTF-8 with a damaged or cut-off character. Save it again.")
    if best.encoding == "cp1252" and _MAC_ACCENT.search(text):
        raise InputError(f"{name} seems to be in an old Mac encoding. Save it as UTF-8.")
    return text


def within_limit(content: bytes, most: int, what: str) -> bytes:
    if len(content) > most:
        raise InputError(
            f"{what} is over the limit of {most // 10**6:,} MB, which keeps memory in bounds. "
            "Split it."
        )
    return content


def whole(stream: IO[bytes], most: int, what: str) -> bytes:
    return within_limit(stream.read(most + 1), most, what)
