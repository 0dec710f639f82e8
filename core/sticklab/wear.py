"""A seeded model of a worn pad, whose faults are known because they were planted."""

import math
from random import Random
from typing import Literal, NamedTuple

from core.ticks import US_PER_SECOND

Position = tuple[float, float]
Gate = Literal["round", "octagon", "square"]

_RETURN_US = 12_000
"""How long the spring takes to bring a stick from the rim to its centre."""
_SECOND_SWING = 0.25
_NOISE_LIMIT = 3.0
"""In standard deviations, so that a long rest is no wider than a short one."""
_DIGITS = 4
_LONGEST_CATCH_UP_US = US_PER_SECOND


class StickWear(NamedTuple):
    offset: Position = (0.0, 0.0)
    noise: float = 0.0
    """The standard deviation on each axis."""
    gate: Gate = "round"
    reach: float = 1.0
    """The length at the rim, along an axis."""
    snapback: float = 0.0
    """How far past its centre the stick swings when it is let go at the rim."""
    snapback_ms: float = 24.0
    """How long that swing lasts."""


class TriggerWear(NamedTuple):
    rest: float = 0.0
    top: float = 1.0

    def reading(self, pull: float) -> float:
        return round(self.rest + (self.top - self.rest) * pull, _DIGITS)


class PadWear(NamedTuple):
    """With no arguments, a perfect pad."""

    left: StickWear = StickWear()
    right: StickWear = StickWear()
    left_trigger: TriggerWear = TriggerWear()
    right_trigger: TriggerWear = TriggerWear()
    bounce_ms: float = 0.0
    """A pressed button opens and closes once more within this time."""
    report_hz: int = 250
    jitter_ms: float = 0.0
    """The standard deviation of the time between reports."""


WORN_PAD = PadWear(
    left=StickWear((0.14, -0.07), 0.008, "round", 0.88, snapback=0.66, snapback_ms=30),
    right=StickWear((-0.02, 0.03), 0.0, "octagon", 0.98, snapback=0.12),
    left_trigger=TriggerWear(0.08, 0.9),
    bounce_ms=16,
    report_hz=125,
)


class Sample(NamedTuple):
    t_us: int
    x: float
    y: float


class WornStick:
    """Turns what a thumb does into what a worn stick reports."""

    def __init__(self, wear: StickWear, report_hz: int = 125, seed: int = 0) -> None:
        self._wear = wear
        self._period_us = US_PER_SECOND // report_hz
        self._random = Random(seed)
        self._thumb: Position | None = None
        self._let_go_from: Position = (0.0, 0.0)
        self._let_go_us = 0
        self._next_us: int | None = None
        self._reported: Position = (0.0, 0.0)

    def advance(self, t_us: int, thumb: Position | None) -> list[Sample]:
        """The reports up to a time that differ from the one before, after which the thumb is at
        `thumb` (a length of 1 is the rim) or, with None, off the stick. Call it every frame.
        """
        if self._next_us is None or t_us - self._next_us > _LONGEST_CATCH_UP_US:
            self._next_us = t_us
        samples = []
        while self._next_us <= t_us:
            if (position := self.reading(self._next_us)) != self._reported:
                self._reported = position
                samples.append(Sample(self._next_us, *position))
            self._next_us += self._period_us
        self.hold(t_us, thumb)
        return samples

    def hold(self, t_us: int, thumb: Position | None) -> None:
        if thumb is None and self._thumb is not None:
            self._let_go_from, self._let_go_us = self._thumb, t_us
        self._thumb = thumb

    def reading(self, t_us: int) -> Position:
        """What one report says, for a caller that keeps the pad's time itself."""
        wear = self._wear
        x, y = self._thumb or self._let_go_from
        push, angle = min(math.hypot(x, y), 1.0), math.atan2(y, x)
        swing = 0.0
        if self._thumb is None:
            push, swing = (push * share for share in self._spring(t_us - self._let_go_us))
        length = push * wear.reach * _gate_radius(wear.gate, angle) + swing
        # The gate is fixed to the shell, so the offset fades towards the rim.
        return (
            self._sensed(length * math.cos(angle) + wear.offset[0] * (1 - push)),
            self._sensed(length * math.sin(angle) + wear.offset[1] * (1 - push)),
        )

    def _spring(self, since_us: int) -> tuple[float, float]:
        """The share of its push that a released stick has left, and its swing past the centre."""
        if since_us < _RETURN_US:
            return math.cos(math.pi / 2 * since_us / _RETURN_US), 0.0
        swings = (since_us - _RETURN_US) / (self._wear.snapback_ms * 1000)
        size = self._wear.snapback * (1.0 if swings < 1 else _SECOND_SWING if swings < 2 else 0.0)
        return 0.0, -size * math.sin(math.pi * swings)

    def _sensed(self, value: float) -> float:
        error = min(max(self._random.gauss(), -_NOISE_LIMIT), _NOISE_LIMIT) * self._wear.noise
        return round(min(max(value + error, -1.0), 1.0), _DIGITS) + 0.0


def _gate_radius(gate: Gate, angle: float) -> float:
    if gate == "square":
        return 1 / max(abs(math.cos(angle)), abs(math.sin(angle)))
    if gate == "octagon":
        half_side = math.pi / 8
        return math.cos(half_side) / math.cos(angle % (2 * half_side) - half_side)
    return 1.0
