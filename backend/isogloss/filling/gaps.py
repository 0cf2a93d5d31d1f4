"""Texts with gaps in them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from isogloss.corpus.splits import author_draw
from isogloss.filling.lexicon import Lexicon
from isogloss.filling.lines import Line
from isogloss.text.tokens import token_spans

# BILMA's share of hidden words, and that of our tests.
MASKED_SHARE = 0.15
# Split in a gap's place. A mask itself would part the punctuation after it, as if by a space.
_STAND_IN = "que"
_SEED = 0


@dataclass(frozen=True, slots=True)
class Gapped:
    """The text around its gaps, and each gap's word, by its number in the lexicon."""

    pieces: tuple[str, ...]
    words: tuple[int, ...] = ()
    group: str = ""
    author: str = ""

    def size(self) -> int:
        return sum(map(len, self.pieces))


def gapped(lines: Iterable[Line], lexicon: Lexicon, chances: np.ndarray) -> Iterator[Gapped]:
    """Hides each word by its own chance, but never two in a row. Drops a line left whole."""
    for line in lines:
        random = np.random.default_rng([_SEED, int(author_draw(line.text, "gaps") * 2**32)])
        spans = token_spans(line.text)
        pieces, words, done, last = [], [], 0, -2
        for place, ((start, end), draw) in enumerate(
            zip(spans, random.random(len(spans)), strict=True)
        ):
            word = lexicon.index.get(line.text[start:end].lower())
            if word is not None and draw < chances[word] and place > last + 1:
                pieces.append(line.text[done:start])
                words.append(word)
                done, last = end, place
        if words:
            yield Gapped((*pieces, line.text[done:]), tuple(words), line.group, line.author)


def masked_ids(
    lines: Sequence[Gapped], subwords: Callable[[list[str]], list], mask: int
) -> tuple[list[list[int]], list[list[int]]]:
    """Each line's subwords, with one mask for each gap, and the places of its gaps."""
    rows, places = [], []
    for line, split in zip(
        lines, subwords([_STAND_IN.join(line.pieces) for line in lines]), strict=True
    ):
        ids, own, start = split.ids, [], 0
        for piece in line.pieces[:-1]:
            start += len(piece) + len(_STAND_IN)
            # A gap beyond what the model reads takes the last place.
            place = split.char_to_token(start - 1) or len(ids) - 1
            ids[place] = mask
            own.append(place)
        rows.append(ids)
        places.append(own)
    return rows, places
