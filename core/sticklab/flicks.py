"""Finds where a stick was let go at its rim, and measures how it swings past the centre."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.sticklab.report import Again, Snapback
from core.sticklab.rest import FURTHEST_REST
from core.sticklab.track import Span, Track, rounded, runs

FEWEST_FLICKS = 3

_PUSHED = 0.6
_SHORTEST_PUSH_US = 30_000
_SLOWEST_RETURN_US = 50_000
"""A stick that takes longer to get home was guided there by the thumb."""
_HOME = 0.15
_SETTLED_FROM_US, _SETTLED_TO_US = 160_000, 260_000
_LONGEST_SWING_MS = 100
_FURTHEST_SWING = 0.95
"""Of the way back to the rim. A spring loses more than that, so a thumb did it."""
_LEAST_SWING = 0.02
_TELLING_REPORTS = 3


class Flick(NamedTuple):
    free: Span
    """From when the stick first got home, with nobody touching it."""
    settled: Span
    size: float = 0.0
    duration_ms: float = 0.0
    crossing_ms: float = 0.0
    reports: int = 0
    """How many caught the swing."""


def find_flicks(track: Track) -> list[Flick]:
    flicks: list[Flick] = []
    for start, stop in runs(abs(track.at) >= _PUSHED):
        if stop == len(track.t_us) or track.t_us[stop] - track.t_us[start] < _SHORTEST_PUSH_US:
            continue
        let_go_us = int(track.t_us[stop])
        is_swing = flicks and let_go_us < flicks[-1].settled.end_us
        if not is_swing and (flick := _flick(track, let_go_us)):
            flicks.append(flick)
    return flicks


def measure_snapback(flicks: Sequence[Flick]) -> Snapback | Again:
    if len(flicks) < FEWEST_FLICKS:
        return Again(
            f"{len(flicks)} of {FEWEST_FLICKS} clean flicks. Push it to the rim, let it slip off "
            "your thumb, and wait a moment."
        )
    furthest = max(flicks, key=lambda flick: flick.size)
    return Snapback(
        size=rounded(furthest.size),
        duration_ms=rounded(max(flick.duration_ms for flick in flicks), 1),
        crossing_ms=rounded(max(flick.crossing_ms for flick in flicks), 1),
        flicks=len(flicks),
        at_least=0 < furthest.reports < _TELLING_REPORTS,
    )


def _flick(track: Track, let_go_us: int) -> Flick | None:
    settled = Span(let_go_us + _SETTLED_FROM_US, let_go_us + _SETTLED_TO_US)
    if settled.end_us > track.end_us:
        return None
    path, lying = track.during(Span(let_go_us, settled.end_us)), track.during(settled)
    centre = lying.mean()
    spread = float(abs(lying.at - centre).max())
    if not path.known.all() or abs(centre) > FURTHEST_REST or _is_moving(lying, spread):
        return None
    pushed = track.during(Span(let_go_us - _SHORTEST_PUSH_US, let_go_us)).at - centre
    push = abs(pushed).max()
    beyond = -((path.at - centre) * (abs(pushed[-1]) / pushed[-1])).real
    home_us = int(path.t_us[np.argmax(beyond > -_HOME)])
    if home_us - let_go_us > _SLOWEST_RETURN_US or beyond.max() > _FURTHEST_SWING * push:
        return None
    free, peak = Span(home_us, settled.end_us), int(beyond.argmax())
    if beyond[peak] <= _LEAST_SWING + 2 * spread:
        return Flick(free, settled)
    start, stop = next(run for run in runs(beyond > max(spread, _LEAST_SWING)) if run[1] > peak)
    duration_ms = int(path.held_us[start:stop].sum()) / 1000
    if duration_ms > _LONGEST_SWING_MS:
        return None
    crossing_ms = (int(path.t_us[peak]) - let_go_us) / 1000
    return Flick(free, settled, float(beyond[peak]), duration_ms, crossing_ms, stop - start)


def _is_moving(lying: Track, spread: float) -> bool:
    """Noise goes back and forth many times over its own width, and a thumb does not."""
    return spread > 2 * _LEAST_SWING and abs(np.diff(lying.at)).sum() < 5 * spread
