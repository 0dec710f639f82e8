"""One stick as a set of buttons: its sector's sides and its half axes."""

from core.controls import STICK_AXES
from core.rules.zones import StickZones, is_down
from core.ticks import NEVER

_CENTRE = (0, 0)
_SIDES = ({-1: "left", 1: "right"}, {-1: "up", 1: "down"})
_SIGNS = {-1: "-", 1: "+"}


class StickReader:
    def __init__(self, stick: str) -> None:
        self._axes = STICK_AXES[stick]
        self._sector = _CENTRE
        self._halves = [0, 0]
        self._shown = _CENTRE
        self._side_left = _CENTRE
        self._left_at = 0
        self.wake = NEVER
        """The tick at which a reversal that reads as centre will have lasted long enough."""

    def move(self, tick: int, zones: StickZones, snapback_ticks: int) -> None:
        active = is_down(zones.length, self._sector != _CENTRE)
        self._sector = (zones.sector_x, zones.sector_y) if active else _CENTRE
        for axis, zone in enumerate((zones.half_x, zones.half_y)):
            sign = 1 if zone > 0 else -1
            self._halves[axis] = sign * is_down(abs(zone), self._halves[axis] == sign)
        if self._sector == self._shown and self.wake == NEVER:
            return
        if self._shown != _CENTRE:
            self._side_left, self._left_at = self._shown, tick
        opposed = self._sector[0] * self._side_left[0] + self._sector[1] * self._side_left[1] < 0
        if not opposed:
            self.wake = NEVER
        elif self.wake == NEVER and snapback_ticks and tick - self._left_at <= snapback_ticks:
            self.wake = tick + snapback_ticks
        self._shown = self._sector if self.wake == NEVER else _CENTRE

    def trust_reversal(self) -> None:
        self.wake, self._shown = NEVER, self._sector

    def parts_down(self, with_sides: bool) -> list[str]:
        """Such as ['LeftX+', 'LeftY-', 'right', 'up']."""
        if self.wake != NEVER:
            return []
        parts = [self._axes[axis] + _SIGNS[sign] for axis, sign in enumerate(self._halves) if sign]
        if with_sides:
            parts += [_SIDES[axis][sign] for axis, sign in enumerate(self._shown) if sign]
        return parts
