"""Heat maps and direction sectors as images."""

from functools import lru_cache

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
_HATCH_PX = 6


def backdrop(stick: Stick, directions: Directions, kind: str, size: int) -> QImage:
    """It is hatched where the stick gives nothing."""
    return _image(stick, directions if kind == SECTORS else None, kind, size, theme().name)


def heat_colours() -> tuple[QColor, QColor]:
    coldest, hottest = _ramp(theme().name)[[0, -1]].tolist()
    return QColor(*coldest[:3]), QColor(*hottest[:3])


@lru_cache(maxsize=8)
def _image(stick: Stick, directions: Directions | None, kind: str, size: int, name: str) -> QImage:
    if directions:
        numpad = sectors(stick, directions, size)
        shares: Floats = np.where(numpad == NEUTRAL, np.nan, np.where(numpad % 2, 0.3, 0.75))
    else:
        shares = heat(stick, kind, size) / HEAT_MAPS[kind].most
    steps = np.arange(size)
    hatch = 256 + (np.add.outer(steps, steps) % _HATCH_PX == 0)
    shades = np.where(np.isnan(shares), hatch, np.minimum(shares, 1) * 255).astype(np.intp)
    dead = np.array([THEMES[name].canvas.toTuple(), THEMES[name].grid.toTuple()], np.uint8)
    pixels = np.concatenate([_ramp(name), dead]).view(np.uint32).take(shades)
    return QImage(pixels.data, size, size, QImage.Format.Format_RGBX8888).copy()


def _ramp(name: str) -> NDArray[np.uint8]:
    cold, hot = np.array(THEMES[name].window.toTuple()), np.array(THEMES[name].accent.toTuple())
    return np.linspace(cold, cold + (hot - cold) * _HOTTEST, 256).astype(np.uint8)
