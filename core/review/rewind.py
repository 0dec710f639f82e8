"""The engine as it stood at some tick of a take."""

from collections import defaultdict
from collections.abc import Iterable

from core.engine import Engine
from core.events import Event
from core.preset.model import MAX_WINDOW_MS, Preset
from core.take.index import TakeIndex
from core.take.model import Take
from core.ticks import tick_at, tick_time, ticks_in

_RUN_UP_MS = 2 * MAX_WINDOW_MS


def engine_after(index: TakeIndex, preset: Preset, tick: int) -> Engine:
    """Steps through the last ten seconds only, which is longer than any press can wait."""
    take, tick_hz = index.take, preset.tick_hz
    first = max(tick - ticks_in(_RUN_UP_MS, tick_hz), 0)
    engine = Engine(preset, estimating=take.header.tick_hz != tick_hz)
    engine.step(first - 1, index.state_at(tick_time(first - 1, tick_hz)))
    for each, events in ticks_of(take, tick_hz, first, tick):
        engine.step(each, events)
    return engine


def ticks_of(take: Take, tick_hz: int, first: int, last: int) -> Iterable[tuple[int, list[Event]]]:
    """Every tick in a range, with the events that it sees."""
    start, stop = (take.row_after(tick_time(tick, tick_hz)) for tick in (first - 1, last))
    by_tick = defaultdict(list)
    for event in take.events(slice(start, stop)):
        by_tick[tick_at(event.t_us, tick_hz)].append(event)
    return ((tick, by_tick[tick]) for tick in range(first, last + 1))
