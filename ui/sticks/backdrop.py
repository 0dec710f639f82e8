"""Heat maps and direction sectors as images."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage

from core.numeric import Floats
from core.preset.model import Directions, Stick
from core.rules.moment import NEUTRAL
from core.sticklab.maps import HEAT_MAPS, heat, sectors
from ui.theme import THEMES, theme

SECTORS = "sectors"
_HOTTEST = 0.55
"""Of the way to the accent colour, which leaves room for the trails to stand out."""
_SHADES = 256
_HATCH_LINES = 45
"""Across the image, so that they are as plain on a dense screen."""


def backdrop(stick: Stick, directions: Directions, kind: str, size: int) -> QImage:
    """It is hatched where the stick gives nothing."""
    return _image(stick, directions if kind == SECTORS else None, kind, size, theme().name)


def heat_colours() -> tuple[QColor, QColor]:
    coldest, hottest = _palette(theme().name)[[0, _SHADES - 1]].tolist()
    return QColor(coldest), QColor(hottest)


@lru_cache(maxsize=8)
def _image(stick: Stick, directions: Directions | None, kind: str, size: int, name: str) -> QImage:
    if directions:
        numpad = sectors(stick, directions, size)
        shares: Floats = np.where(numpad == NEUTRAL, np.nan, np.where(numpad % 2, 0.3, 0.75))
    else:
        shares = heat(stick, kind, size) / HEAT_MAPS[kind].most
    shades = np.where(np.isnan(shares), _hatch(size), np.minimum(shares, 1) * (_SHADES - 1))
    pixels = _palette(name).take(shades.astype(np.intp))
    return QImage(pixels.data, size, size, QImage.Format.Format_RGB32).copy()


@lru_cache(maxsize=2)
def _hatch(size: int) -> Floats:
    steps, spacing = np.arange(size), max(size // _HATCH_LINES, 4)
    return np.where(np.add.outer(steps, steps) % spacing, float(_SHADES), _SHADES + 1)


@cache
def _palette(name: str) -> NDArray[np.uint32]:
    """The shades from cold to hot, and then the hatching's ground and lines."""
    colours = THEMES[name]
    cold, hot = np.array(colours.window.toTuple()), np.array(colours.accent.toTuple())
    ramp = np.linspace(cold, cold + (hot - cold) * _HOTTEST, _SHADES).astype(int).tolist()
    lines = ((np.array(colours.grid.toTuple()) * 2 + colours.muted.toTuple()) // 3).tolist()
    shades = [*(QColor(*shade) for shade in ramp), colours.canvas, QColor(*lines)]
    return np.array([shade.rgb() for shade in shades], np.uint32)
