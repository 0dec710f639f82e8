"""How long work reports its progress and learns that it is no longer wanted."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is called now and then with the share done, 0 to 1. It may raise `CancelledError`."""


class CancelledError(Exception):
    pass


def no_progress(share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """Progress for a piece of the work that takes the whole from one share to another."""
    return lambda share: progress(start + share * (end - start))
