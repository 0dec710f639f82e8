"""Plays the platformer with the engine, and words what happens as a take's lines."""

from typing import NamedTuple

import msgspec

from core.engine import Engine, TickResult
from core.events import FACING, GROUND, INITIAL_FACTS, LOCK, Event, Kind
from core.firings import FiringReporter
from core.playground.body import Body, Intent, Physics
from core.rules.moment import Edge, vector_of
from core.ticks import tick_time

PRIVATE_PREFIX = "playground."
BODY = f"{PRIVATE_PREFIX}body"
"""A fact with the pose as its value and the position in `x` and `y`, whenever they change."""
STATE = f"{PRIVATE_PREFIX}state"
"""A fact with the `Snapshot` that each press met, for a ghost to start from."""

_PLACES = 3


class Snapshot(msgspec.Struct):
    body: Body
    physics: Physics


class Played(NamedTuple):
    result: TickResult
    lines: list[Event]
    """Everything to record for the tick, the input included."""


class Game:
    def __init__(self, engine: Engine, body: Body, physics: Physics) -> None:
        self.engine, self.body, self.physics = engine, body, physics
        self._facts = dict(INITIAL_FACTS)
        self._drawn: tuple[float, float, float] | None = None
        self._reporter = FiringReporter(engine.preset.tick_hz)

    def forget_facts(self) -> None:
        """Makes the next tick state every fact, for an engine that has been told others."""
        self._facts.clear()

    def step(self, tick: int, events: list[Event], moving: bool = True) -> Played:
        """Without `moving`, the rules run and the body stays as it is."""
        body, preset = self.body, self.engine.preset
        t_us = tick_time(tick, preset.tick_hz)
        lines = list(events)
        for name, value in (
            (GROUND, body.grounded),
            (LOCK, bool(body.pose)),
            (FACING, body.facing),
        ):
            if self._facts.get(name) != value:
                self._facts[name] = value
                lines.append(Event(t_us, Kind.FACT, name, float(value)))
        result = self.engine.step(tick, lines)
        lines += self._reporter.firings(result)
        if moving:
            if any(isinstance(each, Edge) and each.down for each in result.moment.inputs):
                snapshot = msgspec.to_builtins(Snapshot(body, self.physics))
                lines.append(Event(t_us, Kind.FACT, STATE, 1.0, detail=snapshot))
            body.step(self._intent(result), self.physics, 1 / preset.tick_hz)
        drawn = float(body.pose), round(body.x, _PLACES), round(body.y, _PLACES)
        if drawn != self._drawn and (lines or self._drawn):
            self._drawn = drawn
            lines.append(Event(t_us, Kind.FACT, BODY, *drawn))
        return Played(result, lines)

    def _intent(self, result: TickResult) -> Intent:
        fired = {outcome.action for outcome in result.outcomes if outcome.verdict.fired}
        if attempt := result.moves.fired:
            fired.update(attempt.last.step.actions)
        jump, folded = self.engine.preset.jump.action, {name.casefold() for name in fired}
        run = vector_of(self.engine.mapper.numpad)[0]
        return Intent(
            run, jump in result.moment.held, jump in fired, "dash" in folded, "shoot" in folded
        )
