"""Runs a play through the engine, and words its lines and answers for the vector file."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from core.engine import Engine, TickResult
from core.events import Event, Kind
from core.firings import FiringReporter
from core.preset.model import Preset
from core.rules.moment import NEUTRAL, Verdict
from core.take.writer import dump_events
from core.ticks import tick_at, tick_time, ticks_in

Row = dict[str, Any]


def play(name: str, preset: Preset, events: Sequence[Event]) -> Row:
    end_us = events[-1].t_us if events else 0
    ticks = tick_at(end_us, preset.tick_hz) + _settling_ticks(preset)
    return {
        "name": name,
        "ticks": ticks,
        "lines": list(_lines(events, preset.tick_hz)),
        "answers": list(answers(preset, events, ticks)),
    }


def answers(preset: Preset, events: Iterable[Event], ticks: int) -> Iterator[Row]:
    """A row for each tick on which something changes or fires."""
    by_tick = defaultdict(list)
    for event in events:
        by_tick[tick_at(event.t_us, preset.tick_hz)].append(event)
    engine, reporter = Engine(preset), FiringReporter(preset.tick_hz)
    before: Row = {"numpad": NEUTRAL, "held": []}
    for tick in range(ticks):
        lines = by_tick.get(tick, ())
        for change in (line for line in lines if line.kind is Kind.PRESET):
            engine.retune(change.detail)
        result = engine.step(tick, lines)
        held = [
            action.name for action in engine.preset.actions if action.name in result.moment.held
        ]
        now: Row = {"numpad": engine.mapper.numpad, "held": held}
        row = {key: value for key, value in now.items() if value != before[key]}
        if result.moves.fired and result.moves.fired.run:
            row["move"] = engine.preset.moves[result.moves.fired.run.move].name
        if fired := _fired(result, list(reporter.firings(result))):
            row["fired"] = fired
        if row:
            yield {"tick": tick, **row}
        before = now


def _fired(result: TickResult, firings: Sequence[Event]) -> list[Row]:
    """The presses of a move come first in `firings`, and then those of the queue."""
    queued = [outcome.verdict for outcome in result.outcomes if outcome.verdict.fired]
    verdicts = [
        Verdict.DIRECT if firing.detail.press_tick == result.moment.tick else Verdict.BUFFERED
        for firing in firings[: len(firings) - len(queued)]
    ]
    return [
        {"action": firing.name, "verdict": verdict.word, "press_tick": firing.detail.press_tick}
        for firing, verdict in zip(firings, verdicts + queued, strict=True)
    ]


def _lines(events: Sequence[Event], tick_hz: int) -> Iterator[Row]:
    for event, text in zip(events, dump_events(events).splitlines(), strict=True):
        tick, line = tick_at(event.t_us, tick_hz), json.loads(text)
        del line["t_ms"]
        early = {} if event.t_us == tick_time(tick, tick_hz) else {"t_us": event.t_us}
        yield {"tick": tick, **early, **line}


@lru_cache(maxsize=1)
def _settling_ticks(preset: Preset) -> int:
    """Enough ticks after the last line for all that is waiting to fire or expire."""
    waits = (
        [stick.snapback_ms for stick in preset.sticks],
        [preset.combos.chord_ms],
        [action.buffer_ms for action in preset.actions],
        [min(span.to_ms, move.duration_ms) for move in preset.moves for span in move.preinputs],
    )
    return ticks_in(sum(max(each, default=0) for each in waits), preset.tick_hz) + 3
