"""How evenly the pads have been polled lately."""

from bisect import bisect_left
from collections import Counter, deque
from itertools import accumulate

from core.events import POLL_GAP, Event, Kind
from workbench.capture.messages import Health

NOTABLE_GAP_US = 4_000
"""About a quarter of a 60 Hz frame. Shorter gaps show only in the health figures."""
SPAN_SECONDS = 10
_BIN_US = 10


class PollGaps:
    """A histogram for each second, as sorting thousands of gaps would itself delay a poll."""

    def __init__(self) -> None:
        self._seconds: deque[Counter[int]] = deque([Counter()], SPAN_SECONDS)
        self._previous_us: int | None = None

    def polled(self, t_us: int, has_pads: bool) -> list[Event]:
        """Counts a poll, and returns a fact if pads had gone unread for long before it."""
        previous, self._previous_us = self._previous_us, t_us if has_pads else None
        if previous is None:
            return []
        gap = t_us - previous
        self._seconds[-1][gap // _BIN_US] += 1
        return [Event(t_us, Kind.FACT, POLL_GAP, gap / 1000)] if gap >= NOTABLE_GAP_US else []

    def end_second(self, dropped_motion: int) -> Health:
        counts: Counter[int] = Counter()
        for second in self._seconds:
            counts.update(second)
        self._seconds.append(Counter())
        if not counts:
            return Health(dropped_motion=dropped_motion)
        bins = sorted(counts)
        ranks = list(accumulate(counts[gap] for gap in bins))
        median, p99, longest = (
            bins[bisect_left(ranks, share * ranks[-1])] * _BIN_US / 1000 for share in (0.5, 0.99, 1)
        )
        return Health(ranks[-1], median, p99, longest, dropped_motion)
