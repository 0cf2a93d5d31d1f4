"""Cutting a stream of texts into batches that the tokeniser's arrays fit the cache for."""

from collections.abc import Callable, Iterable, Iterator

from isogloss.errors import InputError

BATCH_CHARACTERS = 400_000
# A text also costs its result, which bounds a batch of very short ones.
_CHARACTERS_PER_ITEM = 20


def batches[Item](items: Iterable[Item], size_of: Callable[[Item], int]) -> Iterator[list[Item]]:
    """If reading meets bad input, the items before it come first, so that they are not lost."""
    batch: list[Item] = []
    size = 0
    try:
        for item in items:
            batch.append(item)
            size += size_of(item) + _CHARACTERS_PER_ITEM
            if size >= BATCH_CHARACTERS:
                yield batch
                batch, size = [], 0
    except InputError:
        yield from filter(None, [batch])
        raise
    yield from filter(None, [batch])
