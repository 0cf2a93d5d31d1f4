"""The gaps that language models learn from, are chosen on and are tested on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

import numpy as np

from isogloss.corpus.documents import TEST, TRAINING, VALIDATION, Document
from isogloss.errors import UnsupportedError
from isogloss.filling.gaps import MASKED_SHARE, Gapped, gapped
from isogloss.filling.lexicon import distinctive, lexicon_of, token_table
from isogloss.filling.lines import lines_by_split

ALL, DISTINCTIVE = "all", "distinctive"
# Of each group.
LINES = {
    TRAINING: {ALL: 8_000},
    VALIDATION: {ALL: 500, DISTINCTIVE: 150},
    TEST: {ALL: 1_500, DISTINCTIVE: 400},
}
FEWEST_LINES = 200
_COMMON_WORDS, _COMMON_CHANCE, _OTHER_CHANCE = 100, 0.08, 0.3


def modelled(documents: Sequence[Document]) -> list[Document]:
    """Of one language and genre, so that groups differ in nothing else: that with most groups."""
    kinds = Counter(
        (language, genre)
        for language, genre, _ in sorted(
            {(d.language, d.genre, d.group) for d in documents if d.group}
        )
    )
    kind = max(kinds, key=kinds.__getitem__, default=None)
    return [d for d in documents if d.group and (d.language, d.genre) == kind]


class Samples:
    def __init__(self, documents: Sequence[Document]) -> None:
        lines = lines_by_split(documents)
        sizes = {split: Counter(line.group for line in own) for split, own in lines.items()}
        self.groups = sorted(
            group
            for group, size in sizes[TRAINING].items()
            if size >= FEWEST_LINES and sizes[VALIDATION][group] and sizes[TEST][group]
        )
        if len(self.groups) < 2:
            raise UnsupportedError(
                f"needs two groups with {FEWEST_LINES} lines to train on, and authors to test on"
            )
        self.lines = {
            split: [line for line in own if line.group in self.groups]
            for split, own in lines.items()
        }
        self.tokens = token_table(self.lines[TRAINING])
        self.lexicon = lexicon_of(self.tokens)

    @cached_property
    def training_chances(self) -> np.ndarray:
        """The commonest words are half of any text, and are soon learnt."""
        return np.where(np.arange(len(self.lexicon)) < _COMMON_WORDS, _COMMON_CHANCE, _OTHER_CHANCE)

    @cached_property
    def _chances(self) -> dict[str, np.ndarray]:
        return {
            ALL: np.full(len(self.lexicon), MASKED_SHARE),
            DISTINCTIVE: distinctive(self.tokens, self.lexicon).astype(float),
        }

    def gaps(self, split: str, words: str = ALL) -> list[Gapped]:
        chances = self.training_chances if split == TRAINING else self._chances[words]
        found: list[Gapped] = []
        for group in self.groups:
            own = (line for line in self.lines[split] if line.group == group)
            found += islice(gapped(own, self.lexicon, chances), LINES[split][words])
        return found

    def held_out(self) -> Iterator[tuple[str, str, list[Gapped]]]:
        """Each split and kind of word that has gaps, with its lines in the order of the groups."""
        for split in (VALIDATION, TEST):
            for words in LINES[split]:
                if lines := self.gaps(split, words):
                    yield split, words, lines
