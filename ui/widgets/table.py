"""A read-only table of text."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from ui.theme import theme
from ui.widgets.basics import one_line, tip

_ROW_PADDING, _COLUMN_PADDING = 3, 14
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Cell(NamedTuple):
    text: str
    colour: QColor | None = None
    help_text: str = ""


class Table(QTreeWidget):
    """The `wide` columns, or else the last, share the room that the others leave.

    `hint` is shown while there are no rows, and `numbers` are the columns that align right.
    """

    def __init__(
        self,
        name: str,
        *heads: str,
        hint: str = "",
        wide: Collection[int] = (),
        numbers: Collection[int] = (),
        widest_column: int = 260,
    ) -> None:
        super().__init__()
        self.hint = hint
        self._wide, self._numbers, self._widest_column = wide, numbers, widest_column
        self._heads: tuple[str, ...] = ()
        self._cells: list[tuple[str | Cell, ...]] = []
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setSectionsMovable(False)
        self.header().setStretchLastSection(not wide)
        self.show_heads(*heads)

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [tuple(_as_cell(cell).text for cell in cells) for cells in self._cells]

    @property
    def current_row(self) -> int:
        """-1 if there is none."""
        return self.currentIndex().row()

    def show_heads(self, *heads: str) -> None:
        if heads == self._heads:
            return
        self._heads = heads
        self.setColumnCount(len(heads))
        self.setHeaderLabels(heads)
        for column in self._wide:
            self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        for column in self._numbers:
            self.headerItem().setTextAlignment(column, _RIGHT)
        self._fit_columns()

    def show_rows(self, rows: Iterable[Sequence[str | Cell]]) -> None:
        """Items are reused, which keeps the scroll position. No signal is sent."""
        before, self._cells = self._cells, [tuple(cells) for cells in rows]
        if self._cells != before:
            with QSignalBlocker(self):
                for _ in range(len(self._cells), len(before)):
                    self.takeTopLevelItem(len(self._cells))
                for index, cells in enumerate(self._cells):
                    if before[index : index + 1] != [cells]:
                        self._fill(self.topLevelItem(index) or QTreeWidgetItem(self), cells)
            self._fit_columns()
        if not self._cells:
            self.viewport().update()

    def mark_row(self, index: int) -> None:
        """Makes a row the current one, or none for -1. No signal is sent."""
        with QSignalBlocker(self):
            self.setCurrentIndex(self.model().index(index, 0))

    def fit_rows(self, count: int) -> None:
        """Makes it just tall enough for a number of rows."""
        frame = self.header().sizeHint().height() + 2 * self.frameWidth()
        self.setFixedHeight(frame + count * self._row_height)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 60)

    def sizeHint(self) -> QSize:
        """It gives way before its panel has to scroll."""
        return self.minimumSizeHint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.clearFocus()  # Or the down arrow of the next motion would change the selection.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._cells:
            paint_hint(self, self.hint)

    @property
    def _row_height(self) -> int:
        return self.fontMetrics().height() + _ROW_PADDING

    def _fill(self, item: QTreeWidgetItem, cells: Sequence[str | Cell]) -> None:
        for column, (text, colour, help_text) in enumerate(map(_as_cell, cells)):
            item.setText(column, one_line(text))
            item.setToolTip(column, tip(help_text or text))
            item.setData(column, Qt.ItemDataRole.ForegroundRole, colour)
        for column in self._numbers:
            item.setTextAlignment(column, _RIGHT)
        width = self.fontMetrics().horizontalAdvance(item.text(0))
        item.setSizeHint(0, QSize(width, self._row_height))

    def _fit_columns(self) -> None:
        last = self.columnCount() - 1
        for column in range(last + 1):
            width = self.header().sectionSizeHint(column)
            if column not in (self._wide or [last]):
                width = max(width, self.sizeHintForColumn(column) + _COLUMN_PADDING)
            self.setColumnWidth(column, min(width, self._widest_column))


def paint_hint(view: QAbstractItemView, hint: str) -> None:
    """Writes in the middle of a view that has no rows."""
    with QPainter(view.viewport()) as painter:
        painter.setPen(theme().muted)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(view.viewport().rect().adjusted(12, 0, -12, 0), flags, hint)


def _as_cell(cell: str | Cell) -> Cell:
    return Cell(cell) if isinstance(cell, str) else cell
