"""Resolves the sides held into one direction, opposite sides (SOCD) included."""

from collections.abc import Sequence

from core.preset.model import Directions
from core.rules.moment import numpad_of

_SIGNS = {"left": -1, "right": 1, "up": -1, "down": 1, "neutral": 0}


def resolve(sides: Sequence[str], directions: Directions) -> int:
    """The numpad direction for the sides held, which are given in the order they went down."""
    x = _axis([side for side in sides if side in ("left", "right")], directions.socd_x)
    y = _axis([side for side in sides if side in ("up", "down")], directions.socd_y)
    return numpad_of(x, y)


def _axis(held: list[str], rule: str) -> int:
    if not held:
        return 0
    if len(held) == 1 or rule == "first":
        return _SIGNS[held[0]]
    return _SIGNS[held[-1] if rule == "last" else rule]
