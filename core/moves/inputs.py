"""The stream of inputs that moves are matched against."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from core.moves.notation import Step
from core.rules.moment import NEUTRAL, Edge, Moment, Turn, mirrored
from core.ticks import tick_time

_CHARGED_BY = {4: (1, 4, 7), 6: (3, 6, 9), 2: (1, 2, 3), 8: (7, 8, 9)}
_DIRECTIONS = {numpad: Step("direction", numpad) for numpad in range(1, 10)}


def charging_directions(numpad: int) -> tuple[int, ...]:
    """The directions that keep a charge going."""
    return _CHARGED_BY.get(numpad, (numpad,))


@dataclass(slots=True, eq=False)
class Input:
    """Something that a step can be: entering a direction, leaving a charge, an edge or a chord."""

    step: Step
    """A chord's actions are sorted."""
    tick: int
    t_us: int
    order: int
    """Its place in the stream."""
    held: int = 0
    """For a charge, how many ticks it was held."""
    edge: Edge | None = None
    parts: tuple["Input", ...] = ()
    """For a chord, its presses, oldest first."""
    used_at: int | None = None
    """The tick on which a move used it up."""

    @property
    def first_order(self) -> int:
        return self.parts[0].order if self.parts else self.order

    @property
    def spent(self) -> bool:
        if self.parts:
            return any(part.used_at is not None for part in self.parts)
        return self.used_at is not None

    def use(self, tick: int) -> None:
        for each in (self, *self.parts):
            each.used_at = tick


class StreamState(NamedTuple):
    """What a stream remembers once no chord is under way."""

    inputs_made: int
    on_screen: int
    facing: int
    charging_since: dict[Step, int]


class InputStream:
    """Directions are made relative to facing, so turning round enters the mirrored direction."""

    def __init__(self, steps: Iterable[Step], chord_ticks: int, tick_hz: int) -> None:
        wanted = dict.fromkeys(steps)
        self._charges = [step for step in wanted if step.kind == "charge"]
        self._chords = [step for step in wanted if step.kind == "chord"]
        self._chord_ticks, self._tick_hz = chord_ticks, tick_hz
        self._count = 0
        self._on_screen = self._relative = NEUTRAL
        self._facing = 1
        self._charging_since: dict[Step, int] = {}
        self._last_press: dict[str, Input] = {}

    @property
    def state(self) -> StreamState:
        return StreamState(self._count, self._on_screen, self._facing, dict(self._charging_since))

    def restore(self, state: StreamState) -> None:
        self._count, self._on_screen, self._facing, charging_since = state
        self._relative = mirrored(self._on_screen, self._facing)
        self._charging_since = dict(charging_since)

    def read(self, moment: Moment) -> list[Input]:
        self._tick = moment.tick
        self._inputs: list[Input] = []
        if moment.facts.facing != self._facing:
            self._facing = moment.facts.facing
            first = moment.inputs[0] if moment.inputs else None
            if not isinstance(first, Turn):
                self._turn(first.t_us if first else tick_time(moment.tick, self._tick_hz))
        for each in moment.inputs:
            if isinstance(each, Turn):
                self._on_screen = each.numpad
                self._turn(each.t_us)
            else:
                self._edge(each)
        return self._inputs

    def _add(self, step: Step, t_us: int) -> Input:
        self._inputs.append(Input(step, self._tick, t_us, self._count))
        self._count += 1
        return self._inputs[-1]

    def _turn(self, t_us: int) -> None:
        numpad = mirrored(self._on_screen, self._facing)
        if numpad == self._relative:
            return
        self._relative = numpad
        for charge in self._charges:
            if numpad in charging_directions(charge.numpad):
                self._charging_since.setdefault(charge, self._tick)
            elif charge in self._charging_since:
                self._add(charge, t_us).held = self._tick - self._charging_since.pop(charge)
        self._add(_DIRECTIONS[numpad], t_us)

    def _edge(self, edge: Edge) -> None:
        added = self._add(Step("press" if edge.down else "release", 0, (edge.action,)), edge.t_us)
        added.edge = edge
        if not edge.down:
            return
        self._last_press[edge.action] = added
        for chord in self._chords:
            if edge.action in chord.actions:
                parts = [self._last_press[a] for a in chord.actions if a in self._last_press]
                parts = [
                    p for p in parts if self._tick - p.tick <= self._chord_ticks and not p.spent
                ]
                if len(parts) == len(chord.actions):
                    self._add(chord, edge.t_us).parts = tuple(sorted(parts, key=lambda p: p.order))
