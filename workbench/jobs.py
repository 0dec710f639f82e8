"""Long work on a thread of its own, with progress and cancel."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from core.progress import CancelledError, Progress
from workbench.clock import now_us

T = TypeVar("T")

_SLOW_US = 200_000


class Job(Generic[T]):
    def __init__(
        self, title: str, work: Callable[[Progress], T], done: Callable[[T], None]
    ) -> None:
        self.title = title
        self.share = 0.0
        self.vital = False
        """It is finished rather than cancelled when the application closes."""
        self.cancelled = False
        self.finished = False
        """Its result has been handed over, or it failed or was cancelled."""
        self._done, self._began_us = done, now_us()
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=[work], name=title, daemon=True)
        self._thread.start()

    @property
    def is_slow(self) -> bool:
        """Showing progress for a quicker job would only flicker."""
        return now_us() - self._began_us > _SLOW_US

    def cancel(self) -> None:
        self.cancelled = True

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def deliver(self) -> None:
        """If the work has ended, hands over its result or raises its error, on this thread."""
        if self._thread.is_alive():
            return
        self.finished = True
        if self.cancelled:
            return
        if self._error:
            raise self._error
        self._done(self._result)

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._result = work(self._report)
        except Exception as error:
            self._error = error

    def _report(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise CancelledError


class Jobs:
    def __init__(self) -> None:
        self.running: list[Job[Any]] = []

    def start(self, title: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> Job[T]:
        """`done` is called from `deliver`, unless the job is cancelled."""
        job = Job(title, work, done)
        self.running.append(job)
        return job

    def deliver(self) -> None:
        for job in self.running[:]:
            try:
                job.deliver()
            finally:
                self.running = [each for each in self.running if not each.finished]

    def cancel_all_but_vital(self) -> None:
        for job in self.running:
            if not job.vital:
                job.cancel()

    def wait(self) -> None:
        for job in self.running:
            job.wait()
