"""One channel of a take, summed up so that drawing it costs the same at any length."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.events import Event
from core.numeric import Floats, Ints
from core.take.model import Take

_FAN_OUT = 16
_BLOCK = np.dtype([("first", np.int64), ("last", np.int64), ("low", "f4"), ("high", "f4")])


class Envelope(NamedTuple):
    """The least and greatest value that a channel had in each of some spans of time."""

    low: Floats
    high: Floats


class _Growing:
    def __init__(self, dtype: Any) -> None:
        self._store: NDArray[Any] = np.zeros(0, dtype)
        self.items = self._store

    def extend(self, items: NDArray[Any]) -> None:
        start, end = len(self.items), len(self.items) + len(items)
        if end > len(self._store):
            self._store = np.empty(max(end, start + start // 4), self._store.dtype)
            self._store[:start] = self.items
        self._store[start:end] = items
        self.items = self._store[:end]


class Track:
    """One channel's rows, under tiers of blocks that each sum up sixteen of the tier below."""

    def __init__(self, take: Take, initial: float) -> None:
        self._take, self._initial = take, initial
        self._rows = _Growing(np.int32)
        self._tiers: list[_Growing] = []

    @property
    def rows(self) -> NDArray[np.int32]:
        return self._rows.items

    def extend(self, rows: Ints) -> None:
        self._rows.extend(rows)
        below, depth = len(self.rows), 0
        while (whole := below // _FAN_OUT) > 0:
            if depth == len(self._tiers):
                self._tiers.append(_Growing(_BLOCK))
            tier = self._tiers[depth]
            if whole > len(tier.items):
                fresh = slice(len(tier.items) * _FAN_OUT, whole * _FAN_OUT)
                first, last, low, high = self._summaries(depth, fresh)
                blocks = np.empty(whole - len(tier.items), _BLOCK)
                blocks["first"], blocks["last"] = first[::_FAN_OUT], last[_FAN_OUT - 1 :: _FAN_OUT]
                blocks["low"] = low.reshape(-1, _FAN_OUT).min(axis=1)
                blocks["high"] = high.reshape(-1, _FAN_OUT).max(axis=1)
                tier.extend(blocks)
            below, depth = whole, depth + 1

    def between(self, start_us: int, stop_us: int) -> NDArray[np.int32]:
        """The rows in a span of time, after the one before it, whose value holds into it."""
        first, stop = self._count_through(np.array([start_us, stop_us]))
        return self.rows[max(first - 1, 0) : stop]

    def event_at(self, t_us: int) -> Event | None:
        """The latest event at or before a time."""
        count = int(self._count_through(np.array([t_us]))[0])
        row = int(self.rows[count - 1]) if count else None
        return None if row is None else self._take.events(slice(row, row + 1))[0]

    def value_at(self, t_us: int) -> float:
        event = self.event_at(t_us)
        return event.value if event else self._initial

    def envelope(self, edges_us: Ints, edge_rows: NDArray[np.int32]) -> Envelope:
        """One span between each pair of evenly spaced edges. No value is lost, however brief.

        `edge_rows` is `TakeIndex.rows_through(edges_us)`, which all tracks share.
        """
        counts = np.searchsorted(self.rows, edge_rows)
        held = np.full(len(counts), self._initial)
        begun = int(np.searchsorted(counts, 1))
        held[begun:] = self._take.columns.value[self.rows[counts[begun:] - 1]]
        low, high = np.minimum(held[:-1], held[1:]), np.maximum(held[:-1], held[1:])
        start_us, width = edges_us[0], (edges_us[-1] - edges_us[0]) / len(low)
        for times, lows, highs in self._pieces(int(counts[0]), int(counts[-1]), width):
            spans = ((times - start_us) / width).astype(np.intp).clip(0, len(low) - 1)
            np.minimum.at(low, spans, lows.astype(np.float64, copy=False))
            np.maximum.at(high, spans, highs.astype(np.float64, copy=False))
        return Envelope(low, high)

    def _pieces(self, start: int, stop: int, width: float) -> list[tuple[Any, Any, Any]]:
        """Covers a range of events with blocks no longer than `width`, or else single events."""
        loose = []
        for _ in self._tiers:
            inner_start, inner_stop = -(-start // _FAN_OUT), stop // _FAN_OUT
            if inner_start >= inner_stop:
                break
            loose.append(np.r_[start : inner_start * _FAN_OUT, inner_stop * _FAN_OUT : stop])
            start, stop = inner_start, inner_stop
        pieces, items = [], np.arange(start, stop)
        for depth in range(len(loose), 0, -1):
            first, last, low, high = self._summaries(depth, items)
            brief = last - first <= width
            pieces.append(((first[brief] + last[brief]) // 2, low[brief], high[brief]))
            children = items[~brief, None] * _FAN_OUT + np.arange(_FAN_OUT)
            items = np.concatenate([children.ravel(), loose[depth - 1]])
        times, _, values, _ = self._summaries(0, items)
        return [*pieces, (times, values, values)]

    def _summaries(self, depth: int, items: slice | Ints) -> tuple[Any, Any, Any, Any]:
        """First time, last time, least and greatest value. Depth 0 is single events."""
        if depth:
            blocks = self._tiers[depth - 1].items
            return (
                blocks["first"][items],
                blocks["last"][items],
                blocks["low"][items],
                blocks["high"][items],
            )
        rows, columns = self.rows[items], self._take.columns
        times, values = columns.t_us.take(rows), columns.value.take(rows)
        return times, times, values, values

    def _count_through(self, times_us: Ints) -> Ints:
        rows = np.searchsorted(self._take.columns.t_us, times_us, side="right").astype(np.int32)
        return np.searchsorted(self.rows, rows)
