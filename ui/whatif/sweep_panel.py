"""Success over every coyote time and buffer, and the windows that it recommends."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QStackedWidget

from core.preset.paths import with_changes
from core.progress import Progress
from core.review.fates import DEFAULT_HORIZON_MS
from core.review.sweep import Pool, axes_of, sweep_pool
from core.review.sweep_result import DEFAULT_SHARE, Sweep, window_changes
from ui.bench import Bench
from ui.whatif.analysis import AnalysisPanel, Question
from ui.whatif.curves import BufferCurve, CoyoteCurve
from ui.whatif.heat_map import HeatMap
from ui.whatif.parts import HIDDEN_IN_TRIAL, MARGIN, ActionBox
from ui.whatif.sweep_plot import SweepPlot
from ui.whatif.take_picker import TakePicker
from ui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    hint_label,
    holding,
    label,
    row,
    tip,
)
from ui.widgets.scrolling import Scrolling
from workbench.news import News

_SHARES = (0.5, 0.75, 0.8, DEFAULT_SHARE, 0.95, 1.0)
_VIEWS = ("Both windows", "Coyote time", "Buffer")
_BUFFER_VIEW = 2
_NEAR_MISS_HELP = (
    f"A near miss was lost as it was played, and a window up to {DEFAULT_HORIZON_MS} ms longer "
    "would have fired it."
)
_UNCERTAIN_HELP = (
    "A jump is uncertain if, at any setting, an earlier jump in the same flight ends otherwise "
    "than it was played: the player would then have pressed differently."
)


class SweepPanel(AnalysisPanel[Sweep]):
    """Sweeps the preset that is being edited, since that is the one that adopts a value."""

    job_title = "Sweeping"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._settings: object = None
        self.action_box = ActionBox()
        self.action_box.currentIndexChanged.connect(lambda: self.refresh(News.PRESET))
        self.view_box = self._choice("Plot success against", _VIEWS)
        self.take_picker = TakePicker(self.session)
        self.take_picker.changed.connect(lambda: self.refresh(News.PRESET))
        self.plots = HeatMap(), CoyoteCurve(), BufferCurve()
        self.hint = hint_label()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.hint)
        for plot in self.plots:
            self._pages.addWidget(plot)
            plot.looked.connect(self._draw_reading)
            plot.picked.connect(self._adopt)
            plot.finished.connect(bench.end_gesture)
        self.gain, self.cost = ElidedLabel(), ElidedLabel()
        shares = [f"{share:.0%}" for share in _SHARES]
        self.share_box = self._choice("Share to rescue", shares, _SHARES.index(DEFAULT_SHARE))
        self.apply_button = button("Apply", self._apply, "Adopt the recommended windows")
        self.advice, self.sample = label(wrap=True), label(muted=True, wrap=True)
        self.advice.setToolTip(tip(_NEAR_MISS_HELP))
        self.sample.setToolTip(tip(_UNCERTAIN_HELP))
        aim = row(
            label("Rescue"), self.share_box, label("of near misses"), STRETCH, self.apply_button
        )
        self._findings = holding(
            column(
                column(self.gain, self.cost, spacing=0), aim, self.advice, self.sample, spacing=3
            )
        )
        top = row(self.action_box, self.view_box, STRETCH, self.again_button, self.take_picker)
        layout = column(top, self._pages, self._findings, margin=MARGIN, spacing=4)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(column(Scrolling(layout)))

    def refresh(self, news: News) -> None:
        if news & News.PRESET:
            self.action_box.offer(self.bench.preset)
            self._settings = self._unswept_settings()
        if news & News.TAKES:
            self.take_picker.keep_up()
        super().refresh(news)

    def question(self) -> Question | None:
        takes, action = self.take_picker.takes, self.action_box.action
        return Question.about(takes, action, self._settings) if takes and action else None

    def work(self, pool: Pool, action: str | None) -> Callable[[Progress], Sweep]:
        preset = self.bench.preset
        return partial(sweep_pool, pool, preset, axes_of(preset, action), DEFAULT_HORIZON_MS)

    def draw(self) -> None:
        sweep = self.result if self.result and self.result.presses else None
        self._findings.setVisible(sweep is not None)
        self.view_box.setVisible(self._is_jump)
        if sweep is None:
            self.hint.setText(self._why_empty())
            self._pages.setCurrentWidget(self.hint)
            return
        share = self._share
        present, best = sweep.place_of(self.bench.preset), sweep.recommend(share)
        plot = self.plots[self.view_box.currentIndex() if sweep.is_jump else _BUFFER_VIEW]
        plot.show_sweep(sweep, present, best and best.place)
        self._pages.setCurrentWidget(plot)
        self.advice.setText(sweep.advice(share))
        self.apply_button.setEnabled(best is not None and best.place != present and not self.status)
        self.sample.setText(self.status or sweep.sample_text)
        self._draw_reading()

    @property
    def _is_jump(self) -> bool:
        return self.action_box.action == self.bench.preset.jump.action

    @property
    def _share(self) -> float:
        return _SHARES[self.share_box.currentIndex()]

    def _choice(self, name: str, texts: Sequence[str], chosen: int = 0) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name)
        box.setToolTip(name)
        box.addItems(texts)
        box.setCurrentIndex(chosen)
        box.currentIndexChanged.connect(lambda: self.draw())
        return box

    def _unswept_settings(self) -> object:
        """The preset, less the windows that are swept, and the ranges that they are swept over."""
        preset, action = self.bench.preset, self.action_box.action
        if action is None:
            return None
        blank = window_changes(action, 0 if self._is_jump else None, 0)
        return with_changes(preset, blank), axes_of(preset, action)

    def _why_empty(self) -> str:
        action = self.action_box.action
        if self.session.blind:
            return HIDDEN_IN_TRIAL
        if action is None:
            return "This preset has no actions to sweep. Add one among its parameters."
        if not self.take_picker.takes:
            return "Tick one or more takes in the menu at the top right."
        if self.result is None:
            return self.status
        if self.result.uncertain or self.result.in_moves:
            return f"Nothing to plot yet. {self.result.sample_text}"
        return (
            f"No press of {action} yet. Play, or open a take, to see how many presses "
            "would fire with shorter and longer windows."
        )

    def _draw_reading(self) -> None:
        plot, sweep = self._pages.currentWidget(), self.result
        if sweep is None or not isinstance(plot, SweepPlot):
            return
        cell = sweep.cell(plot.looking or plot.present)
        offer = "Click for" if plot.underMouse() else "Enter for"
        lead = "Now at" if plot.looking in (None, plot.present) else offer
        self.gain.show_text(
            f"{lead} {sweep.windows_text(cell)}: {cell.success:.0%} fire "
            f"({cell.fired:,} of {sweep.presses:,})"
        )
        self.cost.show_text(
            f"Cost: {cell.buffered:,} buffered, stale by {cell.mean_stale_ms:.0f} ms on average "
            f"({cell.worst_stale_ms:.0f} ms at worst)"
            if cell.buffered
            else "Cost: no press waits in the buffer"
        )

    def _adopt(self, coyote_ms: int | None, buffer_ms: int | None) -> None:
        if self.result:
            changes = window_changes(self.result.action, coyote_ms, buffer_ms)
            self.bench.change(changes, "Adopt swept windows", merge=self)

    def _apply(self) -> None:
        sweep = self.result
        if sweep and (best := sweep.recommend(self._share)):
            changes = sweep.changes(best.cell.coyote_ms, best.cell.buffer_ms)
            if self.bench.change(changes, "Apply recommended windows"):
                self.bench.said.emit(f"{sweep.action} now has {sweep.windows_text(best.cell)}.")
