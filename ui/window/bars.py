"""The strips round the workspace: what is open, what is wrong, and what is being worked on."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QMenu, QProgressBar, QPushButton, QWidget

from core.statistics import counted
from ui.bench import Bench
from ui.panel import Panel
from ui.widgets.basics import (
    ElidedLabel,
    button,
    caption,
    column,
    holding,
    label,
    one_line,
    row,
    warning_label,
)
from workbench.news import News

_LONGEST_NAME = 24


class OpenBar(Panel):
    """Which take is shown and which preset is open."""

    watches = News.TAKES | News.PRESET

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.takes = QComboBox()
        self.takes.setFixedWidth(250)
        self.takes.setAccessibleName("Take shown")
        self.takes.activated.connect(self._show_take)
        self.preset_menu = QMenu(self)
        self.preset = QPushButton()
        self.preset.setMenu(self.preset_menu)
        self.setLayout(
            row(label("Take", muted=True), self.takes, label("Preset", muted=True), self.preset)
        )

    def refresh(self, news: News) -> None:
        session = self.session
        name = self.bench.preset.name
        name = name[:_LONGEST_NAME] + "…" * (len(name) > _LONGEST_NAME)
        state = ", edited" * session.document.dirty + ", B is on" * bool(
            session.audition and not session.blind
        )
        if (text := caption(name + state)) != self.preset.text():
            self.preset.setText(text)
        if News.TAKES in news:
            with QSignalBlocker(self.takes):
                self.takes.clear()
                self.takes.addItems([one_line(each.title) for each in session.takes])
                self.takes.setCurrentIndex(session.takes.index(session.shown))

    def _show_take(self, index: int) -> None:
        self.session.show(self.session.takes[index])
        self.bench.publish()


class Banners(Panel):
    """Problems for as long as they last, and offers until they are answered."""

    watches = News.PROBLEMS

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.problems = warning_label()
        self.restart = button("Restart capture", self.session.capture.restart)
        self._problem_row = _banner(self.problems, self.restart)
        self.offers: dict[str, QWidget] = {}
        self._layout = column(self._problem_row, spacing=0)
        self.setLayout(self._layout)

    def refresh(self, news: News) -> None:
        problems, capture = self.session.problems, self.session.capture
        still_working = " Keyboard and mouse still work." if capture.problem else ""
        self.problems.setText(
            "\n".join(f"⚠ {p}{still_working * (p == capture.problem)}" for p in problems)
        )
        self.restart.setVisible(bool(capture.problem))
        self._problem_row.setVisible(bool(problems))

    def offer(self, topic: str, text: str, answers: dict[str, Callable[[], object]]) -> None:
        """Replaces any offer on the same topic. Any answer takes it away."""
        self.withdraw(topic)
        message = warning_label()
        message.setText(text)
        buttons = [button(title, run) for title, run in answers.items()]
        for each in buttons:
            each.clicked.connect(lambda: self.withdraw(topic))
        self.offers[topic] = _banner(message, *buttons)
        self._layout.addWidget(self.offers[topic])

    def withdraw(self, topic: str) -> None:
        if banner := self.offers.pop(topic, None):
            banner.hide()
            banner.deleteLater()


class StatusStrip(Panel):
    """The pads, dropped motion, the file that is kept up to date, and long work."""

    watches = News.JOBS | News.DEVICES | News.PRESET | News.LIVE

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.state, self.job = label(muted=True), ElidedLabel()
        self.job.setMinimumWidth(180)
        self.progress = QProgressBar(maximum=100, textVisible=False)
        self.progress.setFixedSize(120, 10)
        self.cancel = button("Cancel", self._cancel)
        self.cancel.setFixedHeight(self.fontMetrics().height() + 4)
        self._job_row = holding(row(self.job, self.progress, self.cancel))
        self.setFixedHeight(self.cancel.height())
        self.setLayout(row(self._job_row, self.state, spacing=12))

    def refresh(self, news: News) -> None:
        session = self.session
        pads = len(session.capture.pads)
        parts = [
            f"{session.preset.tick_hz} Hz",
            counted(pads, "pad") if pads else "no pad",
        ]
        if dropped := session.live.queue.dropped_motion + session.capture.health.dropped_motion:
            parts.append(f"{dropped:,} motion samples dropped")
        if session.auto_export:
            parts.append(f"exporting every change to {session.auto_export.path.name}")
        self.state.setText("  ·  ".join(parts))
        if News.JOBS in news:
            jobs = [job for job in session.jobs.running if job.is_slow]
            self._job_row.setVisible(bool(jobs))
            if jobs:
                self.job.show_text(jobs[0].title)
                self.progress.setValue(round(jobs[0].share * 100))

    def _cancel(self) -> None:
        for job in self.session.jobs.running[:1]:
            job.cancel()


def _banner(message: QWidget, *buttons: QWidget) -> QWidget:
    layout = row(message, *buttons, margin=4)
    layout.setStretch(0, 1)
    return holding(layout)
