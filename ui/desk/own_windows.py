"""Keeps an event filter on the native windows of a main window and its floating docks."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QDockWidget, QWidget

_MAY_BRING_A_WINDOW = {QEvent.Type.Show, QEvent.Type.ChildPolished}


class OwnWindows(QObject):
    """A `QWindow` sees each input event once, before any widget, and few events of other kinds."""

    def __init__(self, window: QWidget, listener: QObject) -> None:
        super().__init__(listener)
        self._window = window
        self._listener = listener
        self.watch()

    def widget_of(self, handle: QObject | None) -> QWidget | None:
        """The top-level widget that a native window shows, if it is one of ours."""
        if handle is None:
            return None
        if handle is self._window.windowHandle():
            return self._window
        return next((top for top in self._tops() if top.windowHandle() is handle), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MAY_BRING_A_WINDOW:
            self.watch()
        return False

    def _tops(self) -> list[QWidget]:
        return [self._window, *(dock.window() for dock in self._window.findChildren(QDockWidget))]

    def watch(self) -> None:
        """Takes in any window that is new, or that Qt has made again."""
        for widget in (self._window, *self._window.findChildren(QDockWidget)):
            widget.installEventFilter(self)
        for top in self._tops():
            if handle := top.windowHandle():
                handle.installEventFilter(self._listener)
