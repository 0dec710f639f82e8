"""Collects garbage on the UI thread, at moments when nobody would feel it.

Left to itself, Python scans a long take's whole review in the middle of play, and may destroy a Qt
object from a job's thread.
"""

import gc

from workbench.clock import now_us
from workbench.session import Session

_YOUNG_OBJECTS = 5_000
_YOUNG_ROUNDS = 50
_LULL_US = 3_000_000


class Collector:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._busy_us = now_us()
        gc.disable()
        gc.freeze()  # What start-up made is here to stay.

    def collect_if_due(self) -> None:
        young, rounds, _ = gc.get_count()
        session, now = self._session, now_us()
        if session.jobs.running or any(each.moment.inputs for each in session.frame_ticks):
            self._busy_us = now
        if rounds >= _YOUNG_ROUNDS and now - self._busy_us > _LULL_US:
            gc.collect()
        elif young >= _YOUNG_OBJECTS:
            gc.collect(0)
