"""A take's events as a list that can be filtered, each with what a preset makes of it."""

from array import array
from bisect import bisect_left
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.controls import (
    POINTERS,
    STICK_AXES,
    STICK_OF_AXIS,
    TOUCHES,
    TRIGGERS,
    device_of,
    is_axis,
    split_pad,
)
from core.events import Event, Kind
from core.playground.game import PRIVATE_PREFIX
from core.preset.model import Preset
from core.rules.bindings import Bindings
from core.sticks import shape_stick, shape_trigger
from core.take.index import TakeIndex
from core.take.model import Channel
from core.ticks import tick_at

_PLACED = frozenset((*POINTERS, *TOUCHES))
_OTHER_LINES = {
    Kind.FIRED: "Fired: {}",
    Kind.FOCUS_LOST: "Focus lost",
    Kind.UNPLUG: "{} unplugged",
    Kind.QUIT: "Quit",
    Kind.PRESET: "Preset changed",
}
_FACT_KINDS = (Kind.FACT, Kind.FIRED, Kind.PRESET)


class FeedFilter(NamedTuple):
    device: str = ""
    """As `device_of` names it, or '' for all."""
    words: str = ""
    """Each must be in the event's name or in what it is bound to, in any letter case."""
    motion: bool = True
    facts: bool = True
    """With them go firings and changes of preset."""


class Line(NamedTuple):
    time_ms: str
    tick: str
    name: str
    raw: str
    processed: str
    bound_to: str


class Feed:
    """Lines are numbered from 0, oldest first. Only the ones that are asked for are written."""

    def __init__(self, index: TakeIndex, preset: Preset, wanted: FeedFilter) -> None:
        self._index, self._take, self._wanted = index, index.take, wanted
        self._preset, self._bindings = preset, Bindings(preset)
        self._rows = array("i")
        self._passes: list[bool] = []
        """Whether the filter lets each of the take's channels through."""
        self._revision, self._rows_read = self._take.revision, 0
        self.catch_up()

    def __len__(self) -> int:
        return len(self._rows)

    def retune(self, preset: Preset) -> None:
        self._preset, self._bindings = preset, Bindings(preset)
        if list(map(self._lets_through, self._take.channels[: len(self._passes)])) != self._passes:
            self._start_over()
        self.catch_up()

    def catch_up(self) -> None:
        """Reads only the rows that the take has gained."""
        take = self._take
        if take.revision != self._revision:
            self._start_over()
        start, self._rows_read = self._rows_read, len(take)
        self._passes += map(self._lets_through, take.channels[len(self._passes) :])
        kept = np.array(self._passes, bool).take(take.columns.channel[start:])
        if not self._wanted.motion:
            for pointer in _PLACED.intersection(take.names(Kind.CONTROL)):
                kept[self._only_moved(pointer, start, len(take)) - start] = False
        self._rows.frombytes((np.flatnonzero(kept) + start).astype(np.intc).tobytes())

    def count_through(self, t_us: int) -> int:
        """How many lines are at or before a time."""
        return bisect_left(self._rows, self._take.row_after(t_us))

    def event(self, number: int) -> Event:
        row = self._rows[number]
        return self._take.events(slice(row, row + 1))[0]

    def line(self, number: int) -> Line:
        event = self.event(number)
        channel = Channel(event.kind, event.name)
        return Line(
            f"{event.t_us / 1000:,.3f}",
            f"{tick_at(event.t_us, self._preset.tick_hz):,}",
            _name(channel),
            _raw(event),
            self._processed(event, self._rows[number]) if event.kind is Kind.CONTROL else "",
            self._bound_to(channel),
        )

    def _start_over(self) -> None:
        del self._rows[:], self._passes[:]
        self._revision, self._rows_read = self._take.revision, 0

    def _lets_through(self, channel: Channel) -> bool:
        wanted, is_control = self._wanted, channel.kind is Kind.CONTROL
        text = f"{_name(channel)} {self._bound_to(channel)}".casefold()
        return (
            not channel.name.startswith(PRIVATE_PREFIX)
            and (not wanted.device or wanted.device in _devices(channel))
            and (wanted.motion or not (is_control and is_axis(channel.name)))
            and (wanted.facts or channel.kind not in _FACT_KINDS)
            and all(word in text for word in wanted.words.casefold().split())
        )

    def _only_moved(self, pointer: str, start: int, stop: int) -> NDArray[np.int32]:
        """The rows, within a range, in which a mouse button or finger repeats its last value."""
        columns, channel = self._take.columns, Channel(Kind.CONTROL, pointer)
        all_rows = self._index.tracks[channel].rows
        first, last = np.searchsorted(all_rows, np.array([start, stop], np.int32))
        rows, before = all_rows[first:last], columns.value[all_rows[first - 1]] if first else 0.0
        repeats = np.diff(columns.value[rows], prepend=before) == 0
        is_own = columns.channel[rows] == self._take.channel_id(*channel)
        moved: NDArray[np.int32] = rows[repeats & is_own]
        return moved

    def _processed(self, event: Event, row: int) -> str:
        pad, part = split_pad(event.name)
        if part in TRIGGERS:
            return f"{shape_trigger(self._preset.triggers, event.value):.3f}"
        if stick := STICK_OF_AXIS.get(part):
            axes = STICK_AXES[stick]
            x, y = (
                event.value if axis == part else self._level(f"{pad}:{axis}", event.t_us)
                for axis in axes
            )
            return f"{shape_stick(self._preset.stick(stick), x, y)[axes.index(part)]:+z.3f}"
        if event.name in _PLACED and self._only_moved(event.name, row, row + 1).size:
            return "moved"
        return "pressed" if event.value else "released"

    def _level(self, control: str, t_us: int) -> float:
        track = self._index.tracks.get(Channel(Kind.CONTROL, control))
        return track.value_at(t_us) if track else 0.0

    def _bound_to(self, channel: Channel) -> str:
        if channel.kind is not Kind.CONTROL:
            return ""
        stick = STICK_OF_AXIS.get(split_pad(channel.name)[1])
        sources = [channel.name + sign for sign in "-+"] if stick else [channel.name]
        names = [target.name for source in sources for target in self._bindings.targets(source)]
        if stick == self._preset.directions.stick:
            names.append("directions")
        return ", ".join(dict.fromkeys(names))


def _name(channel: Channel) -> str:
    return _OTHER_LINES.get(channel.kind, "{}").format(channel.name)


def _devices(channel: Channel) -> tuple[str, ...]:
    if channel.kind is Kind.FOCUS_LOST:
        return "Keyboard", "Mouse", "Touch"
    if channel.kind is Kind.UNPLUG:
        return (channel.name,)
    return (device_of(channel.name),) if channel.kind is Kind.CONTROL else ()


def _raw(event: Event) -> str:
    if event.kind is Kind.FACT:
        return f"{event.value:g}" if event.detail is None else str(event.detail)
    if event.kind is not Kind.CONTROL:
        return ""
    if event.name in _PLACED:
        return f"{event.x:.0f}, {event.y:.0f} px"
    part = split_pad(event.name)[1]
    if part in STICK_OF_AXIS:
        return f"{event.value:+z.3f}"
    return f"{event.value:.3f}" if part in TRIGGERS else f"{event.value:g}"
