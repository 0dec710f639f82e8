"""Turns a tick's raw events into action edges, direction changes and facts."""

from collections import defaultdict
from collections.abc import Iterable

from core.control_state import ControlState
from core.controls import STICK_AXES, STICK_OF_AXIS, TRIGGERS, split_pad
from core.events import FACING, GROUND, LOCK, Event, Kind
from core.preset.model import Preset
from core.rules import socd
from core.rules.bindings import Bindings, Target
from core.rules.moment import NEUTRAL, Edge, Facts, Moment, Turn
from core.rules.stick_reader import StickReader
from core.rules.zones import is_down, stick_zones, trigger_zone
from core.ticks import NEVER, tick_time, ticks_in

_PadStick = tuple[str, str]


class Mapper:
    """With `estimating`, the events come from a game with another tick rate, so a press can share
    a tick with what it caused. A jump then keeps its footing, and a lock starts a tick later.
    """

    def __init__(self, preset: Preset, estimating: bool = False) -> None:
        self.controls = ControlState()
        self.numpad = NEUTRAL
        self._estimating = estimating
        self._facts = Facts()
        self._sources: set[str] = set()
        self._holders: dict[Target, set[str]] = defaultdict(set)
        self._sides: list[str] = []
        self._open_presses: dict[str, int] = {}
        self._press_count = 0
        self._sticks: dict[_PadStick, StickReader] = {}
        self._stick_parts: dict[_PadStick, list[str]] = {}
        # What the lines that share the present time have changed.
        self._moved: dict[_PadStick, None] = {}
        self._edges: list[Edge] = []
        self._sides_changed = False
        self._lock_starts = NEVER
        self.retune(preset)

    def retune(self, preset: Preset) -> None:
        """Takes another preset from the next tick on. What is held stays held."""
        self._preset, self._bindings = preset, Bindings(preset)
        self._jump = preset.jump_action.name if preset.jump_action else None
        self._retuned = True

    @property
    def wake(self) -> int:
        """The next tick that must be stepped even if it has no events."""
        return min([self._lock_starts, *(reader.wake for reader in self._sticks.values())])

    def step(self, tick: int, events: Iterable[Event]) -> Moment:
        self.controls.begin_tick()
        self._tick, self._lock_starts = tick, NEVER
        self._landed = self._footing = self._pressed_unlocked = False
        self._inputs: list[Turn | Edge] = []
        self._t_us = tick_time(tick - 1, self._preset.tick_hz) + 1
        if self._retuned:
            self._reread_everything()
        for event in events:
            if event.t_us != self._t_us:
                self._settle()
                self._t_us = event.t_us
            if event.kind is Kind.FACT:
                self._learn(event.name, event.value)
            else:
                for control in self.controls.apply(event):
                    self._read(control)
        self._settle()
        if self._sticks and self.wake <= tick:
            self._trust_reversals()
        held, inputs = frozenset(self._open_presses), tuple(self._inputs)
        facts = self._facts
        if self._pressed_unlocked and facts.locked:
            facts, self._lock_starts = facts._replace(locked=False), tick + 1
        return Moment(tick, facts, held, inputs, self._landed, self._footing and not facts.ground)

    def _learn(self, fact: str, value: float) -> None:
        ground, locked, facing = self._facts
        if fact == GROUND:
            self._landed |= bool(value) and not ground
            self._facts = Facts(bool(value), locked, facing)
        elif fact == LOCK:
            self._facts = Facts(ground, bool(value), facing)
        elif fact == FACING:
            self._facts = Facts(ground, locked, -1 if value < 0 else 1)

    def _read(self, control: str) -> None:
        pad, part = split_pad(control)
        level = self.controls.level(control)
        if part in STICK_OF_AXIS:
            self._moved[pad, STICK_OF_AXIS[part]] = None
        elif part in TRIGGERS:
            zone = trigger_zone(self._preset.triggers, level)
            self._set(control, is_down(zone, control in self._sources))
        else:
            self._set(control, bool(level))

    def _set(self, source: str, down: bool) -> None:
        if down == (source in self._sources):
            return
        self._sources ^= {source}
        for target in self._bindings.targets(source):
            holders = self._holders[target]
            holders ^= {source}
            if len(holders) == down:
                self._flip(target, down)

    def _flip(self, target: Target, down: bool) -> None:
        name = target.name
        if target.is_side:
            self._sides_changed = True
            self._sides = [*self._sides, name] if down else [s for s in self._sides if s != name]
        elif down:
            self._open_presses[name] = self._press_count
            self._edges.append(Edge(self._t_us, name, True, self._press_count))
            self._press_count += 1
        else:
            self._edges.append(Edge(self._t_us, name, False, self._open_presses.pop(name)))

    def _settle(self) -> None:
        """Works out the direction after all lines that share a time, ahead of their presses."""
        if self._moved:
            for pad, stick in sorted(self._moved):
                self._read_stick(pad, stick)
            self._moved.clear()
        if self._sides_changed:
            self._sides_changed = False
            if (numpad := socd.resolve(self._sides, self._preset.directions)) != self.numpad:
                self.numpad = numpad
                self._inputs.append(Turn(self._t_us, numpad))
        if self._edges:
            if self._estimating and (pressed := {e.action for e in self._edges if e.down}):
                self._footing |= self._facts.ground and self._jump in pressed
                self._pressed_unlocked |= not self._facts.locked
            self._inputs += self._edges
            self._edges.clear()

    def _read_stick(self, pad: str, name: str) -> None:
        if (pad, name) not in self._sticks:
            if name not in self._bindings.sticks:
                return
            self._sticks[pad, name] = StickReader(name)
        preset, stick = self._preset, self._preset.stick(name)
        x, y = (self.controls.level(f"{pad}:{axis}") for axis in STICK_AXES[name])
        zones = stick_zones(stick, preset.directions, x, y)
        self._sticks[pad, name].move(self._tick, zones, ticks_in(stick.snapback_ms, preset.tick_hz))
        self._show_stick(pad, name)

    def _show_stick(self, pad: str, name: str) -> None:
        parts = self._sticks[pad, name].parts_down(name == self._preset.directions.stick)
        before, self._stick_parts[pad, name] = self._stick_parts.get((pad, name), []), parts
        if parts != before:
            # New parts go down first, so that an action bound to two of them stays held.
            for part in (*parts, *before):
                self._set(f"{pad}:{part}", part in parts)

    def _trust_reversals(self) -> None:
        self._t_us = tick_time(self._tick, self._preset.tick_hz)
        for pad_stick in sorted(self._sticks):
            if self._sticks[pad_stick].wake <= self._tick:
                self._sticks[pad_stick].trust_reversal()
                self._show_stick(*pad_stick)
        self._settle()

    def _reread_everything(self) -> None:
        self._retuned, self._sides_changed = False, True
        before, self._holders = self._holders, defaultdict(set)
        for source in self._sources:
            for target in self._bindings.targets(source):
                self._holders[target].add(source)
        for target in sorted({*before, *self._holders}):
            if (down := bool(self._holders[target])) != bool(before[target]):
                self._flip(target, down)
        for control in self.controls.levels:
            self._read(control)
        self._settle()
