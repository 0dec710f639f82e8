"""A feed's lines in columns."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QScrollBar, QTreeWidget, QTreeWidgetItem

from core.feed import Feed, Line
from ui.widgets.table import paint_hint

_HEADINGS = Line("Time (ms)", "Tick", "Event", "Raw", "Processed", "Bound to")
_WIDEST = Line(
    "9,999,999.999", "999,999", "Pad90:ShoulderL", "9999, 999 px", "Processed", "directions"
)
_PADDING = 10
_ALIGNMENTS = (
    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
    Qt.AlignmentFlag.AlignCenter,
)


class EventList(QTreeWidget):
    """Qt's views do work for every row, so this holds only the lines in view.

    They are chosen by `scroll_bar`, which its owner places beside it.
    """

    picked = Signal(int)
    """The number of a line that the user chose."""

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed = feed
        self.current = -1
        self.hint = ""
        """Shown while there are no lines."""
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical)
        self.scroll_bar.valueChanged.connect(self._fill)
        self.setAccessibleName("Events")
        self.setHeaderLabels(_HEADINGS)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setAutoScroll(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionsMovable(False)
        for column, text in enumerate(_WIDEST):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(text) + _PADDING)
        for column, alignment in enumerate(_ALIGNMENTS):
            self.headerItem().setTextAlignment(column, alignment)

    def sync(self, current: int | None = None) -> None:
        """Shows the feed as it now is, and goes to any `current` line. -1 marks none."""
        bar, page = self.scroll_bar, self._page
        with QSignalBlocker(bar):
            bar.setRange(0, max(len(self.feed) - page, 0))
            bar.setPageStep(page)
            if current is not None:
                self.current = current
                bar.setValue(min(max(bar.value(), current - page + 1), current))
        self._fill()

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 4 * self._line_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.sync(self.current)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.scroll_bar, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (place := self.indexAt(event.position().toPoint()).row()) >= 0:
            self._pick(self.scroll_bar.value() + place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count = Qt.Key, len(self.feed)
        steps: dict[int, int] = {
            key.Key_Up: -1,
            key.Key_PageUp: -self._page,
            key.Key_Home: -count,
            key.Key_Down: 1,
            key.Key_PageDown: self._page,
            key.Key_End: count,
        }
        if event.key() in steps and count:
            self._pick(min(max(self.current + steps[event.key()], 0), count - 1))
        elif event.matches(QKeySequence.StandardKey.Copy) and self.current >= 0:
            QApplication.clipboard().setText("\t".join(self.feed.line(self.current)))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not len(self.feed):
            paint_hint(self, self.hint)

    @property
    def _line_height(self) -> int:
        return self.fontMetrics().height() + 4

    @property
    def _page(self) -> int:
        return max(self.viewport().height() // self._line_height, 1)

    def _fill(self) -> None:
        first = self.scroll_bar.value()
        count = min(self._page, len(self.feed) - first)
        while self.topLevelItemCount() > count:
            self.takeTopLevelItem(count)
        for place in range(count):
            item = self.topLevelItem(place) or self._new_item()
            for column, text in enumerate(self.feed.line(first + place)):
                item.setText(column, text)
        self.setCurrentIndex(self.model().index(self.current - first, 0))
        if not count:
            self.viewport().update()

    def _new_item(self) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self)
        item.setSizeHint(0, QSize(0, self._line_height))
        for column, alignment in enumerate(_ALIGNMENTS):
            item.setTextAlignment(column, alignment)
        return item

    def _pick(self, number: int) -> None:
        self.sync(number)
        self.picked.emit(number)
