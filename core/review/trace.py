"""The first stage of a review: the ticks of a take in which anything happened."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from itertools import groupby
from operator import attrgetter

from core.preset.model import Preset
from core.progress import Progress
from core.review.thinning import telling_events
from core.rules.mapper import Mapper
from core.rules.moment import Edge, Facts, Moment, Turn
from core.take.model import Take
from core.ticks import NEVER, tick_at, tick_time

_ROWS_PER_BATCH = 200_000


def mapping_settings(preset: Preset) -> Hashable:
    """All of a preset that this stage reads."""
    actions = tuple((action.name, action.bindings) for action in preset.actions)
    analog = preset.sticks, preset.triggers, preset.directions
    return preset.tick_hz, analog, actions, preset.jump.action


class Trace:
    """Its lists only grow, as `advance` reads more of the take."""

    def __init__(self, take: Take, preset: Preset) -> None:
        self.moments: list[Moment] = []
        self.edges: list[Edge] = []
        self.turns: list[Turn] = []
        self.landings: list[int] = []
        self._take_offs: list[int] = []
        self.lock_flips: list[int] = []
        """The ticks on which the lock goes on and off, in turn."""
        self.rows_read = 0
        self._take, self._preset = take, preset
        self._revision, self._through = take.revision, -1
        self._mapper = Mapper(preset, estimating=take.header.tick_hz != preset.tick_hz)
        self._last = Moment(-1)

    @property
    def is_stale(self) -> bool:
        """Whether the take has gained lines in ticks that are already read."""
        return self._take.revision != self._revision or self._stop(self._through) > self.rows_read

    def facts_at(self, tick: int) -> Facts:
        index = bisect_right(self.moments, tick, key=attrgetter("tick"))
        return self.moments[index - 1].facts if index else Facts()

    def take_offs_between(self, start: int, stop: int) -> list[int]:
        """The first airborne ticks in a range."""
        ticks = self._take_offs
        return ticks[bisect_left(ticks, start) : bisect_left(ticks, stop)]

    def advance(self, through: int, progress: Progress) -> None:
        take, tick_hz, last_row = self._take, self._preset.tick_hz, self._stop(through)
        while self.rows_read < last_row:
            progress(self.rows_read / last_row)
            row = min(self.rows_read + _ROWS_PER_BATCH, last_row) - 1
            stop = self._stop(tick_at(int(take.columns.t_us[row]), tick_hz))
            events = telling_events(take, self._preset, self.rows_read, stop, self._mapper.controls)
            for tick, group in groupby(events, lambda event: tick_at(event.t_us, tick_hz)):
                self._wake_before(tick)
                self._keep(self._mapper.step(tick, group))
            self.rows_read = stop
        self._wake_before(min(through + 1, NEVER))
        self._through = max(self._through, through)

    def _stop(self, through: int) -> int:
        if through == NEVER:
            return len(self._take)
        return self._take.row_after(tick_time(through, self._preset.tick_hz))

    def _wake_before(self, tick: int) -> None:
        while (wake := self._mapper.wake) < tick:
            self._keep(self._mapper.step(wake, ()))

    def _keep(self, moment: Moment) -> None:
        before = self._last.facts
        if not (moment.inputs or moment.landed or moment.facts != before):
            return
        self._last = moment
        self.moments.append(moment)
        for each in moment.inputs:
            if isinstance(each, Edge):
                self.edges.append(each)
            else:
                self.turns.append(each)
        if moment.landed:
            self.landings.append(moment.tick)
        if (before.ground or moment.landed) and not moment.facts.ground:
            self._take_offs.append(moment.tick)
        if moment.facts.locked != before.locked:
            self.lock_flips.append(moment.tick)
