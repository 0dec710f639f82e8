"""Turns the keys, mouse and touches of one window into events."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QEventPoint,
    QInputDevice,
    QInputEvent,
    QKeyEvent,
    QMouseEvent,
    QTouchEvent,
    QWindow,
)
from PySide6.QtWidgets import QApplication, QWidget

from core.controls import POINTERS, TOUCHES
from core.events import Event, Kind
from ui.desk.event_clock import EventClock
from ui.desk.focus import input_is_taken
from ui.desk.key_positions import key_name
from ui.desk.own_windows import OwnWindows
from ui.desk.x11_repeat import stop_fake_releases
from workbench.clock import now_us

_Type, _Button, _Modifier = QEvent.Type, Qt.MouseButton, Qt.KeyboardModifier
_MOUSE_EVENTS = {_Type.MouseButtonPress, _Type.MouseButtonRelease, _Type.MouseMove}
_BUTTONS = [_Button.LeftButton, _Button.MiddleButton, _Button.RightButton]
_BUTTONS += [_Button(_Button.BackButton.value << extra) for extra in range(len(POINTERS) - 3)]
_POINTER_OF_BUTTON = dict(zip(_BUTTONS, POINTERS, strict=True))
_SHORTCUT_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_MODIFIER_KEYS = ("Control", "Alt", "Meta")
_POPUP_CHECK_MS = 25


class DeskInput(QObject):
    """Reports to `sink`. Positions are in the main window's device-independent pixels."""

    clicked = Signal()
    """A mouse button went down anywhere in the window, play area or not."""

    def __init__(self, window: QWidget, sink: Callable[[Event], None]) -> None:
        super().__init__(window)
        self.is_game_key: Callable[[str], bool] = lambda key: False
        """These keys are kept from the focused widget. Other keys are reported too."""
        self.is_play_area: Callable[[QWidget], bool] = lambda widget: False
        """Asked of the innermost widget under the mouse or a finger."""
        self.keys_operate_widgets = False
        """While true, game keys also reach the focused widget."""
        self._window = window
        self._sink = sink
        self._clock = EventClock(shared_origin=sys.platform != "win32")
        self._held: set[str] = set()
        self._swallowed: set[str] = set()
        self._fingers: dict[int, str] = {}
        self._has_focus = window.isActiveWindow()
        # Qt has no signal for a menu opening, and the menu would take the release of what is held.
        self._popup_check = QTimer(self, interval=_POPUP_CHECK_MS)
        self._popup_check.timeout.connect(self._check_popup)
        self._windows = OwnWindows(window, self)
        # Focus also changes while widgets are being destroyed, when it is unsafe to look at them.
        self._focus_check = QTimer(self, interval=0, singleShot=True)
        self._focus_check.timeout.connect(self._check_focus)
        if isinstance(application := QApplication.instance(), QApplication):
            stop_fake_releases(application)
            application.focusChanged.connect(self._focus_check.start)
            application.focusWindowChanged.connect(self._focus_check.start)
            application.applicationStateChanged.connect(self._on_application_state)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputEvent) or not isinstance(watched, QWindow):
            return False
        if event.type() == _Type.MouseButtonPress:
            self.clicked.emit()
        if input_is_taken():
            self._lose_focus()
        elif isinstance(event, QKeyEvent):
            return self._on_key(event)
        elif isinstance(event, QMouseEvent):
            self._on_mouse(watched, event)
        elif isinstance(event, QTouchEvent):
            self._on_touch(watched, event)
        return False

    def _on_key(self, event: QKeyEvent) -> bool:
        key = key_name(event)
        if not key:
            return False
        chorded = bool(event.modifiers() & _SHORTCUT_MODIFIERS)
        for_game = self.is_game_key(key) and not self.keys_operate_widgets
        claimed = key in self._swallowed or (for_game and not chorded)
        if event.type() == _Type.ShortcutOverride:
            # Accepting this makes Qt deliver the key rather than trigger a shortcut.
            event.setAccepted(claimed)
            return claimed
        if event.isAutoRepeat() or (event.type() == _Type.KeyPress and key in self._held):
            return claimed
        if event.type() == _Type.KeyRelease:
            swallowed = key in self._swallowed
            self._swallowed.discard(key)
            self._set(event, key, False)
            return swallowed
        if chorded and not key.startswith(_MODIFIER_KEYS) and not self._game_holds_modifier():
            return False
        if for_game:
            self._swallowed.add(key)
        self._set(event, key, True)
        return for_game

    def _game_holds_modifier(self) -> bool:
        """Someone who crouches with Ctrl still moves with W, unless Ctrl+W is a shortcut."""
        return any(key.startswith(_MODIFIER_KEYS) for key in self._swallowed)

    def _on_mouse(self, handle: QWindow, event: QMouseEvent) -> None:
        from_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        if from_touch or event.type() not in _MOUSE_EVENTS:
            return
        at = event.globalPosition()
        if event.type() == _Type.MouseMove:
            dragged = not self._held.isdisjoint(POINTERS)
            if dragged or (not event.buttons() and self._in_play_area(handle, at)):
                self._report(event, POINTERS[0], at)
        elif pointer := _POINTER_OF_BUTTON.get(event.button()):
            down = event.type() == _Type.MouseButtonPress
            if not down or self._in_play_area(handle, at):
                self._set(event, pointer, down, at)

    def _on_touch(self, handle: QWindow, event: QTouchEvent) -> None:
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return
        if event.type() == _Type.TouchCancel:
            while self._fingers:
                self._set(event, self._fingers.popitem()[1], False)
            return
        for point in event.points():
            at, state = point.globalPosition(), point.state()
            if point.id() in self._fingers:
                if state == QEventPoint.State.Released:
                    self._set(event, self._fingers.pop(point.id()), False, at)
                elif state == QEventPoint.State.Updated:
                    self._report(event, self._fingers[point.id()], at)
            elif state == QEventPoint.State.Pressed and self._in_play_area(handle, at):
                self._put_finger_down(event, point)

    def _put_finger_down(self, event: QTouchEvent, point: QEventPoint) -> None:
        if touch := next((name for name in TOUCHES if name not in self._held), ""):
            self._fingers[point.id()] = touch
            self._set(event, touch, True, point.globalPosition())

    def _in_play_area(self, handle: QWindow, at: QPointF) -> bool:
        top = self._windows.widget_of(handle)
        return top is not None and self.is_play_area(
            top.childAt(top.mapFromGlobal(at).toPoint()) or top
        )

    def _set(self, event: QInputEvent, control: str, down: bool, at: QPointF | None = None) -> None:
        if down == (control in self._held):
            return
        self._held ^= {control}
        if down:
            self._has_focus = True
            self._popup_check.start()
        self._report(event, control, at)

    def _report(self, event: QInputEvent, control: str, at: QPointF | None) -> None:
        t_us = self._clock.align(event.timestamp(), now_us())
        place = QPointF() if at is None else self._window.mapFromGlobal(at)
        value = float(control in self._held)
        self._sink(Event(t_us, Kind.CONTROL, control, value, place.x(), place.y()))

    def _check_popup(self) -> None:
        if not self._held:
            self._popup_check.stop()
        elif input_is_taken():
            self._lose_focus()

    def _check_focus(self) -> None:
        self._windows.watch()
        if self._windows.widget_of(QApplication.focusWindow()) is None or input_is_taken():
            self._lose_focus()
        else:
            self._has_focus = True

    def _on_application_state(self, state: Qt.ApplicationState) -> None:
        """During a stall the focus can leave and be back before `_check_focus` runs."""
        if state != Qt.ApplicationState.ApplicationActive:
            self._lose_focus()

    def _lose_focus(self) -> None:
        if self._has_focus:
            self._has_focus = False
            self._held.clear()
            self._swallowed.clear()
            self._fingers.clear()
            self._sink(Event(self._clock.align(0, now_us()), Kind.FOCUS_LOST))
