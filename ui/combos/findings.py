"""What `feelbench check` finds in the open preset, kept up to date as it is edited."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.combos.check import check_preset
from core.combos.findings import Finding, findings_summary
from ui.bench import Bench
from ui.combos.latest import Latest
from ui.combos.selection import select_move
from ui.panel import Panel
from ui.theme import theme
from ui.widgets.basics import ElidedLabel, button, column, embolden, label, row
from workbench.news import News

_QUICK_MOVES = 30
_ABOUT = (
    "Every move is entered cleanly on the real engine. A fault is a move or window that cannot "
    "work; a note, such as an overlap, is often meant. Digits are directions as on a numpad: "
    "2 is ↓, 3 ↘ and 6 →."
)


class FindingsPanel(Panel):
    watches = News.PRESET | News.JOBS

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.summary = ElidedLabel("Checking…")
        embolden(self.summary)
        self.open = button("Open on the timeline", self._open, "Show the inputs that prove it")
        self.open.setEnabled(False)
        self.list = QListWidget()
        self.list.setAccessibleName("Findings")
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._picked)
        self.list.itemActivated.connect(self._open)
        self.findings: list[Finding] = []
        self._check = Latest(bench, "Checking the moves", self._show)
        about = label(_ABOUT, muted=True, wrap=True)
        self.setLayout(column(row(self.summary, self.open), self.list, about, margin=6))

    def refresh(self, news: News) -> None:
        preset = self.bench.preset
        self._check.want(preset, partial(check_preset, preset), len(preset.moves) <= _QUICK_MOVES)
        if self._check.was_cancelled:
            self._show([])
            self.summary.show_text("The check was cancelled. It runs again after the next edit.")
        elif news & News.THEME and self.findings:
            self._show(self.findings)

    def _show(self, findings: list[Finding]) -> None:
        self.list.clear()
        self.findings = findings
        self.summary.show_text(findings_summary(findings).capitalize())
        for finding in findings:
            item = QListWidgetItem(f"{finding.level.title()}: {finding.text}", self.list)
            item.setForeground(theme().bad if finding.is_fault else theme().text)
        self.list.setCurrentRow(0)

    def _current(self) -> Finding | None:
        index = self.list.currentRow()
        return self.findings[index] if index >= 0 else None

    def _picked(self) -> None:
        finding = self._current()
        self.open.setEnabled(finding is not None and finding.example is not None)

    def _open(self) -> None:
        finding = self._current()
        if finding and (take := finding.take(self.bench.preset)):
            self.bench.show_take(take, take.header.title)
            select_move(self.bench, finding.moves[0])
            if take.header.preset != self.bench.preset:
                self.bench.said.emit(
                    "Bind a button to each action, or these inputs cannot fire it."
                )
