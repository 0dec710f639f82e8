"""Settings that suit the ticked reports, what they cost, and what they cure."""

from core.preset.model import Preset
from core.preset.paths import param_at
from core.progress import Progress, no_progress
from core.sticklab.effects import Effect, costs, false_input
from core.sticklab.measure import Measurement
from core.sticklab.phantoms import Phantoms, find_phantoms
from core.sticklab.recommend import Recommendation, recommend
from ui.sticks.lab import Lab
from ui.sticks.page import Page, stick_choice
from ui.sticks.phantom_plot import PhantomPlot
from ui.sticks.reports_page import NO_REPORTS
from ui.theme import theme
from ui.widgets.basics import ElidedLabel, button, column, row
from ui.widgets.table import Cell, Table
from workbench.jobs import Job
from workbench.news import News

_HEADS = ("Setting", "Before", "After", "Why")
_QUICK_EVENTS = 20_000
_NO_RECORDING = "A saved report keeps no recording. Measure the pad to see its false movements."

_Found = list[tuple[Measurement, list[Phantoms]]]


class RecommendPage(Page):
    watches = News.PRESET

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.advice: Recommendation | None = None
        self._applied: Recommendation | None = None
        self._job: Job[_Found] | None = None
        stick = stick_choice(lab, "Show stick")
        self.note, self.table, self.plot = (
            ElidedLabel(),
            Table("Recommendation", *_HEADS),
            PhantomPlot(),
        )
        self.apply = button("Apply all", self._apply, "Sets both sticks and the triggers.")
        right = column(row(stick.label, stick, self.apply, self.note), self.table, self.plot)
        right.setStretch(1, 3)
        right.setStretch(2, 2)
        self.setLayout(row(lab.reports.view(), right, margin=6))
        lab.reports.changed.connect(self.refresh_all)

    def refresh(self, news: News) -> None:
        reports, preset = self.lab.reports, self.bench.preset
        # Once it is applied, it is still shown against what it replaced.
        start = self._applied.before if self._applied and self._applied.after == preset else preset
        advice = recommend(reports.ticked, start)
        if advice.after != preset and start != preset:
            advice = recommend(reports.ticked, preset)
        self.advice = advice
        self.apply.setEnabled(advice.after != preset)
        self.note.show_text(self._note(advice, preset))
        self._show(advice, [])
        if self._job:
            self._job.cancel()
        recordings, stick = reports.recordings, self.lab.stick

        def work(progress: Progress) -> _Found:
            found = []
            for number, each in enumerate(recordings):
                progress(number / len(recordings))
                presets = advice.before, advice.after
                found.append((each, [find_phantoms(each, stick, one) for one in presets]))
            return found

        if sum(len(each.take) for each in recordings) <= _QUICK_EVENTS:
            self._show(advice, work(no_progress))
        else:
            self._job = self.bench.run("Finding false input", work, lambda f: self._show(advice, f))

    def _note(self, advice: Recommendation, preset: Preset) -> str:
        if not self.lab.reports.ticked:
            return (
                "Tick the pads that your game must suit."
                if self.lab.reports.rowCount()
                else NO_REPORTS
            )
        if advice.after != preset:
            return f"Changes to both sticks and the triggers: {len(advice.changes)} in all."
        return "Applied. Undo takes it back." if advice.changes else "Nothing needs to change."

    def _show(self, advice: Recommendation, found: _Found) -> None:
        stick, colours = self.lab.stick, theme()
        rows: list[list[str | Cell]] = []
        for (path, value), before, reason in advice.advice:
            if path[0] != "sticks" or path[1] == stick:
                param = param_at(advice.before, path)
                old, new = (f"{each} {param.unit}".strip() for each in (before, value))
                colour = colours.accent if value != before else None
                rows.append([param.title, old, Cell(new, colour), reason])
        effects: list[Effect] = list(costs(advice, stick)) if advice.advice else []
        for each, phantoms in found:
            effects += false_input(each.report.name, *phantoms)
        rows += [[effect.what.capitalize(), *effect[1:]] for effect in effects]
        rows += [[Cell("▲ Take care", colours.warning), "", "", c] for c in advice.cautions]
        self.table.show_rows(rows)
        if found:
            each, phantoms = max(found, key=lambda f: (len(f[1][0].turns_us), f[1][0].moving_us))
            self.plot.set_title(f"On the recording of {each.report.name}, {stick} stick")
            self.plot.show_recording(each.hands_off[stick], phantoms)
        else:
            self.plot.set_title("On the recording")
            self.plot.show_recording(None)
        reports = self.lab.reports
        waiting = _NO_RECORDING if reports.ticked else "False movements and turns will show here."
        self.plot.hint = "" if reports.recordings else waiting

    def _apply(self) -> None:
        if self.advice:
            self._applied = self.advice
            self.bench.change(self.advice.changes, "Apply the recommendation")
