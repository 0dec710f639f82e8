"""A take's controls as arrays over time."""

from typing import NamedTuple

import numpy as np

from core.controls import STICK_AXES, split_pad
from core.events import Event, Kind, releases
from core.numeric import Floats, Ints
from core.take.model import Channel, Take


class Series(NamedTuple):
    """A value that holds from each time until the next."""

    t_us: Ints
    value: Floats


class StickSeries(NamedTuple):
    t_us: Ints
    x: Floats
    y: Floats


def pads_in(take: Take) -> list[str]:
    return sorted({split_pad(name)[0] for name in take.names(Kind.CONTROL)} - {""})


def control_series(take: Take, control: str, start: int = 0, stop: int | None = None) -> Series:
    """A control's raw values in a range of rows. A signal that releases it is a zero."""
    rows = control_rows(take, control, start, stop)
    return Series(take.columns.t_us[rows], take.columns.value[rows])


def stick_series(
    take: Take,
    pad: str,
    stick: str,
    start: int = 0,
    stop: int | None = None,
    before: tuple[float, float] = (0.0, 0.0),
) -> StickSeries:
    """A stick's raw position after each time at which it moved; it starts at `before`."""
    x, y = (control_series(take, f"{pad}:{axis}", start, stop) for axis in STICK_AXES[stick])
    times = np.sort(np.concatenate([x.t_us, y.t_us]), kind="stable")
    times = times[np.diff(times, prepend=-1) != 0]
    return StickSeries(times, held_at(x, times, before[0]), held_at(y, times, before[1]))


def held_at(series: Series, times: Ints, before: float = 0.0) -> Floats:
    """The series' value at each of some times."""
    values = np.concatenate([[before], series.value])
    return values[np.searchsorted(series.t_us, times, side="right")]


def control_rows(take: Take, control: str, start: int = 0, stop: int | None = None) -> Ints:
    """The rows that set a control, or release it with a signal."""
    signals = [channel for channel in take.channels if releases(Event(0, *channel), control)]
    return take.rows_of([Channel(Kind.CONTROL, control), *signals], start, stop)
