"""The base of a panel that works something out from takes, by itself and off the UI thread."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from core.progress import Progress
from core.review.sweep import Pool
from ui.bench import Bench
from ui.panel import Panel
from ui.widgets.basics import button
from workbench.jobs import Job
from workbench.news import News
from workbench.open_take import OpenTake

T = TypeVar("T")

_SLIDER_REST_MS, _PLAY_REST_MS = 200, 1200
_STOPPED = "Stopped before the end."


class Question(NamedTuple):
    """All that a result depends on."""

    takes: Sequence[OpenTake]
    action: str | None
    settings: object
    played: Sequence[int]

    @classmethod
    def about(cls, takes: Sequence[OpenTake], action: str | None, settings: object) -> "Question":
        # A growing take gains lines all the time, but only its beats can change a verdict.
        played = [len(t.review.moves.beats) if t.is_growing and t.review else 0 for t in takes]
        baselines = [each.named_baseline for each in takes]
        return cls(takes, action, (settings, baselines), played)

    def is_like(self, other: "Question | None") -> bool:
        """Whether the answer to the other is still worth showing until this one has its own."""
        return other is not None and (self.takes, self.action) == (other.takes, other.action)


class AnalysisPanel(Panel, Generic[T]):
    """Work waits for a slider or for play to rest, as it would slow both down."""

    watches = News.PRESET | News.TAKES | News.REVIEW | News.JOBS
    job_title: ClassVar[str]

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.result: T | None = None
        self.again_button = button("Run again", self._start)
        self._wanted: Question | None = None
        self._answered: Question | None = None
        self._job: Job[T] | None = None
        self._drawn: object = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._start)

    def question(self) -> Question | None:
        """None if there is nothing to ask."""
        raise NotImplementedError

    def work(self, pool: Pool, action: str | None) -> Callable[[Progress], T]:
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    @property
    def status(self) -> str:
        """Why the result is missing or out of date, if it is."""
        if self._wanted in (None, self._answered):
            return ""
        if self._is_running:
            return f"{self.job_title}…"
        if self._rest.isActive():
            return "Out of date; it catches up when you pause."
        return _STOPPED

    def refresh(self, news: News) -> None:
        wanted, before = None if self.session.blind else self.question(), self._wanted
        if wanted != before:
            self._wanted = wanted
            self._stop()
            if not (wanted and wanted.is_like(before)):
                self.result = self._answered = None
                self._start()
            elif before and wanted != self._answered:
                self._rest.start(
                    _SLIDER_REST_MS if wanted.played == before.played else _PLAY_REST_MS
                )
        self._redraw(forced=bool(news & (News.PRESET | News.THEME)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._wanted != self._answered and not self._is_running:
            self._start()

    @property
    def _is_running(self) -> bool:
        return self._job is not None and not self._job.finished

    def _start(self) -> None:
        self._stop()
        if (asked := self._wanted) is None or not self.isVisible():
            return

        def done(result: T) -> None:
            self.result, self._answered = result, asked

        # A shallow copy of a take keeps the length that it has now, while play goes on.
        pool = {copy(each.take): each.named_baseline for each in asked.takes}
        self._job = self.bench.run(self.job_title, self.work(pool, asked.action), done)
        self.session.tell(News.JOBS)
        self._redraw()

    def _stop(self) -> None:
        self._rest.stop()
        if self._job:
            self._job.cancel()
        self._job = None

    def _redraw(self, forced: bool = False) -> None:
        state = self.result, self.status, self._wanted is None
        if forced or state != self._drawn:
            self._drawn = state
            self.again_button.setVisible(self.status == _STOPPED)
            self.draw()
