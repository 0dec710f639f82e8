"""A review's presses as a table model that sorts by columns, without making a row for each."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from core.numeric import Ints
from core.review.reasons import reason
from core.review.result import Press, Review
from ui.theme import VERDICT_GLYPHS
from ui.timeline.ruler import time_text
from ui.verdicts import change_text
from ui.widgets.basics import tip

HEADS = ("Time", "Action", "Verdict", "Needs", "Change")

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()


class PressTable(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.review: Review | None = None
        self.numbers: Ints = np.zeros(0, np.int64)
        """The press on each row."""
        self._lost_only = False
        self._sort = 0, Qt.SortOrder.AscendingOrder
        self._presses: dict[int, Press] = {}

    def show_review(self, review: Review | None, lost_only: bool) -> None:
        before, self.review = self.review, review
        if before and review and lost_only == self._lost_only and _reads_alike(before, review):
            return
        self._lost_only = lost_only
        self._arrange()

    def press_at(self, row: int) -> Press | None:
        if self.review and row not in self._presses and 0 <= row < len(self.numbers):
            self._presses[row] = self.review.press(int(self.numbers[row]))
        return self._presses.get(row)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sort = column, order
        self._arrange()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return len(HEADS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        return (
            HEADS[section]
            if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
            else None
        )

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        press = self.press_at(index.row())
        if press is None or self.review is None:
            return None
        if role == _Role.ToolTipRole:
            return tip(reason(self.review, press))
        return cells(press)[index.column()] if role == _Role.DisplayRole else None

    def _arrange(self) -> None:
        numbers = np.zeros(0, np.int64)
        if review := self.review:
            numbers = np.flatnonzero(review.is_lost) if self._lost_only else np.arange(len(review))
            keys = (
                review.presses["t_us"],
                review.presses["action"],
                review.fates["verdict"],
                review.fates["needed_ticks"],
                np.where(review.uncertain, 100, review.shifts),
            )
            column, order = self._sort
            sign = 1 if order == Qt.SortOrder.AscendingOrder else -1
            numbers = numbers[np.argsort(sign * keys[column][numbers], kind="stable")]
        self._presses = {}
        self._resize(numbers)
        if len(numbers):
            self.dataChanged.emit(self.index(0, 0), self.index(len(numbers) - 1, len(HEADS) - 1))

    def _resize(self, numbers: Ints) -> None:
        """Adding or removing rows at the end keeps the scroll position, which a reset would not."""
        had, has = len(self.numbers), len(numbers)
        if has > had:
            self.beginInsertRows(_TOP, had, has - 1)
        elif has < had:
            self.beginRemoveRows(_TOP, has, had - 1)
        self.numbers = numbers
        if has > had:
            self.endInsertRows()
        elif has < had:
            self.endRemoveRows()


def cells(press: Press) -> tuple[str, ...]:
    return (
        time_text(press.t_us),
        f"{press.action}: {press.move}" if press.move else press.action,
        f"{VERDICT_GLYPHS[press.verdict]} {press.verdict.word}",
        "" if press.needed_ms is None else f"{press.needed_ms} ms",
        change_text(press),
    )


def _reads_alike(before: Review, after: Review) -> bool:
    return (
        before.trace is after.trace
        and before.moves is after.moves
        and (before.fates is after.fates or before.fates.tobytes() == after.fates.tobytes())
        and np.array_equal(before.shifts, after.shifts)
    )
