"""Words the engine's firings as a take's `fired` lines."""

from collections import OrderedDict
from collections.abc import Iterator

from core.engine import TickResult
from core.events import Event, Firing, Kind
from core.preset.model import MAX_WINDOW_MS
from core.rules.actions import NO_PRESS
from core.rules.moment import Edge, Moment, Verdict
from core.ticks import tick_time, ticks_in


class FiringReporter:
    def __init__(self, tick_hz: int) -> None:
        self._tick_hz = tick_hz
        # A press waits at most for a chord and then in its buffer.
        self._longest_wait = ticks_in(2 * MAX_WINDOW_MS, tick_hz)
        self._press_ticks: OrderedDict[int, int] = OrderedDict()

    def firings(self, result: TickResult) -> Iterator[Event]:
        tick = result.moment.tick
        t_us = tick_time(tick, self._tick_hz)
        self._remember(result.moment)
        if (attempt := result.moves.fired) is not None:
            for press in attempt.presses:
                if press.edge and press.used_at == tick:
                    firing = Firing(press.tick, False)
                    yield Event(t_us, Kind.FIRED, press.edge.action, 1.0, detail=firing)
        for outcome in result.outcomes:
            if outcome.verdict.fired:
                air, repeat = outcome.verdict is Verdict.AIR, outcome.press == NO_PRESS
                firing = Firing(self._press_ticks.get(outcome.press), air, repeat)
                yield Event(t_us, Kind.FIRED, outcome.action, 1.0, detail=firing)

    def _remember(self, moment: Moment) -> None:
        ticks = self._press_ticks
        for each in moment.inputs:
            if isinstance(each, Edge) and each.down:
                ticks[each.press] = moment.tick
                while moment.tick - next(iter(ticks.values())) > self._longest_wait:
                    ticks.popitem(last=False)
