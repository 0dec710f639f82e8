"""Long takes of made-up but plausible play, for benchmarks."""

import math
import random

from core.combos.script import completed, script_of, shifted, take_of
from core.events import Event, Kind
from core.moves.movelist import MoveList
from core.take.model import Header, Take
from core.ticks import tick_time

_STICK_PERIOD_US = 8000


def platformer_take(minutes, preset, seed=1):
    """About 10,000 presses an hour, a quarter of the jumps mistimed, and a stick at 125 Hz."""
    rng, events, tick = random.Random(seed), [], 30

    def at(when):
        return tick_time(when, 60)

    def tap(when, control):
        t_us = at(when) - rng.randrange(16_000)
        events.append(Event(t_us, Kind.CONTROL, control, 1.0))
        events.append(Event(t_us + rng.randrange(40_000, 110_000), Kind.CONTROL, control, 0.0))

    def span(start, stop, fact, value):
        events.append(Event(at(start), Kind.FACT, fact, value))
        events.append(Event(at(stop), Kind.FACT, fact, 1.0 - value))

    while tick < minutes * 3600:
        flight, style = rng.randint(24, 45), rng.random()
        span(tick + 1, tick + flight, "ground", 0.0)
        if style < 0.5:
            tap(tick, "Pad0:ButtonA")
        elif style < 0.75:
            tap(tick + round(rng.gauss(4, 4)), "Pad0:ButtonA")
        else:
            tap(tick + flight - round(abs(rng.gauss(4, 5))), "Pad0:ButtonA")
        for offset in (8, 20):
            if rng.random() < 0.75:
                tap(tick + offset, rng.choice(["Pad0:ButtonX", "Pad0:ButtonB"]))
                span(tick + offset + 1, tick + offset + rng.randint(4, 16), "lock", 1.0)
        tick += flight + rng.randint(10, 28)
    for t_us in range(0, at(tick), _STICK_PERIOD_US):
        x = max(-1.0, min(1.0, 1.6 * math.sin(t_us / 700_000) + rng.gauss(0, 0.01)))
        events.append(Event(t_us, Kind.CONTROL, "Pad0:LeftX", round(x, 4)))
        y = 0.25 * math.sin(t_us / 410_000) + rng.gauss(0, 0.01)
        events.append(Event(t_us, Kind.CONTROL, "Pad0:LeftY", round(y, 4)))
    return Take(Header(1, 60, preset=preset), events)


def fighting_take(minutes, preset, seed=1):
    """Every move in turn at random, with uneven gaps, and up to a second between two moves."""
    rng, patterns, script, tick = random.Random(seed), MoveList(preset).patterns, [], 0
    while tick < minutes * 3600:
        steps = rng.choice(patterns).steps
        entry = script_of(steps, [rng.uniform(2, 9) for _ in steps], hold=50)
        tick += rng.uniform(10, 60) - min(cue.time for cue in entry)
        script += shifted(entry, tick)
    return take_of(completed(script, 10), preset, "Fighting")
