"""The base of the drawings of devices, which are made at one size and scaled to fit."""

from collections.abc import Mapping
from typing import ClassVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from ui.theme import theme

_TEXT_PX = 11
_ABSENT_OPACITY = 0.3
_LEAST_SCALE, _MOST_SCALE = 0.7, 2.0


class Picture(QWidget):
    drawn_size: ClassVar[QSize]

    def __init__(self) -> None:
        super().__init__()
        self.levels: Mapping[str, float] = {}
        """The controls that are not at rest."""

    def show_levels(self, levels: Mapping[str, float]) -> None:
        if levels != self.levels:
            self.levels = dict(levels)
            self.update()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def to_widget(self) -> QTransform:
        width, height = self.drawn_size.width(), self.drawn_size.height()
        scale = min(self.width() / width, self.height() / height, _MOST_SCALE)
        return QTransform(scale, 0, 0, scale, (self.width() - width * scale) / 2, 0)

    def sizeHint(self) -> QSize:
        return self.drawn_size

    def minimumSizeHint(self) -> QSize:
        return self.drawn_size * _LEAST_SCALE

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.to_widget())
            painter.setOpacity(1.0 if self.isEnabled() else _ABSENT_OPACITY)
            font = painter.font()
            font.setPixelSize(_TEXT_PX)
            painter.setFont(font)
            self.draw(painter)


def draw_box(painter: QPainter, box: QRectF, radius: float, fill: QColor, edge: QColor) -> None:
    painter.setPen(QPen(edge, 0))
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


def draw_text(painter: QPainter, box: QRectF, text: str, colour: QColor) -> None:
    painter.setPen(colour)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def draw_key(painter: QPainter, box: QRectF, text: str, down: bool, radius: float = 3) -> None:
    """One that is down swaps light for dark, so that hue is not the only cue."""
    colours = theme()
    draw_box(painter, box, radius, colours.accent if down else colours.raised, colours.grid)
    draw_text(painter, box, text, colours.canvas if down else colours.text)
