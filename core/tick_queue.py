"""The buffer between device callbacks, which only enqueue, and ticks, which take what is due."""

from bisect import bisect_right
from collections import deque
from operator import itemgetter

from core.controls import is_axis
from core.events import Event, Kind, releases

MOTION_CAPACITY = 1 << 17
"""Five seconds of four pads moving every axis at 1 kHz."""

_Entry = tuple[int, int, Event]
"""Time, order of arrival and the event, so that entries sort into the order they happened."""


class TickQueue:
    """Holds events until a tick swaps them out.

    Motion lives in a bounded ring. On overflow the oldest goes first and is counted, but each
    control's final position survives. Button edges, facts and signals are never dropped.
    """

    def __init__(self, motion_capacity: int = MOTION_CAPACITY) -> None:
        self.dropped_motion = 0
        self._capacity = motion_capacity
        self._arrivals = 0
        self._edges: list[_Entry] = []
        self._motion: deque[_Entry] = deque()
        self._evicted: dict[str, _Entry] = {}
        self._buttons: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._edges) + len(self._motion) + len(self._evicted)

    def push(self, event: Event) -> None:
        self._arrivals += 1
        entry = (event.t_us, self._arrivals, event)
        if not self._is_motion(event):
            self._edges.append(entry)
            return
        self._motion.append(entry)
        if len(self._motion) > self._capacity:
            oldest = self._motion.popleft()
            self.dropped_motion += oldest[2].name in self._evicted
            self._evicted[oldest[2].name] = oldest

    def swap(self, until_us: int) -> list[Event]:
        """Removes and returns, in time order, the events at or before a time.

        Mouse and touch motion is coalesced to its last position. Axes keep every sample, as
        snapback and quick motions happen between ticks.
        """
        self._edges.sort()
        self._motion = deque(sorted(self._motion))  # Devices' events arrive with different delays.
        due_edges = bisect_right(self._edges, until_us, key=itemgetter(0))
        due, self._edges = self._edges[:due_edges], self._edges[due_edges:]
        motion = [entry for entry in self._evicted.values() if entry[0] <= until_us]
        for entry in motion:
            del self._evicted[entry[2].name]
        while self._motion and self._motion[0][0] <= until_us:
            motion.append(self._motion.popleft())
        last_position = {}
        for entry in motion:
            if is_axis(entry[2].name):
                due.append(entry)
            else:
                last_position[entry[2].name] = entry
        return [event for _, _, event in sorted([*due, *last_position.values()])]

    def _is_motion(self, event: Event) -> bool:
        if event.kind is not Kind.CONTROL:
            for control in self._buttons:
                if releases(event, control):
                    self._buttons[control] = 0.0
            return False
        if is_axis(event.name):
            return True
        unchanged = self._buttons.get(event.name, 0.0) == event.value
        self._buttons[event.name] = event.value
        return unchanged
