"""Keeps a result that takes a while up to date with what it is worked out from."""

from collections.abc import Callable
from typing import Generic, TypeVar

from core.progress import Progress, no_progress
from ui.bench import Bench
from workbench.jobs import Job

T = TypeVar("T")


class Latest(Generic[T]):
    """One job runs at a time. Its panel watches `News.JOBS` and asks again when that ends."""

    def __init__(self, bench: Bench, title: str, done: Callable[[T], None]) -> None:
        self._bench, self._title, self._done = bench, title, done
        self._job: Job[T] | None = None
        self._asked: object = None

    @property
    def was_cancelled(self) -> bool:
        return self._job is not None and self._job.cancelled

    def want(self, source: object, work: Callable[[Progress], T], is_quick: bool = False) -> None:
        if source == self._asked or (self._job and not self._job.finished):
            return
        self._asked, self._job = source, None
        if is_quick:
            self._done(work(no_progress))
        else:
            self._job = self._bench.run(self._title, work, self._done)
