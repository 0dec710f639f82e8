"""The meaning of a take's lines: decoded JSON in, columns out."""

from array import array
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct

from core.controls import control_name, device_of, is_axis, pad_name, value_range
from core.errors import InputError, at_place, did_you_mean, quoted
from core.events import FACING, JUDGED_FACTS, Firing, Kind
from core.numeric import Ints
from core.preset.codec import preset_from
from core.take.model import Columns, Take
from core.ticks import US_PER_SECOND, tick_time

MAX_TIME_MS = 10_000_000_000
SIGNALS = {
    "focus_lost": Kind.FOCUS_LOST,
    "unplug": Kind.UNPLUG,
    "quit": Kind.QUIT,
    "preset": Kind.PRESET,
}
FIRED = "fired"

_ABSENT = -1.0
_NOT_A_CONTROL = -1
_OVERSHOOT = 0.01
"""Dividing -32768 by 32767 is common, and lands just outside the range."""
_FLOAT_SLACK_US = 1e-3

_Time = Annotated[float, Meta(ge=0)]
_Position = Annotated[float, Meta(ge=-1e30, le=1e30)]


class Line(Struct, gc=False):
    """Any line after the header. Keys that are not here are ignored."""

    t_ms: _Time = _ABSENT
    control: str = ""
    value: Any = None
    tick: _Time = _ABSENT
    fact: str = ""
    x: _Position = 0.0
    y: _Position = 0.0
    signal: str = ""
    device: str = ""
    action: str = ""
    press_tick: Annotated[int, Meta(ge=0, le=MAX_TIME_MS)] | None = None
    air: bool | None = None
    repeat: bool = False
    preset: Any = None


_KEYS_BY_KIND = {
    "control": ("value", "x", "y"),
    "fact": ("value", "x", "y", "action", "press_tick", "air", "repeat"),
    "signal": ("device", "preset"),
}


def own_keys(fields: dict[str, Any]) -> dict[str, Any]:
    """The keys that this kind of line reads. A game may use another kind's for its own ends."""
    kind = next((kind for kind in _KEYS_BY_KIND if fields.get(kind)), "")
    keys = ("t_ms", "tick", kind, *_KEYS_BY_KIND.get(kind, ()))
    return {key: fields[key] for key in keys if key in fields}


class _Spellings(dict[str, int]):
    """Remembers the channel of each spelling met, so that a name is worked out only once."""

    def __init__(self, find: Callable[[str], int]) -> None:
        self._find = find

    def __missing__(self, spelling: str) -> int:
        self[spelling] = self._find(spelling)
        return self[spelling]


class LineReader:
    """Works a column at a time, which is what makes a million lines open quickly."""

    def __init__(self, take: Take) -> None:
        self._take = take
        self.offset_seconds = 0
        """Added to every time, for the lines after a game's restart."""
        self._controls = _Spellings(self._control_channel)
        self._facts = _Spellings(self._fact_channel)

    def columns(self, lines: Sequence[Line]) -> Columns:
        block, controls = Columns.zeros(len(lines)), self._controls
        block.t_us[:] = self._times(lines)
        block.channel[:] = array("h", [controls[line.control] for line in lines])
        values = [line.value for line in lines]
        for row in np.flatnonzero(block.channel == _NOT_A_CONTROL).tolist():
            block.channel[row], values[row], detail = self._other(lines[row])
            if detail is not None:
                block.detail[row] = self._take.detail_id(detail)
        try:
            block.value[:] = array("d", values)
        except (TypeError, OverflowError):
            raise InputError(f"value must be a number, not {quoted(lines[0].value)}") from None
        for channel in np.flatnonzero(np.bincount(block.channel)).tolist():
            self._finish_channel(block, lines, channel)
        return block

    def _times(self, lines: Sequence[Line]) -> Ints:
        t_ms = np.array(array("d", [line.t_ms for line in lines]))
        by_tick = np.flatnonzero(t_ms == _ABSENT)
        ticks = np.array([lines[row].tick for row in by_tick.tolist()])
        if np.any(ticks == _ABSENT):
            raise InputError("has neither t_ms nor tick")
        tick_hz = self._take.header.tick_hz
        if t_ms.max() > MAX_TIME_MS or np.any(ticks > MAX_TIME_MS * tick_hz // 1000):
            raise InputError(f"is later than the limit of {MAX_TIME_MS:,} ms; count from the start")
        if np.any(ticks % 1):
            raise InputError("tick must be a whole number")
        t_us: Ints = (t_ms * 1000 + _FLOAT_SLACK_US).astype(np.int64)
        t_us[by_tick] = tick_time(ticks.astype(np.int64), tick_hz)
        return t_us + self.offset_seconds * US_PER_SECOND

    def _control_channel(self, text: str) -> int:
        return self._take.channel_id(Kind.CONTROL, control_name(text)) if text else _NOT_A_CONTROL

    def _fact_channel(self, text: str) -> int:
        folded = text.strip().lower()
        return self._take.channel_id(Kind.FACT, folded if folded in JUDGED_FACTS else text)

    def _other(self, line: Line) -> tuple[int, Any, object]:
        """The channel, value and detail of a fact or a signal."""
        if not line.fact:
            return self._signal(line)
        if line.fact.strip().lower() == FIRED:
            if not line.action:
                raise InputError("a fired line must name its action")
            firing = Firing(line.press_tick, line.air, line.repeat)
            firing = firing.moved(self.offset_seconds * self._take.header.tick_hz)
            channel = self._take.channel_id(Kind.FIRED, line.action)
            return channel, 1, None if firing == Firing() else firing
        channel = self._facts[line.fact]
        if isinstance(line.value, float | int):
            return channel, line.value, None
        if (name := self._take.channels[channel].name) in JUDGED_FACTS:
            raise _bad_fact(name, line.value)
        return channel, bool(line.value), line.value

    def _signal(self, line: Line) -> tuple[int, Any, object]:
        if not line.signal:
            raise InputError("is no input, fact or signal: it needs one of those keys")
        kind = SIGNALS.get(line.signal.strip().lower())
        if kind is None:
            hint = did_you_mean(line.signal, SIGNALS)
            raise InputError(f"unknown signal {quoted(line.signal)}{hint}")
        channel = self._take.channel_id(kind, pad_name(line.device) if kind is Kind.UNPLUG else "")
        with at_place("preset"):
            return channel, 0, preset_from(line.preset) if kind is Kind.PRESET else None

    def _finish_channel(self, block: Columns, lines: Sequence[Line], channel: int) -> None:
        """Checks one channel's values, and reads its positions if it has them."""
        kind, name = self._take.channels[channel]
        rows = np.flatnonzero(block.channel == channel)
        values = block.value[rows]
        if kind is Kind.FACT and name in JUDGED_FACTS:
            if not np.isin(values, (-1, 1) if name == FACING else (0, 1)).all():
                raise _bad_fact(name, lines[0].value)
        elif kind is Kind.CONTROL and is_axis(name):
            low, high = value_range(name)
            if values.min() < low - _OVERSHOOT or values.max() > high + _OVERSHOOT:
                raise InputError(f"{name} must be from {low:g} to {high:g}, not {values[0]:g}")
            block.value[rows] = values.clip(low, high)
        elif kind is Kind.CONTROL and np.any((values != 0) & (values != 1)):
            raise InputError(f"{name} must be 0 or 1, not {values[0]:g}")
        elif kind is Kind.FACT or device_of(name) in ("Mouse", "Touch"):
            block.x[rows] = [lines[row].x for row in rows.tolist()]
            block.y[rows] = [lines[row].y for row in rows.tolist()]


def _bad_fact(name: str, value: object) -> InputError:
    allowed = "1 or -1" if name == FACING else "true or false"
    return InputError(f"{name} must be {allowed}, not {quoted(value)}")
