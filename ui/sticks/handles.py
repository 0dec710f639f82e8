"""A plot with handles, which the mouse drags and the keyboard steps."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen

from core.preset.paths import Change
from core.sticklab.editing import STEP
from ui.bench import Bench
from ui.sticks.plot import RIGHT, Plot
from ui.theme import theme

_GRAB_PX = 9
_KEY_STEPS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class Handle(NamedTuple):
    name: str
    value: str
    at: tuple[float, float]
    moved_to: Callable[[float, float], list[Change]]
    nearest: Callable[[float, float], tuple[float, float]] | None = None
    """For a ring or a line, which can be grabbed anywhere: its nearest point to another."""


class HandlePlot(Plot):
    """Tab steps through the handles and the arrows move one. A drag is one undo step."""

    touched = Signal()

    def __init__(self, bench: Bench, title: str, editable: bool = True) -> None:
        super().__init__(title)
        self.bench, self.editable = bench, editable
        self.chosen = 0
        self._hovered: int | None = None
        self._dragging = False
        self._dragged_to: QPointF | None = None
        # A mouse can move many times a frame, and each edit judges the take again.
        bench.before_news.append(self._follow_drag)
        self.setMouseTracking(editable)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if editable else Qt.FocusPolicy.NoFocus)

    def handles(self) -> list[Handle]:
        raise NotImplementedError

    def draw_handles(self, painter: QPainter) -> None:
        colours = theme()
        lit = self.chosen if self._dragging or self.hasFocus() else self._hovered
        for index, handle in enumerate(self.handles() if self.editable else []):
            centre, half = self.place(*handle.at), 5.5 if index == lit else 3.5
            painter.setPen(QPen(colours.canvas, 1))
            painter.setBrush(colours.warning if index == lit else colours.text)
            painter.drawRect(QRectF(centre - QPointF(half, half), centre + QPointF(half, half)))
            if index == lit:
                text, box = f"{handle.name}: {handle.value}", self.line(-1)
                box.setLeft(box.right() - self.fontMetrics().horizontalAdvance(text) - 8)
                painter.fillRect(box, colours.canvas)
                self.write(painter, box, text, colours.warning, RIGHT)
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def handle_at(self, point: QPointF) -> int | None:
        """A handle's own mark wins over another's line."""
        handles, value = self.handles() if self.editable else [], self.value_at(point)
        marks = {index: each.at for index, each in enumerate(handles)}
        lines = {index: each.nearest(*value) for index, each in enumerate(handles) if each.nearest}
        for places in (marks, lines):
            away = {i: QLineF(point, self.place(*at)).length() for i, at in places.items()}
            if away and min(away.values()) <= _GRAB_PX:
                return min(away, key=away.__getitem__)
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        index = self.handle_at(event.position())
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self.chosen, self._dragging = index, True
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._dragged_to = event.position()
        else:
            self._hover(self.handle_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._follow_drag()
        self._dragging = False
        self.bench.end_gesture()
        self.update()

    def leaveEvent(self, event: object) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, handles = _KEY_STEPS.get(Qt.Key(event.key())), self.handles()
        if step is None or self.chosen >= len(handles):
            super().keyPressEvent(event)
            return
        (x, y), (_, top, _, bottom) = handles[self.chosen].at, self.limits
        self._move(x + step[0] * STEP, y + step[1] * (STEP if top > bottom else -STEP))

    def focusInEvent(self, event: QFocusEvent) -> None:
        backwards = event.reason() == Qt.FocusReason.BacktabFocusReason
        self.chosen = max(len(self.handles()) - 1, 0) if backwards else 0
        self.touched.emit()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.bench.end_gesture()
        super().focusOutEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        following = self.chosen + (1 if forwards else -1)
        if not 0 <= following < len(self.handles()):
            return super().focusNextPrevChild(forwards)
        self.chosen = following
        self.update()
        return True

    def _follow_drag(self) -> None:
        point, self._dragged_to = self._dragged_to, None
        if point is not None:
            self._move(*self.value_at(point))

    def _move(self, x: float, y: float) -> None:
        for handle in self.handles()[self.chosen : self.chosen + 1]:
            merge = self.title, handle.name
            self.bench.change(handle.moved_to(x, y), f"Change {handle.name.lower()}", merge)

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            shape = Qt.CursorShape
            self.setCursor(shape.ArrowCursor if index is None else shape.SizeAllCursor)
            self.update()
