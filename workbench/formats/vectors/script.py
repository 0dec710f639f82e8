"""Writes down play for a preset in terms of its actions, directions and moves."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from operator import itemgetter

from core.controls import ANY_PAD, HALF_AXES, STICK_AXES, split_pad
from core.events import Event, Kind
from core.moves.movelist import Pattern
from core.moves.notation import Step
from core.preset.model import Preset
from core.rules.moment import NEUTRAL, vector_of
from core.ticks import tick_time

PAD = "Pad0"
SIDES_BY_AXIS = (("left", "right"), ("up", "down"))


def control_for(binding: str) -> tuple[str, float]:
    """A control, and the value of it that holds a binding down."""
    pad, part = split_pad(binding)
    prefix = f"{PAD if pad == ANY_PAD else pad}:" if pad else ""
    if part in HALF_AXES:
        return prefix + part[:-1], float(f"{part[-1]}1")
    return prefix + part, 1.0


def stick_controls(stick: str) -> list[str]:
    return [f"{PAD}:{axis}" for axis in STICK_AXES[stick]]


def least_gaps(pattern: Pattern) -> list[int]:
    """The ticks between steps for a player who makes one change a tick."""

    def gap(before: Step, step: Step) -> int:
        if step.kind == "charge":
            return pattern.charge_ticks + 1
        if step.kind == "direction" and before.kind == "charge":
            return 0
        return 2 if step.kind == "direction" and step == before else 1

    return [gap(*pair) for pair in pairwise(pattern.steps)]


class Script:
    """Ticks may come in any order and be negative. What has no binding is passed over."""

    def __init__(self, preset: Preset) -> None:
        self._preset = preset
        self._lines: list[tuple[int, Kind, str, float]] = []
        self._directions: dict[int, int] = {}

    def add(self, tick: int, kind: Kind, name: str = "", value: float = 0) -> "Script":
        self._lines.append((tick, kind, name, float(value)))
        return self

    def control(self, tick: int, name: str, value: float) -> "Script":
        return self.add(tick, Kind.CONTROL, name, value)

    def fact(self, tick: int, name: str, value: float) -> "Script":
        return self.add(tick, Kind.FACT, name, value)

    def hold(self, tick: int, bindings: Sequence[str], down: bool = True) -> "Script":
        for name, value in map(control_for, bindings[:1]):
            self.control(tick, name, value if down else 0)
        return self

    def tap(self, tick: int, action: str) -> "Script":
        bindings = self._preset.action(action).bindings
        # A stick that goes and comes back at one time has not moved.
        lasts = any(split_pad(binding)[1] in HALF_AXES for binding in bindings[:1])
        return self.hold(tick, bindings).hold(tick + lasts, bindings, down=False)

    def enter(
        self,
        tick: int,
        pattern: Pattern,
        gaps: Iterable[int] | None = None,
        charge: int | None = None,
        spread: int = 0,
    ) -> "Script":
        """Enters a pattern whose last step is on `tick`. `spread` is the width of its chords."""
        offsets = list(accumulate(least_gaps(pattern) if gaps is None else gaps, initial=0))
        for index, (step, offset) in enumerate(zip(pattern.steps, offsets, strict=True)):
            at = tick - offsets[-1] + offset
            if step.kind == "direction":
                self._directions[at] = step.numpad
            elif step.kind == "charge":
                held = pattern.charge_ticks if charge is None else charge
                self._directions |= {at - max(held, 1): step.numpad, at: NEUTRAL}
            elif Step("release", actions=step.actions) in pattern.steps[index + 1 :]:
                self.hold(at, self._preset.action(step.actions[0]).bindings)
            else:
                for position, action in enumerate(step.actions):
                    self.tap(at if position else at - spread * (step.kind == "chord"), action)
        return self

    def events(self) -> list[Event]:
        """In time order from tick 1, without the lines that repeat a value."""
        lines = sorted([*self._direction_lines(), *self._lines], key=itemgetter(0))
        events, levels = [], dict[str, float]()
        for tick, kind, name, value in lines:
            if kind is Kind.CONTROL and levels.get(name) == value:
                continue
            levels = {**levels, name: value} if kind in (Kind.CONTROL, Kind.FACT) else {}
            t_us = tick_time(tick - lines[0][0] + 1, self._preset.tick_hz)
            events.append(Event(t_us, kind, name, value))
        return events

    def _direction_lines(self) -> list[tuple[int, Kind, str, float]]:
        turns, held = Script(self._preset), NEUTRAL
        for tick, numpad in sorted(self._directions.items()):
            if numpad == held:
                # To enter a direction again, it must first be left.
                held = NEUTRAL if numpad != NEUTRAL else NEUTRAL + 1
                turns._turn(tick - 1, numpad, held)
            turns._turn(tick, held, numpad)
            held = numpad
        return turns._lines

    def _turn(self, tick: int, before: int, after: int) -> None:
        directions = self._preset.directions
        for axis, (was, now) in enumerate(zip(vector_of(before), vector_of(after), strict=True)):
            sides = [getattr(directions, side) for side in SIDES_BY_AXIS[axis]]
            if was == now:
                continue
            if all(sides):
                for sign in filter(None, (was, now)):
                    self.hold(tick, sides[sign > 0], down=sign == now)
            elif directions.stick != "none":
                self.control(tick, stick_controls(directions.stick)[axis], now)
