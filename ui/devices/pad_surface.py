"""A drawn pad that the mouse, fingers and the keyboard can hold."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QEventPoint,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTouchEvent,
)

from ui.devices.pad_keys import PadKeys
from ui.devices.pad_layout import Part, part_at
from ui.devices.pad_picture import PadPicture, draw_ring

Hold = Callable[[Hashable, Mapping[str, float]], None]
"""Takes a finger, and all that it now holds."""

_MOUSE, _KEYS = "mouse", "keys"
_INTERRUPTIONS = (QEvent.Type.TouchCancel, QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked)


class PadSurface(PadPicture):
    hinted = Signal(str)
    """What the keys do now, or '' when they go elsewhere."""

    def __init__(self, hold: Hold) -> None:
        super().__init__()
        self._hold = hold
        self._grabs: dict[Hashable, tuple[Part, QPointF]] = {}
        self._keys = PadKeys()
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        # A click leaves the keys where they were, so that both can be played together.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(self.drawn_size)
        self.setAccessibleName("On-screen pad")
        # Like a text field, so that an arrow that pushes a stick is not played as a key too.
        self.setProperty("takes_keys", True)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self.hasFocus():
            draw_ring(painter, self._keys.part.box)

    def event(self, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS:
            self._let_go_of_all()
        elif isinstance(event, QTouchEvent):
            for point in event.points():
                if point.state() == QEventPoint.State.Pressed:
                    self._grab(point.id(), point.position())
                elif point.state() == QEventPoint.State.Released:
                    self._let_go(point.id())
                else:
                    self._drag(point.id(), point.position())
            event.accept()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._grab(_MOUSE, event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag(_MOUSE, event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._let_go(_MOUSE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._on_key(event, True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._on_key(event, False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._keys.enter(event.reason() == Qt.FocusReason.BacktabFocusReason)
        self._keys_changed()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keys.let_go()
        self._keys_changed()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if self._keys.step(forwards):
            self._keys_changed()
            return True
        return super().focusNextPrevChild(forwards)

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go_of_all()

    def _grab(self, finger: Hashable, position: QPointF) -> None:
        start = self._drawn_at(position)
        if part := part_at(start):
            self._grabs[finger] = part, start
            self._drag(finger, position)

    def _drag(self, finger: Hashable, position: QPointF) -> None:
        if finger in self._grabs:
            part, start = self._grabs[finger]
            self._hold(finger, part.held(start, self._drawn_at(position)))

    def _let_go(self, finger: Hashable) -> None:
        if self._grabs.pop(finger, None):
            self._hold(finger, {})

    def _let_go_of_all(self) -> None:
        for finger in list(self._grabs):
            self._let_go(finger)
        self._keys.let_go()
        self._hold(_KEYS, {})

    def _drawn_at(self, position: QPointF) -> QPointF:
        return self.to_widget().inverted()[0].map(position)

    def _on_key(self, event: QKeyEvent, down: bool) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearFocus()
        elif not PadKeys.uses(event.key()):
            event.ignore()
        elif not event.isAutoRepeat():
            self._keys.set_key(event.key(), down)
            self._keys_changed()

    def _keys_changed(self) -> None:
        self._hold(_KEYS, self._keys.held)
        self.hinted.emit(self._keys.hint if self.hasFocus() else "")
        self.update()
