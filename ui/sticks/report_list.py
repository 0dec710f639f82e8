"""The latest measurement and the saved reports, of which some are ticked."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPalette, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView

from core.sticklab.measure import Measurement
from core.sticklab.report import PadReport
from ui.widgets.basics import one_line, tip
from workbench.pad_reports import save_report, saved_reports


class ReportList(QStandardItemModel):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.latest: Measurement | None = None
        self.latest_path: Path | None = None
        """Where the latest was saved, if it has been."""
        self.problems: list[str] = []
        self._reports: dict[Path | None, PadReport] = {}
        self._ticked: set[Path | None] = set()
        self._recordings: dict[Path | None, Measurement] = {}
        self.itemChanged.connect(self._on_tick)

    @property
    def ticked(self) -> list[PadReport]:
        return [report for key, report in self._reports.items() if key in self._ticked]

    @property
    def recordings(self) -> list[Measurement]:
        """Of the ticked reports, those measured since the window opened."""
        return [found for key, found in self._recordings.items() if key in self._ticked]

    def set_latest(self, measurement: Measurement) -> None:
        self.latest = self._recordings[None] = measurement
        self.latest_path = None
        self._ticked.add(None)
        self.reload()

    def save_latest(self, name: str) -> Path:
        """Saving it again renames it."""
        before, latest = self.latest_path, self._recordings[self.latest_path]
        named = latest._replace(report=replace(latest.report, name=name))
        path = save_report(named.report, instead_of=before)
        del self._recordings[before]
        self.latest, self.latest_path, self._recordings[path] = named, path, named
        self._ticked.add(path)
        self.reload()
        return path

    def reload(self) -> None:
        saved, self.problems = saved_reports()
        unsaved = self._recordings.get(None)
        self._reports = {None: unsaved.report} if unsaved else {}
        self._reports.update(reversed(saved.items()))
        self.clear()
        for key, report in self._reports.items():
            item = QStandardItem(heading(report))
            item.setToolTip(tip(str(key or "")))
            item.setEditable(False)
            item.setCheckable(True)
            item.setCheckState(Qt.CheckState(2 * (key in self._ticked)))
            self.appendRow(item)
        self.changed.emit()

    def view(self) -> QListView:
        view = QListView(spacing=2)
        view.setModel(self)
        # On the usual dark background, a box that is not ticked cannot be seen.
        view.viewport().setBackgroundRole(QPalette.ColorRole.Button)
        view.setAccessibleName("Pad reports")
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setFixedWidth(30 * view.fontMetrics().averageCharWidth())
        return view

    def _on_tick(self, item: QStandardItem) -> None:
        key = list(self._reports)[item.row()]
        self._ticked.discard(key)
        if item.checkState() == Qt.CheckState.Checked:
            self._ticked.add(key)
        self.changed.emit()


def heading(report: PadReport) -> str:
    name = one_line(report.name) + " (simulated)" * report.simulated
    return f"{name}\n{report.measured_at[:16].replace('T', ' ') or 'not saved'}"
