"""A move's duration and windows as spans of frames, and the changes that move them."""

from collections.abc import Iterator
from typing import NamedTuple

from core.preset.model import MAX_MOVE_MS, Cancel, Move, Preinput
from core.preset.paths import Change, ParamPath
from core.ticks import smallest_ms, ticks_in


class Span(NamedTuple):
    path: ParamPath
    """Of the window or, for the duration, of the move."""
    window: Cancel | Preinput | None
    from_ms: int
    to_ms: int
    tick_hz: int

    @property
    def ages(self) -> range:
        return range(ticks_in(self.from_ms, self.tick_hz), ticks_in(self.to_ms, self.tick_hz))

    def dragged(self, start_by: int, stop_by: int) -> range:
        """With its ends moved by some frames. A window keeps at least one, and stays in range."""
        start, stop, most = self.ages.start, self.ages.stop, ticks_in(MAX_MOVE_MS, self.tick_hz)
        if self.window is None:
            return range(min(max(stop + stop_by, 0), most))
        if start_by == stop_by:
            by = min(max(start_by, -start), most - stop)
            return range(start + by, stop + by)
        if start_by:
            return range(max(min(start + start_by, stop - 1), 0), stop)
        return range(start, min(max(stop + stop_by, start + 1), most))

    def changes(self, ages: range) -> Iterator[Change]:
        """An end that stays on its frame keeps the value that was typed for it."""
        from_ms, to_ms = (
            ms if ticks_in(ms, self.tick_hz) == age else smallest_ms(age, self.tick_hz)
            for ms, age in ((self.from_ms, ages.start), (self.to_ms, ages.stop))
        )
        if self.window is None:
            yield Change((*self.path, "duration_ms"), to_ms)
        else:
            yield Change((*self.path, "from_ms"), from_ms)
            yield Change((*self.path, "to_ms"), to_ms)


def spans_of(move: Move, tick_hz: int) -> list[Span]:
    """The duration, then the cancel windows, then the pre-input windows."""
    path = ("moves", move.name)
    spans = [Span(path, None, 0, move.duration_ms, tick_hz)]
    for key in ("cancels", "preinputs"):
        for position, window in enumerate(getattr(move, key)):
            place = (*path, key, str(position))
            spans.append(Span(place, window, window.from_ms, window.to_ms, tick_hz))
    return spans


def adding_cancel(move: Move, into: str, tick_hz: int) -> Change:
    """Over the middle third of the move."""
    window = Cancel(into, *_third(move, 1, tick_hz))
    return Change(("moves", move.name, "cancels"), (*move.cancels, window))


def adding_preinput(move: Move, tick_hz: int) -> Change:
    """Up to the first cancel window, keeping what that lets in, or else over the last third."""
    first_ms = min((cancel.from_ms for cancel in move.cancels), default=0)
    ends = (0, first_ms) if first_ms else _third(move, 2, tick_hz)
    allow = dict.fromkeys(cancel.into for cancel in move.cancels if cancel.from_ms == first_ms)
    window = Preinput(*ends, tuple(allow))
    return Change(("moves", move.name, "preinputs"), (*move.preinputs, window))


def removing_window(move: Move, span: Span) -> Change:
    *_, key, position = span.path
    kept = (each for index, each in enumerate(getattr(move, key)) if index != int(position))
    return Change(span.path[:-1], tuple(kept))


def _third(move: Move, which: int, tick_hz: int) -> tuple[int, int]:
    frames = max(ticks_in(move.duration_ms, tick_hz), 3)
    start, stop = frames * which // 3, frames * (which + 1) // 3
    return smallest_ms(start, tick_hz), smallest_ms(stop, tick_hz)
