"""A move that nearly fired, and why it did not."""

from enum import IntEnum
from typing import NamedTuple

from core.moves.inputs import Input
from core.review.reasons import Fix


class Cause(IntEnum):
    """From the most telling to the least."""

    TIMING = 0
    """A gap, the total time, a charge or a chord's spread was outside its limit."""
    RESET = 1
    WINDOW = 2
    """It matched at a time when it was not allowed."""
    OUTRANKED = 3
    USED_UP = 4
    MISSING_STEP = 5
    CONTAINED = 6
    """It is part of the move that fired, as a jab is of a fireball."""


class NearMiss(NamedTuple):
    move: str
    cause: Cause
    why: str
    """A clause, without capital or full stop."""
    fix: Fix | None = None
    inputs: tuple[Input, ...] = ()
    """One for each of the move's steps, if all were entered."""

    @property
    def reason(self) -> str:
        return f"Not {self.move}: {self.why}."

    @property
    def needed_ms(self) -> int | None:
        """The first window that the fix sets."""
        changes = self.fix.changes if self.fix else ()
        return next((int(value) for path, value in changes if path[-1].endswith("_ms")), None)
