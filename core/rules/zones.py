"""Sorts analog values into the few zones that the rules can tell apart.

Each function takes floats or arrays, so that a review can drop, in bulk, the samples that stay in
their zone.
"""

import math
from typing import Any, NamedTuple

from core.numeric import ops_for
from core.preset.model import Directions, Stick, Triggers
from core.sticks import shape_stick, shape_trigger

_BETWEEN, _PRESSED = 1, 2


class StickZones(NamedTuple):
    length: Any
    sector_x: Any
    sector_y: Any
    half_x: Any
    """The level zone of the shaped X, with X's sign."""
    half_y: Any


def level_zone(level: Any, press: float, release: float) -> Any:
    return (level > release) * _BETWEEN + ((level >= press) & (level > 0)) * _PRESSED


def is_down(zone: int, was_down: bool) -> bool:
    """Hysteresis: between the two thresholds, nothing changes."""
    return zone >= _PRESSED or (was_down and zone == _BETWEEN)


def trigger_zone(triggers: Triggers, value: Any) -> Any:
    return level_zone(shape_trigger(triggers, value), triggers.press, triggers.release)


def cardinal_slope(directions: Directions) -> float:
    """The tangent of the angle from an axis to the edge of the nearest diagonal's sector."""
    if directions.four_way or not directions.diagonal_deg:
        return 1.0
    return math.tan(math.radians(90 - directions.diagonal_deg) / 2)


def stick_zones(stick: Stick, directions: Directions, raw_x: Any, raw_y: Any) -> StickZones:
    x, y = shape_stick(stick, raw_x, raw_y)
    press, release, slope = directions.press, directions.release, cardinal_slope(directions)
    length = level_zone(ops_for(x).sqrt(x * x + y * y), press, release)
    sign_x, sign_y = (x > 0) * 1 - (x < 0), (y > 0) * 1 - (y < 0)
    return StickZones(
        length,
        sign_x * ((length > 0) & (abs(x) >= slope * abs(y))),
        sign_y * ((length > 0) & (abs(y) > slope * abs(x))),
        sign_x * level_zone(abs(x), press, release),
        sign_y * level_zone(abs(y), press, release),
    )
