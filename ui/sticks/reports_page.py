"""Saved reports side by side: several pads, or one pad as it wears."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent

from core.sticklab.readings import NOT_MEASURED, Reading, side_by_side
from ui.sticks.lab import Lab
from ui.sticks.page import Page
from ui.sticks.report_list import heading
from ui.theme import theme
from ui.widgets.basics import button, column, label, row
from ui.widgets.table import Cell, Table
from workbench.news import News
from workbench.pad_reports import reports_folder

NO_REPORTS = "No reports yet. Test a pad under Measure, or play the worn pad."


class ReportsPage(Page):
    watches = News.THEME

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.table, self.note = Table("Reports compared"), label(muted=True, wrap=True)
        self._folder = button("Open folder", _open_folder, "To copy, share or delete reports.")
        left = column(lab.reports.view(), self._folder)
        self.setLayout(row(left, column(self.note, self.table), margin=6))
        lab.reports.changed.connect(self.refresh_all)

    def showEvent(self, event: QShowEvent) -> None:
        self.lab.reports.reload()
        super().showEvent(event)

    def refresh(self, news: News) -> None:
        reports = self.lab.reports
        note = "Tick the reports to compare. ▲ marks a fault." if reports.rowCount() else NO_REPORTS
        if reports.problems:
            note += f" Files that could not be read: {len(reports.problems)}. {reports.problems[0]}"
        self.note.setText(note)
        self._folder.setEnabled(reports_folder().is_dir())
        rows = side_by_side(reports.ticked)
        self.table.show_heads("Measurement", *map(heading, reports.ticked))
        self.table.show_rows([reading_name(each[0]), *map(reading_cell, each)] for each in rows)


def reading_name(reading: Reading) -> str:
    return f"{reading.part.capitalize()}, {reading.what}"


def reading_cell(reading: Reading) -> Cell:
    if reading.alarm:
        return Cell(f"▲ {reading.text}", theme().warning, reading.alarm)
    return Cell(reading.text, theme().muted if reading.text == NOT_MEASURED else None)


def _open_folder() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(reports_folder()))
