"""The base of a sweep's plots: axes, markers, and picking a cell by mouse or keyboard."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.review.sweep_result import Place, Sweep
from ui.theme import theme

Align = Qt.AlignmentFlag
Key = Qt.Key

_ADOPT_KEYS = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)
_LABEL_STEPS_MS = (50, 100, 200, 500, 1000, 2000, 5000)
_TEXT_BOX = 400.0
_ROOMY_CHARACTERS = 62


class SweepPlot(QWidget):
    looked = Signal()
    """`looking` has changed."""
    picked = Signal(object, object)
    """A coyote time and a buffer to adopt. Either is None if this plot does not vary it."""
    finished = Signal()

    steps: ClassVar[dict[int, Place]]
    """How far each arrow key moves."""

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name, mouseTracking=True)
        self.setAccessibleDescription("The arrow keys move, and Enter adopts the value.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 140)
        self.sweep: Sweep | None = None
        self.present = Place(0, 0)
        self.best: Place | None = None
        self.looking: Place | None = None
        """The cell under the pointer, or where the arrow keys have got to."""

    def show_sweep(self, sweep: Sweep | None, present: Place, best: Place | None) -> None:
        if not (sweep and self.sweep and sweep.fired.shape == self.sweep.fired.shape):
            self.looking = None
        self.sweep, self.present, self.best = sweep, present, best
        self.update()

    @property
    def area(self) -> QRectF:
        """Inside the axes. There is a line of legend above it, and one of labels below."""
        line = self.fontMetrics().height()
        left = self.fontMetrics().horizontalAdvance("000 ms") + 8
        return QRectF(self.rect()).adjusted(left, line + 8, -6, -line - 4)

    def place_at(self, sweep: Sweep, point: QPointF) -> Place:
        raise NotImplementedError

    def draw(self, painter: QPainter, sweep: Sweep) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme().canvas)
            if self.sweep:
                self.draw(painter, self.sweep)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setPen(theme().accent)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        inside = self.sweep and self.area.contains(event.position())
        self._look(self.place_at(self.sweep, event.position()) if self.sweep and inside else None)
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._pick()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.finished.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._look(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._look(None)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.sweep and (step := self.steps.get(event.key())):
            last = np.subtract(self.sweep.fired.shape, 1)
            self._look(
                Place(*np.clip(np.add(self.looking or self.present, step), 0, last).tolist())
            )
        elif event.key() in _ADOPT_KEYS:
            self._pick()
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _look(self, place: Place | None) -> None:
        if place != self.looking:
            self.looking = place
            self.update()
            self.looked.emit()

    def _pick(self) -> None:
        if self.sweep and self.looking:
            cell, steps = self.sweep.cell(self.looking), self.steps.values()
            self.picked.emit(
                cell.coyote_ms if any(step.row for step in steps) else None,
                cell.buffer_ms if any(step.column for step in steps) else None,
            )

    def draw_x_labels(self, painter: QPainter, axis: Sequence[int], title: str) -> None:
        area, metrics = self.area, self.fontMetrics()
        y, title_width = area.bottom() + 2, metrics.horizontalAdvance(title)
        write(painter, QPointF(4, y), title, Align.AlignLeft | Align.AlignTop)
        for ms, share in labels(axis, area.width() / metrics.horizontalAdvance("0000 ms ")):
            text = f"{ms} ms"
            half = metrics.horizontalAdvance(text) / 2
            x = area.left() + share * area.width()
            painter.drawLine(QPointF(x, area.bottom()), QPointF(x, y + 1))
            if x - half > title_width + 10:
                centre = QPointF(min(x, self.width() - half - 3), y)
                write(painter, centre, text, Align.AlignHCenter | Align.AlignTop)

    def draw_legend(self, painter: QPainter, with_best: bool) -> None:
        """Names the markers, at the top right."""
        x, y = self.width() - 6.0, self.area.top() / 2
        is_roomy = self.width() > _ROOMY_CHARACTERS * self.fontMetrics().averageCharWidth()
        for text, marker in [("recommended" if is_roomy else "rec.", diamond)] * with_best + [
            ("now", ring)
        ]:
            write(painter, QPointF(x, y), text, Align.AlignRight | Align.AlignVCenter)
            x -= self.fontMetrics().horizontalAdvance(text) + 10
            marker(painter, QPointF(x, y))
            x -= 16


def index_at(share: float, count: int) -> int:
    return min(max(int(share * count), 0), count - 1)


def labels(axis: Sequence[int], room: float) -> list[tuple[int, float]]:
    """As many round values as there is room for, each with how far along the axis it lies."""
    step = next((s for s in _LABEL_STEPS_MS if axis[-1] / s <= room), _LABEL_STEPS_MS[-1])
    centres = (np.arange(len(axis)) + 0.5) / len(axis)
    return [(ms, float(np.interp(ms, axis, centres))) for ms in range(0, axis[-1] + 1, step)]


def write(
    painter: QPainter, at: QPointF, text: str, align: Align, colour: QColor | None = None
) -> None:
    """Text with the given side or corner at a point."""
    across = 1 if align & Align.AlignRight else 0.5 if align & Align.AlignHCenter else 0
    down = 1 if align & Align.AlignBottom else 0.5 if align & Align.AlignVCenter else 0
    box = QRectF(at.x() - across * _TEXT_BOX, at.y() - down * _TEXT_BOX, _TEXT_BOX, _TEXT_BOX)
    painter.setPen(colour or theme().muted)
    painter.drawText(box, align, text)


def ring(painter: QPainter, at: QPointF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in (theme().canvas, 4), (theme().text, 2):
        painter.setPen(QPen(colour, width))
        painter.drawEllipse(at, 5.5, 5.5)


def diamond(painter: QPainter, at: QPointF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme().canvas, 1.2))
    painter.setBrush(theme().warning)
    corners = (0, -6), (6, 0), (0, 6), (-6, 0)
    painter.drawPolygon(QPolygonF([at + QPointF(*corner) for corner in corners]))
