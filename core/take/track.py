"""One channel of a take, summed up so that drawing it costs the same at any length."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.events import Event
from core.numeric import Floats, Ints
from core.take.model import Take

_EVENTS_PER_BLOCK, _BLOCKS_PER_BLOCK = 8, 4
_BLOCKS_PER_SPAN = 1.25
"""On average. With fewer, too many blocks would outlast their span and have to be opened."""


class _Summaries(NamedTuple):
    first: Any
    last: Any
    """Times."""
    low: Any
    high: Any
    final: Any


class Envelope(NamedTuple):
    """The least and greatest value that a channel had in each of some spans of time."""

    low: Floats
    high: Floats


class _Growing:
    def __init__(self, empty: NDArray[Any]) -> None:
        self.items = self._store = empty

    def extend(self, items: NDArray[Any]) -> None:
        start, end = len(self.items), len(self.items) + len(items)
        if end > len(self._store):
            self._store = np.empty(
                (max(end, start + start // 4), *items.shape[1:]), self._store.dtype
            )
            self._store[:start] = self.items
        self._store[start:end] = items
        self.items = self._store[:end]


class Track:
    """One channel's rows, under tiers of blocks that each sum up a few of the tier below."""

    def __init__(self, take: Take, initial: float) -> None:
        self._take, self._initial = take, initial
        self._rows = _Growing(np.zeros(0, np.int32))
        self._tiers: list[_Growing] = []

    @property
    def rows(self) -> NDArray[np.int32]:
        return self._rows.items

    def extend(self, rows: Ints) -> None:
        self._rows.extend(rows)
        below, depth = len(self.rows), 0
        while whole := below // (fan_out := _fan_out(depth + 1)):
            if depth == len(self._tiers):
                self._tiers.append(_Growing(np.zeros((0, len(_Summaries._fields)))))
            tier = self._tiers[depth]
            if whole == len(tier.items):
                break
            fresh = self._summaries(depth, np.arange(len(tier.items) * fan_out, whole * fan_out))
            first, last, low, high, final = (each.reshape(-1, fan_out) for each in fresh)
            summed = first[:, 0], last[:, -1], low.min(1), high.max(1), final[:, -1]
            tier.extend(np.column_stack(summed))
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

    def envelope(self, edges_us: Ints) -> Envelope:
        """One span between each pair of evenly spaced edges.

        No value is lost, however brief, though where events crowd it may show one span off.
        """
        start, stop = self._count_through(edges_us[[0, -1]]).tolist()
        spans = len(edges_us) - 1
        before = self._take.columns.value[self.rows[start - 1]] if start else self._initial
        pieces = list(self._pieces(start, stop, spans, (edges_us[-1] - edges_us[0]) / spans))
        first, last, low, high, final = map(np.concatenate, zip(*pieces, strict=True))
        middles = (first + last) / 2
        order = np.argsort(middles, kind="stable")
        counts = np.searchsorted(middles[order], edges_us, side="right")
        held = np.append(before, final[order])[counts[:-1]]
        envelope = Envelope(held, held.copy())
        if len(busy := np.flatnonzero(counts[1:] > counts[:-1])):
            envelope.high[busy] = np.maximum(
                held[busy], np.maximum.reduceat(high[order], counts[busy])
            )
            envelope.low[busy] = np.minimum(
                held[busy], np.minimum.reduceat(low[order], counts[busy])
            )
        return envelope

    def _pieces(self, start: int, stop: int, spans: int, width: float) -> Iterator[_Summaries]:
        """Covers a range of events with blocks that last no longer than `width`, or with events."""
        depth = len(self._tiers)
        while depth and stop - start < _BLOCKS_PER_SPAN * spans * _block_size(depth):
            depth -= 1
        size = _block_size(depth)
        first, last = -(-start // size), stop // size
        yield self._summaries(0, np.arange(start, first * size))
        items = np.arange(first, last)
        while depth and len(items):
            blocks = self._summaries(depth, items)
            brief = blocks.last - blocks.first <= width
            yield blocks if brief.all() else _Summaries._make(each[brief] for each in blocks)
            items = (items[~brief, None] * _fan_out(depth) + np.arange(_fan_out(depth))).ravel()
            depth -= 1
        yield self._summaries(0, np.concatenate([items, np.arange(last * size, stop)]))

    def _summaries(self, depth: int, items: Ints) -> _Summaries:
        """Depth 0 is single events."""
        if depth:
            blocks = self._tiers[depth - 1].items.take(items, axis=0)
            return _Summaries(*blocks.T)
        rows, columns = self.rows.take(items), self._take.columns
        times, values = columns.t_us.take(rows), columns.value.take(rows)
        return _Summaries(times, times, values, values, values)

    def _count_through(self, times_us: Ints) -> Ints:
        rows = np.searchsorted(self._take.columns.t_us, times_us, side="right").astype(np.int32)
        return np.searchsorted(self.rows, rows)


def _fan_out(depth: int) -> int:
    return _EVENTS_PER_BLOCK if depth == 1 else _BLOCKS_PER_BLOCK


def _block_size(depth: int) -> int:
    """In events."""
    return int(_EVENTS_PER_BLOCK * _BLOCKS_PER_BLOCK ** (depth - 1)) if depth else 1
