"""One stick's or trigger's path through a take, which holds between samples."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.controls import PAD_AXES, PAD_BUTTONS, STICK_AXES
from core.events import Kind
from core.numeric import Floats, Ints
from core.take.model import Channel, Take
from core.take.series import Series, control_series, held_at, stick_series

Flags = NDArray[np.bool_]
Points = NDArray[np.complex128]
"""Positions as x + yj, so that `abs` is a length and `np.angle` a direction."""


class Span(NamedTuple):
    start_us: int
    end_us: int

    @property
    def length_us(self) -> int:
        return self.end_us - self.start_us


class Track(NamedTuple):
    t_us: Ints
    at: Points
    known: Flags
    """False before the first report and after an unplug, where the zero is not the pad's own."""
    end_us: int

    @property
    def held_us(self) -> Ints:
        return np.diff(self.t_us, append=self.end_us)

    def during(self, span: Span) -> "Track":
        """The samples in force during a span, of which the first is moved up to its start."""
        first = max(int(np.searchsorted(self.t_us, span.start_us, "right")) - 1, 0)
        rows = slice(first, max(int(np.searchsorted(self.t_us, span.end_us)), first + 1))
        t_us = np.maximum(self.t_us[rows], span.start_us)
        return Track(t_us, self.at[rows], self.known[rows], span.end_us)

    def mean(self) -> complex:
        return complex(np.average(self.at, weights=self.held_us))


def stick_track(take: Take, pad: str, stick: str, end_us: int) -> Track:
    t_us, x, y = stick_series(take, pad, stick)
    return _track(take, pad, STICK_AXES[stick], t_us, x + 1j * y, end_us)


def control_track(take: Take, pad: str, part: str, end_us: int) -> Track:
    t_us, value = control_series(take, f"{pad}:{part}")
    return _track(take, pad, (part,), t_us, value.astype(np.complex128), end_us)


def pad_alone(take: Take, pad: str, parts: Sequence[str] = (*PAD_BUTTONS, *PAD_AXES)) -> Take:
    """A copy of a take with only some of one pad's controls, and the signals that release them."""
    alone = Take(take.header)
    for channel in take.channels:
        alone.channel_id(*channel)
    alone.extend(take.columns.rows(take.rows_of(_channels(pad, parts))))
    return alone


def runs(flags: Flags) -> list[tuple[int, int]]:
    """The start and stop of each run of true flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def rounded(value: float | np.floating, digits: int = 4) -> float:
    return round(float(value), digits) + 0.0


def _track(
    take: Take, pad: str, parts: tuple[str, ...], t_us: Ints, at: Points, end_us: int
) -> Track:
    if not len(t_us) or t_us[0] > 0:
        t_us, at = np.append(0, t_us), np.append(0, at)
    rows = take.rows_of(_channels(pad, parts))
    is_report: Floats = np.array([channel.kind is Kind.CONTROL for channel in take.channels], float)
    series = Series(take.columns.t_us[rows], is_report[take.columns.channel[rows]])
    return Track(t_us, at, held_at(series, t_us) > 0, end_us)


def _channels(pad: str, parts: Sequence[str]) -> list[Channel]:
    controls = (Channel(Kind.CONTROL, f"{pad}:{part}") for part in parts)
    return [*controls, Channel(Kind.UNPLUG, pad), Channel(Kind.QUIT)]
