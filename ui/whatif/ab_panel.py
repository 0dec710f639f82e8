"""Two presets side by side: their differences, a key to swap them, and a blind trial."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMenu, QPushButton, QRadioButton

from core.preset.model import Preset
from ui.bench import Bench
from ui.panel import Panel
from ui.whatif.difference_rows import difference_rows
from ui.whatif.parts import MARGIN
from ui.whatif.trial_views import ReportView, RoundView
from ui.widgets.basics import STRETCH, ElidedLabel, button, column, hint_label, holding, label, row
from ui.widgets.dialogs import pick_file
from ui.widgets.scrolling import Scrolling
from ui.widgets.table import Table
from workbench.news import News
from workbench.preset_files import built_in_names, built_in_preset, read_preset
from workbench.trial import ALIASES, BlindTrial, TrialReport, can_be_told_apart

_FIRST_B = ("strict", "forgiving")
"""The first of these that is not the open preset is B until another is chosen."""
_SAME = "A and B have the same values. Move a slider to change A, and then press F6 to feel both."


class ABPanel(Panel):
    """A is the open preset. B is only ever played, never edited or saved."""

    watches = News.PRESET

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.b = built_in_preset(next(name for name in _FIRST_B if name != bench.preset.name))
        self.trial: BlindTrial | None = None
        self._report: TrialReport | None = None
        self._a, self._document = bench.preset, self.session.document
        self.a_on, self.b_on = QRadioButton("A"), QRadioButton("B")
        self.a_on.clicked.connect(lambda: self._put_on(None))
        self.b_on.clicked.connect(lambda: self._put_on(self.b))
        self.a_name, self.b_name = ElidedLabel(), ElidedLabel()
        self.b_menu = self._b_menu()
        choose = QPushButton("Choose B")
        choose.setMenu(self.b_menu)
        self.swap_button = button("Swap (F6)", self.swap, "F6 works anywhere in the window")
        self.table = Table("Differences", "Differs in", "A", "B", wide=range(3))
        self.hint, self.note = hint_label(_SAME), label(muted=True, wrap=True)
        self.trial_button = button(
            "Start a blind trial", self.start_trial, "Play both without knowing which is on"
        )
        layout = column(
            row(self.a_on, self.a_name, self.swap_button),
            row(self.b_on, self.b_name, choose),
            self.table,
            self.hint,
            self.note,
            row(STRETCH, self.trial_button),
        )
        layout.setStretchFactor(self.hint, 1)
        self._comparison = holding(layout)
        self.round_view = RoundView(self.swap, self.prefer, self.end_trial)
        self.report_view = ReportView(lambda: self._show_report(None))
        pages = self._comparison, self.round_view, self.report_view
        self.setLayout(column(Scrolling(column(*pages, margin=MARGIN))))
        bench.news.connect(self._follow)

    def choose_b(self, preset: Preset) -> None:
        self.b = preset
        self._put_on(preset if self.session.audition else None)

    def swap(self) -> None:
        if self.trial:
            self.trial.swap()
            self.bench.said.emit(f"{ALIASES[self.trial.alias]} is on.")
            self.bench.publish()
        else:
            self._put_on(None if self.session.audition else self.b)
            side, on = ("B", self.b) if self.session.audition else ("A", self.bench.preset)
            self.bench.said.emit(f"{side} is on: {on.name}. F6 swaps back.")

    def start_trial(self) -> None:
        self.trial, self._report = BlindTrial(self.session, self.b), None
        self.bench.publish()
        self.round_view.swap_button.setFocus()

    def prefer(self, alias: int | None) -> None:
        if self.trial:
            self.trial.prefer(alias)
            self.round_view.swap_button.setFocus()
            self.bench.publish()

    def end_trial(self) -> None:
        if trial := self.trial:
            self.trial = None
            self.bench.run("Counting the trial's losses", trial.end(), self._show_report)
            self.bench.said.emit("The blind trial is over, and A is on again.")

    def refresh(self, news: News) -> None:
        self._comparison.setVisible(not (self.trial or self._report))
        self.round_view.setVisible(self.trial is not None)
        self.report_view.setVisible(self._report is not None)
        if self.trial:
            self.round_view.show_trial(self.trial)
        elif self._report:
            self.report_view.show_report(self._report)
        else:
            self._draw_comparison(self.bench.preset, self.b)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.trial = None
        self.session.set_audition(None)

    def _draw_comparison(self, a: Preset, b: Preset) -> None:
        b_is_on, rows = self.session.audition is not None, difference_rows(a, b)
        (self.b_on if b_is_on else self.a_on).setChecked(True)
        self.a_name.show_text(f"{a.name}, the open preset{'' if b_is_on else ', is on'}")
        self.b_name.show_text(f"{b.name}{' is on' if b_is_on else ''}")
        self.table.show_rows(rows)
        self.table.setVisible(bool(rows))
        self.hint.setVisible(not rows)
        self.trial_button.setEnabled(can_be_told_apart(a, b))
        self.note.setVisible(a.tick_hz != b.tick_hz)
        self.note.setText(
            "The tick rates differ, so each swap begins a new live take. "
            f"A blind trial plays both at {a.tick_hz} Hz."
        )

    def _b_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction("A copy of A as it is now", self._copy_a)
        menu.addAction("From a file…", self._open_b)
        menu.addSeparator()
        for name in built_in_names():
            menu.addAction(name, partial(self._choose_built_in, name))
        return menu

    def _choose_built_in(self, name: str) -> None:
        self.choose_b(built_in_preset(name))

    def _copy_a(self) -> None:
        self.choose_b(replace(self.bench.preset, name=f"copy of {self.bench.preset.name}"[:60]))

    def _open_b(self) -> None:
        if path := pick_file(self, self.bench.settings, "Choose preset B", ["Presets (*.json)"]):
            with self.bench.reporting_errors():
                self.choose_b(read_preset(path))

    def _put_on(self, audition: Preset | None) -> None:
        self.session.set_audition(audition)
        self.bench.publish()

    def _show_report(self, report: TrialReport | None) -> None:
        self._report = None if self.trial else report
        self.session.tell(News.PRESET)

    def _follow(self, news: News) -> None:
        """Also while hidden: an edit of A could not be felt with B on, so it puts A back."""
        if self.trial and news & News.TAKES:
            self.trial.keep_up()
        a, document = self.bench.preset, self.session.document
        edited, replaced = a is not self._a, document is not self._document
        self._a, self._document = a, document
        if self.trial:
            if replaced or not self.session.blind:
                self.end_trial()
        elif edited and self.session.audition:
            self.session.set_audition(None)
            self.bench.said.emit("A has changed, so it is on again.")
