"""The aiming and steering task, for feeling a setting rather than reading it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from core.controls import STICK_AXES
from core.preset.model import Stick
from core.sticklab.course import DWELL_US, LANE_HALF_WIDTH, LEGS, TARGET_RADIUS, Attempt
from core.sticks import shape_stick
from ui.sticks.lab import Lab
from ui.sticks.page import Choice, Page, stick_choice, summary
from ui.sticks.plot import Plot
from ui.theme import faded, theme
from ui.widgets.basics import STRETCH, button, column, label, row
from ui.widgets.table import Table
from workbench.news import News

_HEADS = ("Aim time", "Overshoot", "Steer time", "Out of lane", "Setting")
_ABOUT = (
    "Stop on four targets, then steer along three lanes. The clock starts when the cursor moves. "
    "Overshoot is in target widths, and straying in lane widths. Less is better."
)
_NO_PAD = "This needs a pad. Plug one in, or move a stick of the on-screen pad."


class CoursePlot(Plot):
    def __init__(self) -> None:
        super().__init__("Aim and steer")
        self.attempt: Attempt | None = None

    def draw(self, painter: QPainter) -> None:
        colours, attempt = theme(), self.attempt or Attempt()
        painter.fillRect(self.area, colours.window)
        if attempt.finished:
            return
        target, lane = LEGS[attempt.leg]
        unit, centre = self.area.width() / 2, self.place(target.real, target.imag)
        if lane:
            start = LEGS[attempt.leg - 1].target
            painter.setPen(QPen(faded(colours.accent, 0.3), 2 * LANE_HALF_WIDTH * unit))
            painter.drawLine(self.place(start.real, start.imag), centre)
        radius = TARGET_RADIUS * unit
        ring = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.good)
        painter.drawPie(ring, 90 * 16, -360 * 16 * attempt.dwelt_us // DWELL_US)
        painter.setBrush(colours.warning)
        painter.drawEllipse(self.place(attempt.at.real, attempt.at.imag), 3.5, 3.5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(colours.good, 2))
        painter.drawEllipse(ring)
        task = "Keep to the lane" if lane else "Stop in the ring"
        text = f"{task}: {attempt.leg + 1} of {len(LEGS)}, {attempt.seconds:.1f} s"
        self.write(painter, self.line(0), text, colours.text)


class CoursePage(Page):
    watches = News.DEVICES

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.plot, self.scores = (
            CoursePlot(),
            Table("Scores", *_HEADS, hint="Each run's score is listed here."),
        )
        self.plot.setMaximumWidth(420)
        stick = stick_choice(lab)
        self.setting = Choice("Setting", [("A", "A (yours)"), ("B", "B (from Compare)")])
        self.start = button("Start", self._start)
        self._rows: list[list[str]] = []
        self._played = "", Stick(), ""
        self._frame_us = 0
        tools = row(stick.label, stick, self.setting.label, self.setting, self.start, STRETCH)
        side = column(tools, label(_ABOUT, muted=True, wrap=True), self.scores)
        self.setLayout(row(self.plot, side, margin=6))
        self.bench.before_news.append(self._step)

    def refresh(self, news: News) -> None:
        has_pad = bool(self.lab.live_pad)
        self.start.setEnabled(has_pad)
        if not has_pad:
            self.plot.attempt = None
        if not self.plot.attempt or self.plot.attempt.finished:
            again = "Done. Change the setting and start again." if self._rows else "Press Start."
            self.plot.hint = again if has_pad else _NO_PAD
        self.plot.update()

    def _start(self) -> None:
        preset = self.bench.preset if self.setting.key == "A" else self.lab.other
        self._played = self.lab.live_pad, preset.stick(self.lab.stick), self.setting.key
        self.plot.attempt, self.plot.hint = Attempt(), ""
        self.plot.update()

    def _step(self) -> None:
        attempt, live = self.plot.attempt, self.session.live
        before_us, self._frame_us = self._frame_us, live.origin_us + live.now_us
        if not attempt or attempt.finished or not self.isVisible():
            return
        pad, stick, side = self._played
        x, y = (live.levels.get(f"{pad}:{axis}", 0.0) for axis in STICK_AXES[stick.name])
        attempt.advance(self._frame_us - before_us, *shape_stick(stick, x, y))
        if attempt.seconds:
            self.plot.update()
        if attempt.finished:
            aim, overshoot, steer, stray = attempt.score
            figures = f"{aim:.1f} s", f"{overshoot:.2f}", f"{steer:.1f} s", f"{stray:.2f}"
            self._rows.insert(0, [*figures, f"{side}, {stick.name}: {summary(stick)}"])
            self.scores.show_rows(self._rows)
            self.refresh_all()
