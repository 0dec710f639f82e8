"""A feed's lines in columns. It is drawn here as Qt's table views do work for every row."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from core.feed import Feed, Line
from ui.theme import faded, theme

_HEADINGS = Line("Time (ms)", "Tick", "Event", "Raw", "Processed", "Bound to")
_SHARES = (0.18, 0.11, 0.24, 0.19, 0.14, 0.14)
_RIGHT_ALIGNED = 2
_PADDING = 5


class EventList(QAbstractScrollArea):
    picked = Signal(int)
    """The number of a line that the user chose."""
    scrolled = Signal()
    """By the user."""

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed = feed
        self.current = -1
        self.hint = ""
        """Shown while there are no lines."""
        self.setAccessibleName("Events")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().actionTriggered.connect(self.scrolled)

    @property
    def visible_lines(self) -> range:
        first = self.verticalScrollBar().value()
        return range(first, min(first + self._page, len(self.feed)))

    def sync(self) -> None:
        """Call when the feed or what it says has changed."""
        self.verticalScrollBar().setRange(0, max(len(self.feed) - self._page, 0))
        self.verticalScrollBar().setPageStep(self._page)
        self.viewport().update()

    def go_to(self, number: int) -> None:
        """Marks a line and brings it into view. -1 marks none."""
        if number != self.current:
            self.current = number
            self.viewport().update()
        bar = self.verticalScrollBar()
        bar.setValue(min(max(bar.value(), number - self._page + 1), number))

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 4 * self._line_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sync()
        self.go_to(self.current)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = int(event.position().y()) // self._line_height - 1
        if 0 <= place < len(self.visible_lines):
            self._pick(self.visible_lines[place])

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
        colours, area = theme(), self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self._box(0), colours.raised)
            painter.setPen(colours.muted)
            self._draw_line(painter, 0, _HEADINGS)
            if not len(self.feed):
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area.adjusted(20, 0, -20, 0), flags, self.hint)
            painter.setPen(colours.text)
            for place, number in enumerate(self.visible_lines, 1):
                if number == self.current:
                    box = self._box(place)
                    painter.fillRect(box, faded(colours.accent, 0.35 if self.hasFocus() else 0.18))
                    painter.fillRect(0, box.top(), 3, box.height(), colours.accent)
                self._draw_line(painter, place, self.feed.line(number))

    @property
    def _line_height(self) -> int:
        return self.fontMetrics().height() + 4

    @property
    def _page(self) -> int:
        return max(self.viewport().height() // self._line_height - 1, 1)

    def _box(self, place: int) -> QRect:
        return QRect(0, place * self._line_height, self.viewport().width(), self._line_height)

    def _draw_line(self, painter: QPainter, place: int, line: Line) -> None:
        box, metrics, align, left = self._box(place), self.fontMetrics(), Qt.AlignmentFlag, 0
        for column, (text, share) in enumerate(zip(line, _SHARES, strict=True)):
            width = round(box.width() * share)
            cell = QRect(left + _PADDING, box.top(), width - 2 * _PADDING, box.height())
            side = align.AlignRight if column < _RIGHT_ALIGNED else align.AlignLeft
            fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, cell.width())
            painter.drawText(cell, side | align.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)
            left += width

    def _pick(self, number: int) -> None:
        self.go_to(number)
        self.picked.emit(number)
