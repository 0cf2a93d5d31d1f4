"""The texts that spaces are trained on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from isogloss.corpus.documents import RECENT_YEAR, Document, since
from isogloss.corpus.splits import author_draw
from isogloss.errors import UnsupportedError
from isogloss.lexicon.counting import MINIMUM_AUTHORS
from isogloss.vectors.training import word_lines

# With fewer, a space barely leaves the pooled one, or has too few words to compare.
MINIMUM_WORDS, MINIMUM_HALF_WORDS = 100_000, 100_000


def of_largest_language(documents: Sequence[Document]) -> list[Document]:
    words: Counter[str] = Counter()
    for document in documents:
        words[document.language] += len(document.text.split())
    if max(words.values(), default=0) < MINIMUM_WORDS:
        raise UnsupportedError(f"vectors need {MINIMUM_WORDS:,} words of one language")
    ((language, _),) = words.most_common(1)
    return [document for document in documents if document.language == language]


def lines_of(documents: Sequence[Document]) -> list[str]:
    return list(word_lines(document.text for document in documents))


def size_of(lines: Sequence[str]) -> int:
    return sum(line.count(" ") + 1 for line in lines)


def by_group(documents: Sequence[Document]) -> Iterator[tuple[str, list[Document]]]:
    for group in sorted({document.group for document in documents if document.group}):
        yield group, [document for document in documents if document.group == group]


def equal_halves(documents: Sequence[Document]) -> Iterator[tuple[str, dict[str, list[list[str]]]]]:
    """For each genre, every large group's lines in two halves by author, all of one size."""
    for genre in sorted({document.genre for document in documents}):
        halves = {}
        own = since([document for document in documents if document.genre == genre], RECENT_YEAR)
        for group, texts in by_group(own):
            ordered = sorted(texts, key=lambda document: author_draw(document.author, "halves"))
            sizes = list(accumulate(len(document.text) for document in ordered))
            middle = next(
                d for d, size in zip(ordered, sizes, strict=True) if 2 * size >= sizes[-1]
            )
            cut = [document.author for document in ordered].index(middle.author)
            pair = [lines_of(ordered[:cut]), lines_of(ordered[cut:])]
            has_authors = len({document.author for document in texts}) >= 2 * MINIMUM_AUTHORS
            if has_authors and min(map(size_of, pair)) >= MINIMUM_HALF_WORDS:
                halves[group] = pair
        # One small group would shrink every other sample to its own size.
        sizes = sorted(min(map(size_of, pair)) for pair in halves.values())
        if len(sizes) >= 2:
            size = min(own for own in sizes if 2 * own >= sizes[(len(sizes) - 1) // 2])
            kept = {g: pair for g, pair in halves.items() if min(map(size_of, pair)) >= size}
            yield genre, {g: [_cut(half, size) for half in pair] for g, pair in kept.items()}


def _cut(lines: list[str], words: int) -> list[str]:
    totals = accumulate(line.count(" ") + 1 for line in lines)
    return [line for line, total in zip(lines, totals, strict=True) if total <= words]
