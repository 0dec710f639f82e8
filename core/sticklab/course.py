"""A short aiming and steering task, in a field from -1 to 1 with +Y down."""

from typing import NamedTuple

from core.ticks import US_PER_SECOND

TARGET_RADIUS = 0.07
LANE_HALF_WIDTH = 0.05
DWELL_US = 300_000
FULL_SPEED = 1.6
"""In field units a second."""


class Leg(NamedTuple):
    target: complex
    lane: bool = False
    """Steer there inside a lane, rather than stop on it by any path."""


LEGS = (
    Leg(0.7 - 0.5j),
    Leg(0.5 - 0.62j),
    Leg(-0.6 + 0.1j),
    Leg(-0.8 + 0.75j),
    # Shallow angles, which a shape that snaps to the axes cannot hold.
    Leg(0.8 + 0.5j, lane=True),
    Leg(0.6 - 0.7j, lane=True),
    Leg(-0.7 - 0.2j, lane=True),
)


class Score(NamedTuple):
    """Distances are means over the legs, in widths of a target or a lane."""

    aim_seconds: float
    overshoot: float
    steer_seconds: float
    stray: float


class Attempt:
    """The clock starts when the cursor first moves."""

    def __init__(self) -> None:
        self.at = 0j
        self.leg = 0
        self.dwelt_us = 0
        self._from = 0j
        self._spent_us = [0] * len(LEGS)
        self._missed_by = [0.0] * len(LEGS)

    @property
    def finished(self) -> bool:
        return self.leg == len(LEGS)

    @property
    def seconds(self) -> float:
        return sum(self._spent_us) / US_PER_SECOND

    @property
    def score(self) -> Score:
        return Score(*self._totals(lane=False), *self._totals(lane=True))

    def advance(self, elapsed_us: int, x: float, y: float) -> None:
        """Moves the cursor for a time, at the speed of a shaped position."""
        if self.finished or not (x or y or self.seconds):
            return
        moved = self.at + complex(x, y) * FULL_SPEED * elapsed_us / US_PER_SECOND
        self.at = complex(min(max(moved.real, -1), 1), min(max(moved.imag, -1), 1))
        self._spent_us[self.leg] += elapsed_us
        self._missed_by[self.leg] = max(self._missed_by[self.leg], self._miss())
        target, lane = LEGS[self.leg]
        on_target = abs(self.at - target) <= TARGET_RADIUS
        self.dwelt_us = self.dwelt_us + elapsed_us if on_target else 0
        if on_target and (lane or self.dwelt_us >= DWELL_US):
            self.leg, self.dwelt_us, self._from = self.leg + 1, 0, target

    def _miss(self) -> float:
        target, lane = LEGS[self.leg]
        way = target - self._from
        # Turned so that the real part is the distance past the target, and the other is sideways.
        off = (self.at - target) * abs(way) / way
        if lane:
            near_an_end = min(abs(off), abs(self.at - self._from)) <= TARGET_RADIUS
            return 0.0 if near_an_end else (abs(off.imag) / LANE_HALF_WIDTH - 1) / 2
        return (off.real / TARGET_RADIUS - 1) / 2

    def _totals(self, lane: bool) -> tuple[float, float]:
        legs = [number for number, leg in enumerate(LEGS) if leg.lane == lane]
        seconds = sum(self._spent_us[number] for number in legs) / US_PER_SECOND
        return seconds, sum(self._missed_by[number] for number in legs) / len(legs)
