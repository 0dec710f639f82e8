"""Replays one attempt from its recorded state, under other values."""

from typing import NamedTuple

import msgspec

from core.events import Kind
from core.playground import level
from core.playground.game import STATE, Game, Snapshot
from core.preset.model import Preset
from core.review.rewind import engine_after, ticks_of
from core.take.index import TakeIndex
from core.ticks import US_PER_SECOND, tick_at, tick_time, ticks_in

GHOST_MS = 1200


class Footprint(NamedTuple):
    t_us: int
    x: float
    y: float


def ghost_path(index: TakeIndex, preset: Preset, press_us: int) -> list[Footprint]:
    """Where the same input leads from the press on. Empty unless it was made in the playground."""
    take, tick_hz = index.take, preset.tick_hz
    seen_us = tick_time(tick_at(press_us, take.header.tick_hz), take.header.tick_hz)
    state = index.fact(STATE).event_at(seen_us)
    if state is None or seen_us - state.t_us > US_PER_SECOND // take.header.tick_hz:
        return []
    try:
        snapshot = msgspec.convert(state.detail, Snapshot)
    except msgspec.ValidationError:
        return []
    first = tick_at(press_us, tick_hz)
    game = Game(engine_after(index, preset, first - 1), snapshot.body, snapshot.physics)
    game.forget_facts()
    path = [Footprint(tick_time(first - 1, tick_hz), game.body.x, game.body.y)]
    for tick, events in ticks_of(take, tick_hz, first, first + ticks_in(GHOST_MS, tick_hz)):
        game.step(tick, [event for event in events if event.kind is not Kind.FACT])
        if path[-1].y > level.HEIGHT:
            break  # It has fallen out of sight.
        path.append(Footprint(tick_time(tick, tick_hz), game.body.x, game.body.y))
    return path
