"""A read-only table of text."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from ui.theme import theme
from ui.widgets.basics import tip

_WIDEST_COLUMN = 150
_PADDING = QSize(6, 4)


class Table(QTreeWidget):
    """Shows `hint` while it has no rows."""

    def __init__(self, name: str, *heads: str, hint: str = "") -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.hint = hint
        self.rows: list[Sequence[str]] = []
        self.setAccessibleName(name)
        self.setHeaderLabels(heads)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def current_row(self) -> int:
        """-1 if there is none."""
        return self.currentIndex().row()

    def show_rows(self, rows: Iterable[Sequence[str]], current: int | None = None) -> None:
        """Items are reused, which keeps the scroll position. No signal is sent."""
        before, self.rows = self.rows, list(rows)
        with QSignalBlocker(self):
            for _ in range(len(self.rows), len(before)):
                self.takeTopLevelItem(len(self.rows))
            for index, cells in enumerate(self.rows):
                if before[index : index + 1] != [cells]:
                    item = self.topLevelItem(index) or QTreeWidgetItem(self)
                    for column, text in enumerate(cells):
                        item.setText(column, text)
                        item.setToolTip(column, tip(text))
                    item.setData(0, Qt.ItemDataRole.SizeHintRole, self._row_size(cells[0]))
            if current is not None:
                self.setCurrentIndex(self.model().index(current, 0))
        if before != self.rows or not before:
            for column in range(self.columnCount() - 1):
                width = max(self.sizeHintForColumn(column), self.header().sectionSizeHint(column))
                self.setColumnWidth(column, min(width + 12, _WIDEST_COLUMN))
        self.viewport().update()

    def _row_size(self, text: str) -> QSize:
        return self.fontMetrics().size(Qt.TextFlag.TextSingleLine, text) + _PADDING

    def tint(self, row: int, column: int, colour: QColor) -> None:
        if item := self.topLevelItem(row):
            with QSignalBlocker(self):
                item.setForeground(column, colour)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 60)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.clearFocus()  # Or the down arrow of the next motion would change the selection.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(12, 0, -12, 0), flags, self.hint)
