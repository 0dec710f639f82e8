"""What a stick setting does at every raw position, as heat maps and as a curve."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from core.numeric import Floats
from core.preset.model import Directions, Stick
from core.rules.moment import numpad_of
from core.rules.zones import is_down, stick_zones
from core.sticks import shape_stick


class HeatMap(NamedTuple):
    title: str
    about: str
    most: float
    unit: str
    of: Callable[[Floats, Floats, Floats, Floats], Floats]
    """From raw x and y and shaped x and y."""


def _length(x: Floats, y: Floats, out_x: Floats, out_y: Floats) -> Floats:
    return np.sqrt(out_x * out_x + out_y * out_y)


def _angle_error(x: Floats, y: Floats, out_x: Floats, out_y: Floats) -> Floats:
    bend: Floats = np.arctan2(x * out_y - y * out_x, x * out_x + y * out_y)
    return np.degrees(np.abs(bend))


def _snapping(x: Floats, y: Floats, out_x: Floats, out_y: Floats) -> Floats:
    lesser, greater = np.minimum(abs(x), abs(y)), np.maximum(abs(x), abs(y))
    return np.where((out_x == 0) != (out_y == 0), np.degrees(np.arctan2(lesser, greater)), 0.0)


HEAT_MAPS = {
    "length": HeatMap("Output length", "How fast the game moves.", 1.0, "", _length),
    "angle": HeatMap("Angle error", "How far the direction is bent.", 20.0, "°", _angle_error),
    "snapping": HeatMap(
        "Axis snapping", "The angle lost where output sticks to an axis.", 20.0, "°", _snapping
    ),
}


def heat(stick: Stick, kind: str, size: int) -> Floats:
    """Rows from -Y to +Y of columns from -X to +X, with NaN where the output is zero."""
    # Every shape is symmetric about both axes, so a quarter is worked out and mirrored.
    half = (np.arange(size // 2) + 0.5) / (size // 2)
    x, y = np.meshgrid(half, half)
    out_x, out_y = shape_stick(stick, x, y)
    quarter = np.where((out_x == 0) & (out_y == 0), np.nan, HEAT_MAPS[kind].of(x, y, out_x, out_y))
    return np.pad(quarter, (size // 2, 0), "symmetric")


def response(stick: Stick, raw: Floats, diagonal: bool = False) -> Floats:
    """The output's length for raw lengths, along an axis or a diagonal."""
    x, y = (raw * 0.5**0.5, raw * 0.5**0.5) if diagonal else (raw, np.zeros_like(raw))
    return _length(x, y, *shape_stick(stick, x, y))


def sectors(stick: Stick, directions: Directions, size: int) -> Floats:
    """The numpad direction that a push to each raw position gives, laid out as `heat` is."""
    x, y = np.meshgrid(*[(np.arange(size) + 0.5) / size * 2 - 1] * 2)
    zones = stick_zones(stick, directions, x, y)
    pressed = np.isin(zones.length, [zone for zone in range(4) if is_down(zone, False)])
    return np.asarray(numpad_of(zones.sector_x * pressed, zones.sector_y * pressed), float)
