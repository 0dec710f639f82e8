"""The slow and obvious way to judge a take: step the engine through every tick."""

from collections import defaultdict

from core.engine import Engine
from core.ticks import tick_at, ticks_in

_PAST_THE_END_MS = 1500


def events_by_tick(take, preset):
    by_tick = defaultdict(list)
    for event in take.events():
        by_tick[tick_at(event.t_us, preset.tick_hz)].append(event)
    return by_tick


def step_ticks(by_tick, preset, estimating=False):
    """Yields each tick's result."""
    engine = Engine(preset, estimating)
    for tick in range(max(by_tick, default=0) + ticks_in(_PAST_THE_END_MS, preset.tick_hz) + 1):
        yield engine.step(tick, by_tick.get(tick, ()))


def step_every_tick(take, preset):
    return step_ticks(events_by_tick(take, preset), preset, take.header.tick_hz != preset.tick_hz)


def fired_ticks(take, preset):
    """The tick on which each press that fires does so, by press number."""
    ticks = {}
    for moment, moves, outcomes in step_every_tick(take, preset):
        ticks.update({o.press: o.tick for o in outcomes if o.verdict.fired and o.press >= 0})
        if moves.fired:
            used = [press for press in moves.fired.presses if press.used_at == moment.tick]
            ticks.update({press.edge.press: moment.tick for press in used})
    return ticks
