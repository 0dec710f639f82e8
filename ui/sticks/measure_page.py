"""The guided test, and the report that it or a take gives."""

from PySide6.QtWidgets import QLineEdit

from core.controls import STICK_AXES
from core.sticklab.guide import STEPS, Guide
from core.sticklab.readings import UNSEEN, readings
from core.sticklab.report import FORMAT_VERSION, LONGEST_NAME, PadReport
from ui.sticks.lab import Lab
from ui.sticks.page import MOTION, Page
from ui.sticks.reports_page import reading_cell, reading_name
from ui.sticks.rim_plot import RimPlot
from ui.widgets.basics import STRETCH, button, column, holding, label, row, tip
from ui.widgets.scrolling import Scrolling
from ui.widgets.table import Table
from workbench.news import News

_READY = "The test takes about half a minute, and moves on by itself as each step is measured."
_NO_PAD = "Plug in a pad to test it. Without one, play the worn pad, or measure a recorded take."
_REPEAT = "Some steps gave no number, and need repeating."
_FAULTS = "All measured. The Recommend tab has settings that suit this pad."
_SOUND = "All measured, and no fault found."
_UNSEEN = (
    "Cannot be seen: drift under SDL's 409-count filter, rates near 1000 Hz, end-to-end latency."
)


class MeasurePage(Page):
    watches = MOTION

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.guide: Guide | None = None
        self.start = button("Start test", self._start_or_stop)
        self.skip = button("Skip step", self._skip)
        self.from_take = button("Measure take", lab.measure_shown, "Measures the shown take.")
        self.steps, self.advice = label(), label(wrap=True)
        self.instruction = label(wrap=True, bold=True)
        self.plots = {name: RimPlot(f"{name.title()} stick") for name in STICK_AXES}
        self.table = Table("Measurements")
        self.name = QLineEdit(placeholderText="Name this pad", maxLength=LONGEST_NAME)
        self.name.setAccessibleName("Pad name")
        self.save = button("Save report", self._save, "Keeps it under Reports, for comparing.")
        self.name.returnPressed.connect(self.save.click)
        self.name.textEdited.connect(self._show_saving)
        self._shown: object = None
        self._named: PadReport | None = None
        unseen = label(_UNSEEN, muted=True, wrap=True)
        unseen.setToolTip(tip("\n".join(UNSEEN)))
        guidance = Scrolling(
            column(self.steps, self.instruction, self.advice, STRETCH, unseen, margin=2)
        )
        left = column(row(self.start, self.skip, self.from_take, STRETCH), guidance)
        plots = holding(column(*self.plots.values()))
        plots.setFixedWidth(190)
        layout = row(left, plots, column(self.table, row(self.name, self.save)), margin=6)
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        lab.reports.changed.connect(self.refresh_all)
        self.bench.before_news.append(self._feed)

    def refresh(self, news: News) -> None:
        latest, guide = self.lab.reports.latest, self.guide
        measurement = guide.measurement if guide else latest
        report = measurement.report if measurement else None
        self.start.setEnabled(bool(guide or self.lab.live_pad))
        self.from_take.setEnabled(not guide and bool(self.lab.pad))
        state = report, guide and guide.step, self.lab.reports.latest_path, bool(self.lab.live_pad)
        if state != self._shown or news & News.THEME:
            self._shown = state
            self._show_report(report)
            self._show_guidance(report)
        for name, plot in self.plots.items():
            plot.trail = self.lab.trail(name)
            plot.update()

    def _show_report(self, report: PadReport | None) -> None:
        shown = report or PadReport(FORMAT_VERSION, "")
        rows = [(reading_name(each), reading_cell(each)) for each in readings(shown)]
        title = "Result (simulated pad)" if shown.simulated else "Result"
        self.table.show_heads("Measurement", title)
        self.table.show_rows(rows)
        for name, plot in self.plots.items():
            plot.report = shown.stick(name)
        self._show_saving()

    def _show_saving(self) -> None:
        latest, saved = self.lab.reports.latest, self.lab.reports.latest_path
        report = latest.report if latest and not (self.guide or latest.report.is_empty) else None
        if report and report is not self._named:
            self._named = report
            self.name.setText(report.name)
        renamed = bool(report and self.name.text().strip() != report.name)
        self.name.setEnabled(bool(report))
        self.save.setEnabled(bool(report) and (renamed or not saved))
        self.save.setText(
            "Save report" if not (report and saved) else "Rename" if renamed else "Saved"
        )

    def _show_guidance(self, report: PadReport | None) -> None:
        guide = self.guide
        step = guide.step if guide else None
        self.start.setText("Stop test" if guide else "Start test")
        self.skip.setEnabled(bool(guide))
        lines = []
        for key, instruction in STEPS.items():
            done = report and not any(each.step == key for each in report.repeats)
            mark = "▶" if key == step else "✓" if done else "○"
            lines.append(f"{mark}  {instruction.title}")
        self.steps.setText("\n".join(lines))
        if guide and step:
            text, advice = STEPS[step].text, list(guide.advice(step).items())
        elif report:
            faults = [(f"▲ {reading_name(r)}", r.alarm) for r in readings(report) if r.alarm]
            text = _REPEAT if report.repeats else _FAULTS if faults else _SOUND
            advice = [(each.part, each.advice) for each in report.repeats] + faults
        else:
            text, advice = _READY if self.lab.live_pad else _NO_PAD, []
        self.instruction.setText(text)
        self.advice.setText(
            "\n".join(f"{part[0].upper()}{part[1:]}: {what}" for part, what in advice)
        )

    def _start_or_stop(self) -> None:
        if self.guide:
            self._finish(self.guide)
            return
        live, pad = self.session.live, self.lab.live_pad
        header = live.take.header
        self.guide = Guide(header, pad, self.lab.name_of(pad), live.levels, self._now_us())
        self.session.show(self.session.live_take)
        self.lab.choose_pad(pad)

    def _skip(self) -> None:
        if self.guide and self.guide.step:
            self.guide.skipped.add(self.guide.step)
            self._moved_on(self.guide)

    def _feed(self) -> None:
        if self.guide and self.guide.feed(self.session.frame_events, self._now_us()):
            self._moved_on(self.guide)

    def _moved_on(self, guide: Guide) -> None:
        if guide.step:
            self.refresh_all()
        else:
            self._finish(guide)

    def _finish(self, guide: Guide) -> None:
        self.guide = None
        if guide.cut_short:
            self.bench.said.emit(f"The test ended early. {guide.cut_short}")
        if not guide.measurement.report.is_empty:
            self.lab.reports.set_latest(guide.measurement)
            self._save_as(guide.measurement.report.name)
        self.refresh_all()

    def _save(self) -> None:
        self._save_as(self.name.text().strip() or "Unnamed pad")

    def _save_as(self, name: str) -> None:
        with self.bench.reporting_errors():
            self.lab.reports.save_latest(name)

    def _now_us(self) -> int:
        return self.session.live.origin_us + self.session.live.now_us
