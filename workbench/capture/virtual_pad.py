"""SDL's virtual pads, which go through the whole of capture as real ones do."""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from core.controls import PAD_AXES, PAD_BUTTONS, TRIGGERS
from core.errors import InputError, quoted
from core.pad_snapshot import raw_axis
from workbench.capture.client import PadCapture
from workbench.capture.messages import Attach, Detach, Play, RawStep, VirtualState

_RAW_CONTROL = re.compile(r"([bah])([0-9]+)")
_KEYS = count()


class Step(NamedTuple):
    at_us: int
    """From the start of the script."""
    values: Mapping[str, float]
    """By a pad's control, such as 'LeftX', or a joystick's 'b0', 'a0' or 'h0'."""


class VirtualPad:
    """Attached when made, until `detach` or the end of capture. News of it comes with `poll`."""

    def __init__(self, capture: PadCapture, name: str = "Virtual pad", mapped: bool = True) -> None:
        self._capture = capture
        self._key = next(_KEYS)
        self._scripts_sent = 0
        hats = 0 if mapped else 1
        capture.send(Attach(self._key, name, mapped, len(PAD_BUTTONS), len(PAD_AXES), hats))

    @property
    def state(self) -> VirtualState | None:
        """Its instance id and the strength of its motors, once it is attached."""
        return self._capture.state.virtual.get(self._key)

    @property
    def pad(self) -> str:
        """Its name in events, such as 'Pad0', or '' while it has none."""
        return self.state.pad if self.state else ""

    @property
    def settled(self) -> bool:
        """Whether it is attached, and `poll` has returned the events of all its scripts."""
        return self.state is not None and self.state.scripts_played == self._scripts_sent

    def set(self, **values: float) -> None:
        """Moves controls together, after any scripts still to play."""
        self.play([Step(0, values)])

    def play(self, steps: Iterable[Step], every_step: bool = True) -> None:
        """Plays a script in the capture process, after any earlier ones.

        With `every_step`, each step waits for a poll of its own. Without it a late poll misses
        steps, as it would on a pad that can only be asked for its present state.
        """
        self._capture.send(Play(self._key, raw_steps(steps), every_step))
        self._scripts_sent += 1

    def detach(self) -> None:
        self._capture.send(Detach(self._key))


def raw_steps(steps: Iterable[Step]) -> list[RawStep]:
    return [
        RawStep(int(at_us), [_setting(control, float(value)) for control, value in values.items()])
        for at_us, values in sorted(steps, key=lambda step: step[0])
    ]


def _setting(control: str, value: float) -> tuple[str, int, int]:
    if control in PAD_BUTTONS:
        kind, number = "b", PAD_BUTTONS.index(control)
    elif control in PAD_AXES:
        kind, number = "a", PAD_AXES.index(control)
    elif match := _RAW_CONTROL.fullmatch(control):
        kind, number = match[1], int(match[2])
    else:
        raise InputError(f"a virtual pad has no control {quoted(control)}")
    if control in TRIGGERS:
        value = 2 * value - 1
    return kind, number, raw_axis(min(max(value, -1.0), 1.0)) if kind == "a" else int(value)
