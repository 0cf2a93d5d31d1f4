"""Cutting a document into the parts that an encoder reads."""

import math
import re

import numpy as np

from isogloss.encoders.settings import Settings
from isogloss.text.markup import readable

# A line or sentence, or as much of a transcript without either as a long sentence would be.
_SEGMENT = re.compile(r".{0,200}?(?:[.!?…]\s+|\n\s*|\Z)|.{0,120}\s+|.{200}", re.DOTALL)
# No subword is longer, so the rest of a part need not be tokenised only to be cut off.
_SUBWORD_CHARACTERS = 16


def part_spans(text: str, settings: Settings) -> list[tuple[int, int]]:
    """A part closes at the end of the segment that reaches the next multiple of length / parts.

    >>> part_spans("Uno. Dos dos. Tres. Cuatro.", Settings(parts=2, part_characters=1))
    [(0, 14), (14, 27)]
    """
    count = min(settings.parts, math.ceil(len(text) / settings.part_characters))
    if count <= 1:
        ends = [len(text)]
    else:
        ends = sorted({match.end() for match in _SEGMENT.finditer(text)})
        if len(ends) > count:
            reached = np.searchsorted(ends, len(text) // count * np.arange(1, count))
            ends = sorted({*(ends[index] for index in reached), len(text)})
    longest = settings.part_tokens * _SUBWORD_CHARACTERS
    return [(s, min(e, s + longest)) for s, e in zip([0, *ends], ends, strict=False)]


def parts(text: str, settings: Settings) -> list[str]:
    text = readable(text)
    return [text[start:end] for start, end in part_spans(text, settings)]
