"""What the player and the game did in one tick, in terms of actions and directions."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

NEUTRAL = 5


class Edge(NamedTuple):
    """An action going down or up."""

    t_us: int
    action: str
    down: bool
    press: int
    """Presses are numbered from 0 in time order. A release has its press's number."""


class Turn(NamedTuple):
    """The held direction changing, as a numpad digit seen on screen."""

    t_us: int
    numpad: int


class Facts(NamedTuple):
    ground: bool = True
    locked: bool = False
    facing: int = 1


class Moment(NamedTuple):
    tick: int
    facts: Facts = Facts()
    held: frozenset[str] = frozenset()
    """The actions that are down at the tick's end."""
    inputs: tuple[Turn | Edge, ...] = ()
    landed: bool = False
    footing: bool = False
    """A jump was pressed on the ground that this tick has already left; see `Mapper`."""

    def has_press(self, number: int) -> bool:
        return any(isinstance(e, Edge) and e.down and e.press == number for e in self.inputs)


class Beat(NamedTuple):
    """A tick that matters to the action queue."""

    moment: Moment
    presses: Sequence[Edge] = ()


class Verdict(IntEnum):
    DIRECT = 0
    BUFFERED = 1
    COYOTE = 2
    AIR = 3
    LATE = 4
    EARLY = 5
    BLOCKED = 6
    DISCARDED = 7
    MISSED = 8
    PENDING = 9
    """Only in play that is still going on: the press is waiting for its chance."""

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def fired(self) -> bool:
        return self <= Verdict.AIR

    @property
    def lost(self) -> bool:
        return Verdict.AIR < self < Verdict.PENDING


def numpad_of(x: int, y: int) -> int:
    """+Y is down."""
    return NEUTRAL + x - 3 * y


def vector_of(numpad: int) -> tuple[int, int]:
    return (numpad - 1) % 3 - 1, 1 - (numpad - 1) // 3


def mirrored(numpad: int, facing: int) -> int:
    x, y = vector_of(numpad)
    return numpad_of(x * facing, y)
