"""Cutting a stream of texts into batches that the tokeniser's arrays fit the cache for."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from isogloss.errors import InputError

BATCH_CHARACTERS = 400_000
# A text also costs its result, which bounds a batch of very short ones.
_CHARACTERS_PER_ITEM = 20

Item = TypeVar("Item")


def until_fault(items: Iterable[Item], faults: list[Exception]) -> Iterator[Item]:
    """Ends at bad input, so that the batch before it is not lost. The caller raises the fault."""
    try:
        yield from items
    except InputError as error:
        faults.append(error)


def batches(items: Iterable[Item], size_of: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += size_of(item) + _CHARACTERS_PER_ITEM
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
