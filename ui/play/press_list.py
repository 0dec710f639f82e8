"""Every press of the shown take, sortable, over a histogram of the near misses."""

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QModelIndex, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTableView

from core.review.report import summary
from ui.bench import Bench
from ui.panel import Panel
from ui.play.histogram import NearMissHistogram
from ui.play.press_table import PressTable, cells
from ui.theme import faded, theme
from ui.widgets.basics import TwoLines, column, row
from workbench.news import News

_WIDEST = ("000,000 ms", "", "× discarded", "Needs ..", "newly lost")
_RIGHT_COLUMNS, _VERDICT_COLUMN = (0, 3), 2
_PADDING = 5


class _PressView(QTableView):
    """Paints its own rows: Qt would ask the model seven questions a cell on each slider step."""

    def __init__(self, table: PressTable) -> None:
        super().__init__()
        self._table = table
        self.setModel(table)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAccessibleName("Presses")
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        for section, widest in enumerate(_WIDEST):
            header.resizeSection(
                section, self.fontMetrics().horizontalAdvance(widest) + 3 * _PADDING
            )
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = theme(), self.fontMetrics()
        height, current = self.verticalHeader().defaultSectionSize(), self.currentIndex().row()
        spans = [(self.columnViewportPosition(c), self.columnWidth(c)) for c in range(len(_WIDEST))]
        first, middle = max(self.rowAt(0), 0), Qt.AlignmentFlag.AlignVCenter
        aligns = [
            middle | Qt.AlignmentFlag.AlignRight if c in _RIGHT_COLUMNS else middle
            for c in range(len(spans))
        ]
        with QPainter(self.viewport()) as painter:
            for line in range(first, first + self.viewport().height() // height + 2):
                if (press := self._table.press_at(line)) is None:
                    break
                top = self.rowViewportPosition(line)
                if line == current:
                    painter.fillRect(0, top, self.width(), height, faded(colours.accent, 0.25))
                plain = colours.muted if press.uncertain else colours.text
                for place, text in enumerate(cells(press)):
                    if text:
                        left, width = spans[place][0] + _PADDING, spans[place][1] - 2 * _PADDING
                        is_verdict = place == _VERDICT_COLUMN
                        painter.setPen(colours.of_verdict(press.verdict) if is_verdict else plain)
                        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
                        painter.drawText(QRect(left, top, width, height), aligns[place], shown)


class PressList(Panel):
    watches = News.REVIEW | News.SELECTION | News.TAKES

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.summary = TwoLines()
        self.lost_only = QCheckBox("Lost only")
        self.lost_only.toggled.connect(lambda: self.refresh(News.REVIEW))
        self.table = PressTable()
        self.view = _PressView(self.table)
        self.view.selectionModel().currentRowChanged.connect(self._pick)
        self.view.clicked.connect(self._pick)
        self.view.horizontalHeader().sortIndicatorChanged.connect(
            lambda: self.refresh(News.SELECTION)
        )
        self.histogram = NearMissHistogram(bench)
        self._refreshing = False
        top = row(self.summary, self.lost_only)
        self.setLayout(column(top, self.view, self.histogram, margin=4, spacing=3))

    def refresh(self, news: News) -> None:
        review, selected = self.session.review, self.session.selected
        waiting = (
            "Verdicts are hidden in a blind trial." if self.session.blind else "Not judged yet."
        )
        self.summary.show_text(summary(review) if review else waiting)
        self._refreshing = True
        rows_before = self.table.rowCount()
        self.table.show_review(review, self.lost_only.isChecked())
        rows = np.flatnonzero(self.table.numbers == (selected.number if selected else -1))
        line = int(rows[0]) if len(rows) else -1
        if line != self.view.currentIndex().row():
            flags = QItemSelectionModel.SelectionFlag
            self.view.selectionModel().setCurrentIndex(
                self.table.index(line, 0), flags.ClearAndSelect | flags.Rows
            )
        elif self.session.playhead.following and self.table.rowCount() > rows_before:
            self.view.scrollTo(self.table.index(int(self.table.numbers.argmax()), 0))
        self._refreshing = False

    def _pick(self, index: QModelIndex) -> None:
        if not self._refreshing:
            self.session.select(self.table.press_at(index.row()))
