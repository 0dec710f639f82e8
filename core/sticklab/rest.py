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
_SAME_PLACE = 0.08
_MOST_HOMES = 50
_FEWEST_STEPS = 20
"""Keeps one lone jump from passing for the size of the noise."""


def find_rests(track: Track, settled: Sequence[Span]) -> list[Span]:
    """The stretches in which the stick was left alone. The best one to measure comes first.

    A thumb can keep still too. So a rest must be near where the stick `settled` after flicks or,
    with none, near the longest one.
    """
    still = {span: track.during(span) for span in _still_spans(track)}
    if not still:
        return []
    longest = max(still, key=lambda span: (still[span].known[0], span.length_us))
    homes = np.array([track.during(span).mean() for span in settled[:_MOST_HOMES] or [longest]])
    rests = [span for span, part in still.items() if abs(homes - part.mean()).min() <= _SAME_PLACE]
    return sorted(rests, key=lambda s: (_is_silent(track, s), not still[s].known[0], -s.length_us))


def measure_rest(track: Track, rests: Sequence[Span], settled: Sequence[Span]) -> Rest | Again:
    """`settled` is where it lay after flicks, since a worn stick stops in a new place each time."""
    if not track.known.any():
        return Again("It sent nothing. Nudge it, then leave it alone for 3 seconds.")
    if not rests:
        return Again("It was never still for long enough. Leave it alone for 3 seconds.")
    best = track.during(rests[0])
    centre = best.mean()
    variance = np.average(abs(best.at - centre) ** 2, weights=best.held_us) / 2
    return Rest(
        x=rounded(centre.real),
        y=rounded(centre.imag),
        noise=rounded(math.sqrt(variance)),
        radius=rounded(max(abs(track.during(span).at).max() for span in (*rests, *settled))),
        seconds=rounded(rests[0].length_us / US_PER_SECOND, 1),
        silent=_is_silent(track, rests[0]),
    )


def _still_spans(track: Track) -> Iterator[Span]:
    smooth = _mean_from(track, track.t_us)
    shift = abs(smooth - _mean_from(track, track.t_us - _SMOOTHING_US))
    unplugged = ~track.known & np.logical_or.accumulate(track.known)
    away = (abs(track.at) > FURTHEST_REST) | unplugged
    breaks = away | (shift > _LEAST_MOVEMENT + _roughness(track) / 2)
    # A quiet stick sends nothing after its last move, so a rest starts at a break, not after it.
    starts = np.flatnonzero(np.append(True, breaks[1:]))
    ends_us = np.append(track.t_us[starts[1:]], track.end_us)
    long_enough = ends_us - track.t_us[starts] >= _SHORTEST_REST_US
    for start, end_us in zip(starts[long_enough], ends_us[long_enough].tolist(), strict=True):
        span = Span(int(track.t_us[start]), end_us)
        first, stop = np.searchsorted(track.t_us, span)
        path = smooth[first:stop]
        if not away[first:stop].any() and abs(path - path.mean()).max() <= _MOST_WANDER:
            yield span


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
