"""How long jobs say how far they are. The library itself never prints."""

from collections.abc import Callable, Iterable

# Wraps the items of a loop, and takes a label for them.
Progress = Callable[[Iterable, str], Iterable]
# Takes the share that is done.
OnProgress = Callable[[float], object]


def silent(items: Iterable, _label: str) -> Iterable:
    return items


def ignored(*_: object) -> None:
    """For a callback that nobody is listening to."""
