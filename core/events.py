"""The one shape of everything that devices, games and takes report."""

from enum import IntEnum
from typing import Any, NamedTuple

from core.controls import split_pad


class Kind(IntEnum):
    CONTROL = 0
    """`name` has moved to the raw `value`. Mouse and touch also give `x` and `y`."""
    FACT = 1
    """The game's `name` is now `value`. A value that is no number is in `detail`."""
    FIRED = 2
    """The game really fired the action `name`. `detail` may be a `Firing`."""
    FOCUS_LOST = 3
    UNPLUG = 4
    """`name` is the pad."""
    QUIT = 5
    PRESET = 6
    """Play goes on under the preset in `detail`."""


GROUND, LOCK, FACING = "ground", "lock", "facing"
INITIAL_FACTS = {GROUND: 1.0, LOCK: 0.0, FACING: 1.0}
"""A take starts grounded, unlocked and facing right."""
JUDGED_FACTS = tuple(INITIAL_FACTS)
POLL_GAP = "poll_gap_ms"
"""A fact that pad capture records: the pads went unread for this long before its time."""


class Firing(NamedTuple):
    """What a game may add to a `fired` line."""

    press_tick: int | None = None
    air: bool | None = None
    repeat: bool = False

    def moved(self, ticks: int) -> "Firing":
        if self.press_tick is None:
            return self
        return self._replace(press_tick=max(self.press_tick + ticks, 0))


class Event(NamedTuple):
    t_us: int
    kind: Kind
    name: str = ""
    value: float = 0.0
    x: float = 0.0
    y: float = 0.0
    detail: Any = None


def releases(signal: Event, control: str) -> bool:
    """Whether a focus loss, unplug or quit lets go of a control."""
    pad = split_pad(control)[0]
    if signal.kind is Kind.FOCUS_LOST:
        return not pad
    return pad == signal.name if signal.kind is Kind.UNPLUG else signal.kind is Kind.QUIT
