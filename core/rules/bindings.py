"""Which actions and sides each control drives."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from core.controls import ANY_PAD, STICK_OF_AXIS, on_any_pad, split_pad
from core.events import Event, Kind
from core.preset.model import SIDES, Preset

_FIRM = 0.7
"""Well past any drift, for telling which axis someone means."""


class Target(NamedTuple):
    name: str
    is_side: bool = False


class Bindings:
    def __init__(self, preset: Preset) -> None:
        self.bound: dict[str, list[Target]] = defaultdict(list)
        for action in preset.actions:
            for binding in action.bindings:
                self.bound[binding].append(Target(action.name))
        for side in SIDES:
            for binding in getattr(preset.directions, side):
                self.bound[binding].append(Target(side, is_side=True))
        axes = {split_pad(binding)[1][:-1] for binding in self.bound}
        self.sticks = {STICK_OF_AXIS[axis] for axis in axes & STICK_OF_AXIS.keys()}
        """The sticks that drive anything."""
        self.sticks |= {preset.directions.stick} - {"none"}
        self._found: dict[str, tuple[Target, ...]] = {}

    def targets(self, source: str) -> tuple[Target, ...]:
        """`source` is a control, a half axis, or a side of a pad's stick such as 'Pad0:up'."""
        if source not in self._found:
            pad, part = split_pad(source)
            found = [*self.bound.get(source, ()), *self.bound.get(on_any_pad(source), ())]
            if pad.startswith(ANY_PAD) and part in SIDES:
                found = [Target(part, is_side=True)]
            self._found[source] = tuple(dict.fromkeys(found))
        return self._found[source]


def first_binding(events: Iterable[Event]) -> str:
    """The binding for the first control that is firmly pressed among some events, or ''."""
    for event in events:
        if event.kind is Kind.CONTROL and abs(event.value) >= _FIRM:
            is_stick = split_pad(event.name)[1] in STICK_OF_AXIS
            return event.name + ("-" if event.value < 0 else "+") * is_stick
    return ""
