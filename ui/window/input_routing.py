"""Decides which keys are the game's, and brings the live take up when someone plays."""

from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from core.events import Event, Kind
from core.rules.bindings import Bindings
from core.rules.moment import Edge, Turn, vector_of
from ui.bench import Bench
from ui.desk.listener import DeskInput
from ui.panel import Panel
from workbench.news import News
from workbench.open_take import Origin

_LIST_KEYS = ("ArrowUp", "ArrowDown")


class InputRouting(QObject):
    def __init__(self, bench: Bench, window: QWidget) -> None:
        super().__init__(window)
        self._bench, self._session, self._window = bench, bench.session, window
        self._bindings = Bindings(self._session.preset)
        self.desk = DeskInput(window, self._hear)
        self.desk.is_game_key = self._is_game_key
        self.desk.is_play_area = _is_play_area
        self.desk.clicked.connect(self._end_tabbing)
        self.desk.clicked.connect(bench.frames.stay_awake)
        self._clicked_list: QWidget | None = None
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._mind_focus)
        bench.news.connect(self._rebind)
        bench.before_news.append(self._go_live_on_play)

    def _rebind(self, news: News) -> None:
        if News.PRESET in news:
            self._bindings = Bindings(self._session.preset)

    def _end_tabbing(self) -> None:
        self.desk.keys_operate_widgets = False

    def _mind_focus(self, _left: QWidget | None, focused: QWidget | None) -> None:
        """Qt also hands a list the focus when a page is turned, which must not cost game keys."""
        if focused is not None and focused is not self._clicked_list:
            is_clicked = isinstance(focused, QAbstractItemView) and focused.underMouse()
            self._clicked_list = focused if is_clicked else None

    def _is_game_key(self, key: str) -> bool:
        if self._bench.listener:
            self._end_tabbing()
            return True
        focused = QApplication.focusWidget()
        in_list = focused is not None and focused is self._clicked_list
        return bool(self._bindings.targets(key)) and not (in_list and key in _LIST_KEYS)

    def _hear(self, event: Event) -> None:
        if event.kind is Kind.CONTROL and event.value and not self._bench.listener:
            if event.name == "Tab" and not self._bindings.targets("Tab"):
                self.desk.keys_operate_widgets = True
            elif event.name == "Escape":
                self._end_tabbing()
        self._session.push(event)

    def _go_live_on_play(self) -> None:
        session = self._session
        if (
            session.at_live_edge
            or not session.frame_ticks
            or session.shown.origin is Origin.FOLLOWED
        ):
            return
        if self.desk.keys_operate_widgets or not QApplication.activeWindow():
            return
        inputs = [each for result in session.frame_ticks for each in result.moment.inputs]
        if any(map(_is_play, inputs)):
            session.go_live()


def _is_play(each: Edge | Turn) -> bool:
    """Up and down alone may only be someone moving through a list."""
    return each.down if isinstance(each, Edge) else vector_of(each.numpad)[0] != 0


def _is_play_area(widget: QWidget | None) -> bool:
    while widget is not None and not isinstance(widget, Panel):
        widget = widget.parentWidget()
    return widget is not None and widget.is_play_area
