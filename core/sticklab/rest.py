"""Finds where a stick was left alone, and measures its centre and noise there."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from core.numeric import Floats, Ints
from core.sticklab.report import Again, Rest
from core.sticklab.track import Points, Span, Track, rounded
from core.ticks import US_PER_SECOND

FURTHEST_REST = 0.45
"""A stick that stays further out than this is taken to be held."""

_SHORTEST_REST_US = 1_500_000
_SMOOTHING_US = 200_000
_LEAST_MOVEMENT = 0.02
_MOST_WANDER = 0.05
_SAME_PLACE = 0.12
_TELLING_FLICKS = 3
_FEWEST_STEPS = 20
"""Keeps one lone jump from passing for the size of the noise."""


def find_still(track: Track) -> Iterator[Span]:
    """The long stretches near the centre in which the stick went nowhere."""
    smooth = _mean_from(track, track.t_us)
    shift = abs(smooth - _mean_from(track, track.t_us - _SMOOTHING_US))
    unplugged = ~track.known & np.logical_or.accumulate(track.known)
    away = (abs(track.at) > FURTHEST_REST) | unplugged
    allowance = _roughness(track) / 2
    breaks = away | (shift > _LEAST_MOVEMENT + allowance)
    # A quiet stick sends nothing after its last move, so a rest starts at a break, not after it.
    starts = np.flatnonzero(np.append(True, breaks[1:]))
    ends_us = np.append(track.t_us[starts[1:]], track.end_us)
    long_enough = ends_us - track.t_us[starts] >= _SHORTEST_REST_US
    for start, end_us in zip(starts[long_enough], ends_us[long_enough].tolist(), strict=True):
        span = Span(int(track.t_us[start]), end_us)
        first, stop = np.searchsorted(track.t_us, span)
        path = smooth[first:stop]
        wander = abs(path - path.mean()).max() - np.median(allowance[first:stop])
        if wander <= _MOST_WANDER and not away[first:stop].any():
            yield span


def find_home(track: Track, still: Sequence[Span], settled: Sequence[Span]) -> complex:
    """Roughly where the stick lies untouched, since a thumb can keep still too.

    That is where flicks mostly `settled` or, with few of them, where it was `still` for longest.
    """
    if still and len(settled) < _TELLING_FLICKS:
        settled = [max(still, key=lambda span: (track.during(span).known[0], span.length_us))]
    places = np.array([track.during(span).mean() for span in settled] or [0j])
    return complex(np.median(places.real), np.median(places.imag))


def is_home(track: Track, span: Span, home: complex) -> bool:
    return abs(track.during(span).mean() - home) <= _SAME_PLACE


def measure_rest(track: Track, rests: Sequence[Span], settled: Sequence[Span]) -> Rest | Again:
    """`settled` is where it lay after flicks, since a worn stick stops in a new place each time."""
    if not track.known.any():
        return Again("It sent nothing. Nudge it, then leave it alone for 3 seconds.")
    if not rests:
        return Again("It was never still for long enough. Leave it alone for 3 seconds.")
    span = max(
        rests, key=lambda s: (not _is_silent(track, s), track.during(s).known[0], s.length_us)
    )
    best = track.during(span)
    centre = best.mean()
    variance = np.average(abs(best.at - centre) ** 2, weights=best.held_us) / 2
    return Rest(
        x=rounded(centre.real),
        y=rounded(centre.imag),
        noise=rounded(math.sqrt(variance)),
        radius=rounded(max(abs(track.during(each).at).max() for each in (*rests, *settled))),
        seconds=rounded(span.length_us / US_PER_SECOND, 1),
        silent=_is_silent(track, span),
    )


def _is_silent(track: Track, span: Span) -> bool:
    """Whether a rest is the stick's first position, reported once at most."""
    first, stop = np.searchsorted(track.t_us, span)
    return bool(first <= 1 and stop - first <= 2 and np.count_nonzero(track.known[:stop]) <= 1)


def _mean_from(track: Track, starts_us: Ints) -> Points:
    """The mean position over the smoothing time from each start. The ends hold for ever."""
    knots = np.concatenate(
        [[track.t_us[0] - _SMOOTHING_US], track.t_us, [track.end_us + _SMOOTHING_US]]
    )
    area = np.append(0, np.cumsum(np.append(track.at[0], track.at) * np.diff(knots)))
    gained = np.interp(starts_us + _SMOOTHING_US, knots, area) - np.interp(starts_us, knots, area)
    means: Points = gained / _SMOOTHING_US
    return means


def _roughness(track: Track) -> Floats:
    """The mean step between the samples around each one, which noise raises and a thumb hardly."""
    travelled = np.append(0, np.cumsum(abs(np.diff(track.at))))
    first = np.searchsorted(track.t_us, track.t_us - _SMOOTHING_US)
    last = np.searchsorted(track.t_us, track.t_us + _SMOOTHING_US) - 1
    steps: Floats = (travelled[last] - travelled[first]) / np.maximum(last - first, _FEWEST_STEPS)
    return steps
