"""Success against coyote time and buffer together."""

from typing import ClassVar

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from core.numeric import Floats
from core.review.sweep_result import Place, Sweep
from ui.theme import theme
from ui.whatif.sweep_plot import Align, Key, SweepPlot, diamond, index_at, labels, ring, write

_SCALE_WIDTH = 32
_FAINTEST, _FULLEST = 0.06, 0.8
_CONTRAST = 2.5
"""Spends most of the shades on the best cells, among which the choice is made."""
_MIDDLE = Align.AlignLeft | Align.AlignVCenter


class HeatMap(SweepPlot):
    steps: ClassVar[dict[int, Place]] = {
        Key.Key_Left: Place(0, -1),
        Key.Key_Right: Place(0, 1),
        Key.Key_Down: Place(-1, 0),
        Key.Key_Up: Place(1, 0),
    }

    def __init__(self) -> None:
        super().__init__("Success against coyote time and buffer")

    def place_at(self, sweep: Sweep, point: QPointF) -> Place:
        area, (rows, columns) = self.area, sweep.fired.shape
        return Place(
            index_at((area.bottom() - point.y()) / area.height(), rows),
            index_at((point.x() - area.left()) / area.width(), columns),
        )

    def box_of(self, sweep: Sweep, place: Place) -> QRectF:
        area, (rows, columns) = self.area, sweep.fired.shape
        width, height = area.width() / columns, area.height() / rows
        top = area.bottom() - (place.row + 1) * height
        return QRectF(area.left() + place.column * width, top, width, height)

    def draw(self, painter: QPainter, sweep: Sweep) -> None:
        area, success = self.area, sweep.success
        low, high = float(success.min()), float(success.max())
        levels = (success - low) / (high - low) if high > low else success / 2
        painter.drawImage(area, _shaded(levels[::-1]))
        self.draw_x_labels(painter, sweep.buffers_ms, "Buffer")
        write(painter, QPointF(4, area.top() / 2), "Coyote", _MIDDLE)
        for ms, share in labels(
            sweep.coyotes_ms, area.height() / self.fontMetrics().height() / 1.6
        ):
            y = min(area.bottom() - share * area.height(), area.bottom() - 6)
            write(
                painter,
                QPointF(area.left() - 4, y),
                f"{ms} ms",
                Align.AlignRight | Align.AlignVCenter,
            )
        self._draw_scale(painter, low, high)
        if self.looking:
            painter.setPen(theme().text)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.box_of(sweep, self.looking))
        if self.best:
            diamond(painter, self.box_of(sweep, self.best).center())
        ring(painter, self.box_of(sweep, self.present).center())
        self.draw_legend(painter, self.best is not None)

    def _draw_scale(self, painter: QPainter, low: float, high: float) -> None:
        x, y = self.area.left() + 8, self.area.top() / 2
        if low == high:
            write(painter, QPointF(x, y), f"{low:.0%} fire throughout", _MIDDLE)
            return
        write(painter, QPointF(x, y), f"{low:.0%}", _MIDDLE)
        x += self.fontMetrics().horizontalAdvance(f"{low:.0%}") + 4
        ramp = _shaded(np.linspace(0, 1, _SCALE_WIDTH)[np.newaxis])
        painter.drawImage(QRectF(x, y - 4, _SCALE_WIDTH, 8), ramp)
        write(painter, QPointF(x + _SCALE_WIDTH + 4, y), f"{high:.0%} fire", _MIDDLE)


def _shaded(levels: Floats) -> QImage:
    """One hue from faint to full, so that the order can be read without seeing colour."""
    faint, full = (np.array(colour.getRgb()) for colour in (theme().canvas, theme().accent))
    weights = (_FAINTEST + (_FULLEST - _FAINTEST) * levels**_CONTRAST)[..., np.newaxis]
    pixels = (faint + weights * (full - faint)).astype(np.uint8).tobytes()
    height, width = levels.shape
    return QImage(pixels, width, height, QImage.Format.Format_RGBA8888).copy()
