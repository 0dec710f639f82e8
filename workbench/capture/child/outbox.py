"""Holds what polling has found until a thread of its own can write it to the parent."""

from collections import deque
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock
from typing import IO

import msgspec

from core.events import Event
from core.tick_queue import MOTION_CAPACITY, TickQueue
from workbench.capture.messages import Report, State

_SEND_EVERY_US = 3_500
"""Every fourth poll, also with no events, as the parent's ticks wait to hear that time passed."""
_QUIET_AFTER_US, _QUIET_EVERY_US = 1_000_000, 100_000
"""Waking both processes 250 times a second is most of what an idle pad would cost."""
_SLICE_US = 10_000
"""A backlog goes out in pieces, so that polling never waits long for the lock."""


class Outbox:
    """A stalled parent blocks only the sending thread, and the backlog is bounded."""

    def __init__(self, pipe: IO[bytes], motion_capacity: int = MOTION_CAPACITY) -> None:
        self._pipe = pipe
        self._pipe_lock = Lock()
        self._lock = Lock()
        self._wake: SimpleQueue[None] = SimpleQueue()
        self._events = TickQueue(motion_capacity)
        self._states: deque[tuple[int, State]] = deque()
        self._polled_us = self._woken_us = self._sent_us = self._news_us = 0

    @property
    def dropped_motion(self) -> int:
        return self._events.dropped_motion

    def post(self, t_us: int, events: list[Event], state: State | None) -> None:
        """Takes the findings of one poll."""
        with self._lock:
            self._polled_us = t_us
            if events:
                self._news_us = t_us
            for event in events:
                self._events.push(event)
            if state:
                # Only a change of pads must keep its place among the events.
                if len(self._states) > 1 and _same_pads(state, self._states[-1], self._states[-2]):
                    self._states.pop()
                self._states.append((t_us, state))
        period_us = _QUIET_EVERY_US if self._is_quiet(t_us) and not state else _SEND_EVERY_US
        if t_us - self._woken_us >= period_us and self._wake.empty():
            self._woken_us = t_us
            self._wake.put(None)

    def keep_sending(self) -> None:
        while True:
            self._wake.get()
            self.send_backlog()

    def send_backlog(self) -> None:
        end_us, span_us = self._polled_us, _SLICE_US
        while self._sent_us < end_us:
            report = self._take(min(end_us, self._sent_us + span_us))
            has_news = report.events or report.state
            span_us = _SLICE_US if has_news else span_us * 2
            if has_news or report.until_us == end_us:
                self._write(report)

    def fail(self, problem: str) -> None:
        """Sends the last word. Nothing may follow it, so the pipe stays locked."""
        self._pipe_lock.acquire()
        self._put(Report(0, problem=" ".join(problem.split()).rstrip(".") + "."))

    def _is_quiet(self, t_us: int) -> bool:
        return t_us - self._news_us > _QUIET_AFTER_US

    def _take(self, until_us: int) -> Report:
        with self._lock:
            report = Report(until_us, self._events.swap(until_us) if self._events else [])
            report.quiet = self._is_quiet(until_us)
            while self._states and self._states[0][0] <= until_us:
                report.state = self._states.popleft()[1]
        self._sent_us = until_us
        return report

    def _write(self, report: Report) -> None:
        with self._pipe_lock:
            self._put(report)

    def _put(self, report: Report) -> None:
        # A broken pipe means that the parent has gone, which the command reader acts on.
        with suppress(OSError):
            self._pipe.write(msgspec.json.encode(report) + b"\n")
            self._pipe.flush()


def _same_pads(state: State, *earlier: tuple[int, State]) -> bool:
    return all(state.pads.keys() == other.pads.keys() for _, other in earlier)
