"""How far the times of pad events can be trusted."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from core.events import POLL_GAP
from ui.bench import Bench
from ui.devices.frame_panel import FramePanel
from ui.widgets.basics import button, column, label, row
from ui.widgets.scrolling import Scrolling
from workbench.capture.child.gaps import NOTABLE_GAP_US, SPAN_SECONDS
from workbench.capture.messages import Health

_NOTABLE_MS = NOTABLE_GAP_US / 1000
_FIGURES = {
    "Median poll gap": "The usual time between two readings of the pads. The aim is 1 ms.",
    "99th percentile gap": "Only one gap in a hundred was longer.",
    "Longest gap": f"These three figures cover the last {SPAN_SECONDS} seconds.",
    "Long gaps in this take": f"Gaps of {_NOTABLE_MS:g} ms or more are written into the take.",
    "Dropped motion": "Stick and trigger samples given up while the window was stuck. "
    "Presses, releases and last positions are never dropped.",
}
_LIMITS = (
    "A press happened at some point in the gap before its time. "
    "None of this is the delay from finger to computer, which software cannot see."
)


class HealthPanel(FramePanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.summary = label(bold=True, wrap=True)
        self.figures = {title: label(bold=True) for title in _FIGURES}
        self.restart = button(
            "Restart capture", self.session.capture.restart, "Looks for every pad afresh."
        )
        self.next_gap = button(
            "Go to next long gap", self._go_to_next_gap, "Moves the cursor there."
        )
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(2, 1)
        top = Qt.AlignmentFlag.AlignTop
        for place, (title, meaning) in enumerate(_FIGURES.items()):
            grid.addWidget(label(title), place, 0, top)
            grid.addWidget(self.figures[title], place, 1, top | Qt.AlignmentFlag.AlignRight)
            grid.addWidget(label(meaning, muted=True, wrap=True), place, 2)
        limits = label(_LIMITS, muted=True, wrap=True)
        page = column(
            self.summary,
            grid,
            row(self.restart, self.next_gap, None),
            limits,
            None,
            margin=12,
            spacing=14,
        )
        self.setLayout(column(Scrolling(page)))

    def each_frame(self) -> None:
        session = self.session
        health = session.capture.health if session.capture.pads else Health()
        gaps = (health.median_ms, health.p99_ms, health.max_ms)
        long_gaps = len(session.shown.index.fact(POLL_GAP).rows)
        dropped = session.capture.health.dropped_motion + session.live.queue.dropped_motion
        texts = [f"{gap:.2f} ms" if health.polls else "–" for gap in gaps]
        texts += [f"{long_gaps:,}", f"{dropped:,} samples"]
        for figure, text in zip(self.figures.values(), texts, strict=True):
            figure.setText(text)
        self.summary.setText(self._judge(health))
        self.next_gap.setEnabled(bool(long_gaps))

    def _judge(self, health: Health) -> str:
        if problem := self.session.capture.problem:
            return f"⚠ {problem} The keyboard, mouse and on-screen pad still work."
        if not self.session.capture.pads:
            return "Plug in a pad to measure how evenly it is read."
        if not health.polls:
            return "Measuring…"
        sure = f"99 in 100 readings came within {health.p99_ms:.2f} ms of the one before."
        if health.p99_ms < _NOTABLE_MS:
            return f"Steady: {sure}"
        return f"⚠ Uneven: {sure} Close other programs before you judge single frames."

    def _go_to_next_gap(self) -> None:
        shown, playhead = self.session.shown, self.session.playhead
        times = shown.take.columns.t_us[shown.index.fact(POLL_GAP).rows]
        if len(times):
            playhead.seek(int(times[times.searchsorted(playhead.t_us, "right") % len(times)]))
