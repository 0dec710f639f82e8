"""A take in memory: events in time order, as columns."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from core.errors import InputError
from core.events import Event, Firing, Kind
from core.numeric import Floats, Ints
from core.preset.model import Preset
from core.ticks import tick_at, tick_time

FORMAT_VERSION = 1
MAX_CHANNELS = 4096
NO_DETAIL = -1


class Header(Struct, frozen=True, omit_defaults=True):
    feelbench_take: int
    tick_hz: int
    title: str = ""
    about: str = ""
    """What the take shows, and a thing to try."""
    source: str = ""
    """Who made it, such as 'playground', 'scripted' or 'simulated'."""
    logs_fired: bool = False
    """Every firing has a `fired` line, so an action without any never fired."""
    preset: Preset | None = None


class Channel(NamedTuple):
    kind: Kind
    name: str = ""


class Columns(NamedTuple):
    t_us: Ints
    channel: NDArray[np.int16]
    value: Floats
    x: NDArray[np.float32]
    y: NDArray[np.float32]
    detail: NDArray[np.int32]

    @staticmethod
    def zeros(length: int) -> "Columns":
        return Columns(
            np.zeros(length, np.int64),
            np.zeros(length, np.int16),
            np.zeros(length, np.float64),
            np.zeros(length, np.float32),
            np.zeros(length, np.float32),
            np.full(length, NO_DETAIL, np.int32),
        )

    @staticmethod
    def joined(blocks: Sequence["Columns"]) -> "Columns":
        return Columns(*map(np.concatenate, zip(*blocks, strict=True)))

    def rows(self, selection: Any) -> "Columns":
        return Columns._make(column[selection] for column in self)

    def write(self, start: int, block: Iterable[Any]) -> None:
        column: Any
        for column, cells in zip(self, block, strict=True):
            column[start : start + len(cells)] = cells


class Take:
    """Grows at its end. Rows that are already there stay put unless `revision` changes."""

    def __init__(self, header: Header, events: Iterable[Event] = ()) -> None:
        self.header = header
        self.channels: list[Channel] = []
        self.revision = 0
        self._channel_ids: dict[tuple[Kind, str], int] = {}
        self._details: list[Any] = []
        self._store = Columns.zeros(0)
        self.columns = self._store
        self.append(list(events))

    def __len__(self) -> int:
        return len(self.columns.t_us)

    @property
    def end_us(self) -> int:
        return int(self.columns.t_us[-1]) if len(self) else 0

    def channel_id(self, kind: Kind, name: str = "") -> int:
        """The number that stands for a channel in the `channel` column, made on first use."""
        if (kind, name) not in self._channel_ids:
            if len(self.channels) == MAX_CHANNELS:
                raise InputError(f"more than the limit of {MAX_CHANNELS} controls and facts")
            self._channel_ids[kind, name] = len(self.channels)
            self.channels.append(Channel(kind, name))
        return self._channel_ids[kind, name]

    def detail_id(self, detail: object) -> int:
        if detail is None:
            return NO_DETAIL
        self._details.append(detail)
        return len(self._details) - 1

    def names(self, kind: Kind) -> list[str]:
        return [channel.name for channel in self.channels if channel.kind is kind]

    def append(self, events: Sequence[Event]) -> None:
        if events:
            self.extend(self.columns_of(events))

    def columns_of(self, events: Sequence[Event]) -> Columns:
        t_us, kinds, names, values, xs, ys, details = zip(*events, strict=True)
        channels = list(map(self.channel_id, kinds, names))
        detail_ids = list(map(self.detail_id, details))
        block = Columns.zeros(len(events))
        block.write(0, (t_us, channels, values, xs, ys, detail_ids))
        return block

    def extend(self, block: Columns) -> None:
        """Adds rows. Any that are out of order are sorted in, keeping the order of equal times."""
        start, end = len(self), len(self) + len(block.t_us)
        if end > len(self._store.t_us):
            self._store = Columns.zeros(max(end, start + start // 4))
            self._store.write(0, self.columns)
        self._store.write(start, block)
        times = self._store.t_us[max(start - 1, 0) : end]
        if np.any(times[1:] < times[:-1]):
            self._sort_from(self.row_after(int(block.t_us.min())), start, end)
        self.columns = self._store.rows(slice(end))

    def change_rate(self, tick_hz: int) -> None:
        """Counts ticks at another rate, also in the firings that are already there."""
        if (old_hz := self.header.tick_hz) == tick_hz:
            return
        for index, detail in enumerate(self._details):
            if isinstance(detail, Firing) and detail.press_tick is not None:
                press_tick = tick_at(tick_time(detail.press_tick, old_hz), tick_hz)
                self._details[index] = detail._replace(press_tick=press_tick)
        self.header = replace(self.header, tick_hz=tick_hz)
        self.revision += 1

    def row_after(self, t_us: int) -> int:
        """The first row later than a time."""
        return int(np.searchsorted(self.columns.t_us, t_us, side="right"))

    def rows_of(self, channels: Iterable[Channel], start: int = 0, stop: int | None = None) -> Ints:
        """The rows, within a range, that belong to any of some channels."""
        ids = [self._channel_ids[channel] for channel in channels if channel in self._channel_ids]
        column = self.columns.channel[start:stop]
        if len(ids) <= 1:
            return np.flatnonzero(column == ids[0] if ids else []) + start
        wanted = np.zeros(len(self.channels), bool)
        wanted[ids] = True
        return np.flatnonzero(wanted.take(column)) + start

    def events(self, rows: slice | Ints = slice(None)) -> list[Event]:
        events = []
        for t_us, channel, value, x, y, detail in zip(
            *(column[rows].tolist() for column in self.columns), strict=True
        ):
            kind, name = self.channels[channel]
            found = None if detail == NO_DETAIL else self._details[detail]
            events.append(Event(t_us, kind, name, value, x, y, found))
        return events

    def recorded_presets(self) -> list[tuple[int, Preset]]:
        """Each preset that the take was played under, with the time from which it held."""
        changes = self.events(self.rows_of([Channel(Kind.PRESET)]))
        first = [(0, self.header.preset)] if self.header.preset else []
        return first + [(event.t_us, event.detail) for event in changes]

    def last_preset(self) -> Preset | None:
        recorded = self.recorded_presets()
        return recorded[-1][1] if recorded else None

    def _sort_from(self, first_moved: int, start: int, end: int) -> None:
        order = np.argsort(self._store.t_us[first_moved:end], kind="stable") + first_moved
        self._store.write(first_moved, self._store.rows(order))
        self.revision += first_moved < start
