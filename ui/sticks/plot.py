"""The base of the workspace's plots: a title, a data area, a footer, and saving as a picture."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.errors import InputError
from core.numeric import Floats
from ui.theme import faded, theme
from workbench.files import write_atomically

Align = Qt.AlignmentFlag
LEFT, RIGHT = Align.AlignLeft | Align.AlignVCenter, Align.AlignRight | Align.AlignVCenter
CENTRE = Align.AlignCenter

_PAD = 8
_PNG_SCALE = 2


class Plot(QWidget):
    """`limits` are the data values at the area's left, top, right and bottom."""

    limits: tuple[float, float, float, float] = (-1.0, -1.0, 1.0, 1.0)
    is_square: ClassVar[bool] = True
    footer_lines: ClassVar[int] = 1
    axis_width: ClassVar[int] = 0
    """Room to the left of the area for an axis's numbers, in letters."""

    hint_place: ClassVar[float] = 1.0
    """From 0 at the top to 1 at the bottom, wherever it covers no handle."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.set_title(title)
        self.hint = ""
        """Shown over the area while there is nothing to draw in it."""
        self._area: tuple[object, QRectF] = None, QRectF()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_title(self, title: str) -> None:
        self.title = title
        self.setAccessibleName(title)

    def minimumSizeHint(self) -> QSize:
        return QSize(150, 110)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        colours, area = theme(), self.area
        painter.setFont(self.font())
        painter.fillRect(self.rect(), colours.canvas)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.write(painter, self.line(-1), self.title, colours.text)
        self.draw(painter)
        if self.hint:
            flags, room = CENTRE | Qt.TextFlag.TextWordWrap, area.adjusted(12, 4, -12, -10)
            box = painter.boundingRect(room, flags, self.hint)
            box.moveTop(room.top() + (room.height() - box.height()) * self.hint_place)
            painter.fillRect(box.adjusted(-6, -3, 6, 3), faded(colours.canvas, 0.85))
            painter.setPen(colours.text)
            painter.drawText(box, flags, self.hint)

    def save(self, path: Path) -> None:
        buffer = QBuffer()
        if path.suffix.lower() == ".svg":
            from PySide6.QtSvg import QSvgGenerator

            drawing = QSvgGenerator()
            drawing.setOutputDevice(buffer)
            drawing.setSize(self.size())
            drawing.setViewBox(self.rect())
            drawing.setResolution(self.logicalDpiX())
            with QPainter(drawing) as painter:
                self.paint(painter)
        elif path.suffix.lower() == ".png":
            image = QImage(self.size() * _PNG_SCALE, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(_PNG_SCALE)
            with QPainter(image) as painter:
                self.paint(painter)
            QImageWriter(buffer, b"png").write(image)
        else:
            raise InputError(f"{path}: a plot's name must end in .png or .svg")
        write_atomically(path, bytes(buffer.data().data()))

    # Places

    @property
    def area(self) -> QRectF:
        if self._area[0] != (key := (self.size(), self.font())):
            self._area = key, self._fitted_area()
        return self._area[1]

    def _fitted_area(self) -> QRectF:
        metrics = self.fontMetrics()
        left = _PAD + self.axis_width * metrics.horizontalAdvance("0")
        top, foot = metrics.height() + _PAD + 4, self.footer_lines * metrics.height() + _PAD + 4
        area = QRectF(self.rect()).adjusted(left, top, -_PAD, -foot)
        if self.is_square:
            side = max(min(area.width(), area.height()) // 2 * 2, 2)
            area = QRectF(left + (area.width() - side) // 2, top, side, side)
        return area

    def line(self, number: int) -> QRectF:
        """A line of the footer or, for -1, the title's."""
        height = self.fontMetrics().height()
        top = _PAD / 2 if number < 0 else self.area.bottom() + 6 + number * height
        return QRectF(_PAD, top, self.width() - 2 * _PAD, height)

    def place(self, x: float, y: float) -> QPointF:
        (left, top, right, bottom), area = self.limits, self.area
        across, down = (x - left) / (right - left), (y - top) / (bottom - top)
        return QPointF(area.left() + across * area.width(), area.top() + down * area.height())

    def value_at(self, point: QPointF) -> tuple[float, float]:
        (left, top, right, bottom), area, point = (
            self.limits,
            self.area,
            point - self.area.topLeft(),
        )
        across, down = point.x() / area.width(), point.y() / area.height()
        return left + across * (right - left), top + down * (bottom - top)

    # Drawing

    def trace(self, painter: QPainter, x: Floats, y: Floats, pen: QPen) -> None:
        origin, unit = self.place(0, 0), self.place(1, 1) - self.place(0, 0)
        across, down = origin.x() + x * unit.x(), origin.y() + y * unit.y()
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(list(map(QPointF, across.tolist(), down.tolist()))))

    def write(
        self, painter: QPainter, box: QRectF, text: str, colour: QColor, align: Align = LEFT
    ) -> None:
        painter.setPen(colour)
        fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, align, fitted)

    def write_key(
        self, painter: QPainter, line: int, entries: Sequence[tuple[str, QColor]]
    ) -> None:
        box = self.line(line)
        for text, colour in entries:
            self.write(painter, box, text, colour)
            box.setLeft(box.left() + self.fontMetrics().horizontalAdvance(text) + 14)

    def draw_levels(self, painter: QPainter) -> None:
        """Grid lines and numbers for a vertical axis from 0 to 1."""
        area, height = self.area, self.fontMetrics().height()
        for level in (0, 0.5, 1):
            y = self.place(0, level).y()
            painter.setPen(QPen(theme().grid, 1))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            box = QRectF(0, y - height / 2, area.left() - 8, height)
            self.write(painter, box, f"{level:g}", theme().muted, RIGHT)

    def write_axis(self, painter: QPainter, low: str, title: str, high: str) -> None:
        box = self.line(0)
        box.setLeft(self.area.left())
        box.setRight(self.area.right())
        for text, align in ((low, LEFT), (title, CENTRE), (high, RIGHT)):
            self.write(painter, box, text, theme().muted, align)


def dashed(colour: QColor) -> QPen:
    return QPen(colour, 1, Qt.PenStyle.DashLine)


def stepped(t: Floats, value: Floats, end: float, columns: int) -> tuple[Floats, Floats]:
    """A line through values that each hold until the next. A crowded column keeps its extremes."""
    column = ((t - t[0]) * (columns / max(end - t[0], 1e-9))).astype(int)
    firsts = np.flatnonzero(np.diff(column, prepend=-1))
    lasts = np.append(firsts[1:], len(t)) - 1
    lows, highs = np.minimum.reduceat(value, firsts), np.maximum.reduceat(value, firsts)
    x = np.column_stack([t[firsts], t[firsts], t[firsts], np.append(t[firsts[1:]], end)]).ravel()
    y = np.column_stack([lows, highs, value[lasts], value[lasts]]).ravel()
    moves = (np.diff(x, prepend=np.nan) != 0) | (np.diff(y, prepend=np.nan) != 0)
    return x[moves], y[moves]
