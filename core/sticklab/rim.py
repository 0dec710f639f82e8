"""Finds where a stick was circled, and measures its reach and the pad's report rate there."""

import math
from collections.abc import Sequence

import numpy as np

from core.numeric import Floats, Ints
from core.sticklab.report import RIM_BINS, Again, GateName, Rate, Rim
from core.sticklab.rest import FURTHEST_REST
from core.sticklab.track import Flags, Points, Track, rounded, runs
from core.ticks import US_PER_SECOND, tick_at, tick_time

POLL_HZ = 1000

_LONGEST_STEP = math.radians(60)
_SHORTEST_ARC = math.radians(120)
_LEAST_REACH = 0.6
_MOST_SHORTFALL = 0.2
_FEWEST_INTERVALS = 40
_SAME_REPORT_US = 300
_NEAR_POLL_RATE = 0.7
_QUICKEST_SHARE = 0.3


def find_circling(track: Track) -> Flags:
    """The samples that are part of a long arc, away from the centre."""
    out = abs(track.at) > FURTHEST_REST
    turn = np.angle(track.at[1:] * track.at[:-1].conj())
    circling = np.zeros(len(out), bool)
    for start, stop in runs(out[1:] & out[:-1] & (abs(turn) < _LONGEST_STEP)):
        circling[start : stop + 1] |= np.ptp(np.cumsum(turn[start:stop])) >= _SHORTEST_ARC
    return circling


def measure_rim(track: Track, circling: Flags) -> Rim | Again:
    radii = _reach_by_angle(track.at[circling])
    seen = radii > 0
    if not seen.any():
        return Again("It was not circled. Roll it slowly round its rim, twice.")
    if not (seen | np.roll(seen, 1)).all():
        return Again(
            f"Only {seen.mean():.0%} of the rim was covered. Go slowly, all the way round."
        )
    went_further = _reach_by_angle(track.at)[seen] > radii[seen] + _MOST_SHORTFALL
    if radii[seen].min() < _LEAST_REACH or np.count_nonzero(went_further) > 1:
        return Again("It came away from the rim. Keep it pressed outwards as you circle.")
    bins = np.arange(RIM_BINS)
    filled = np.interp(bins, bins[seen], radii[seen], period=RIM_BINS)
    return Rim(
        least=rounded(filled.min()),
        most=rounded(filled.max()),
        circularity_pct=rounded(100 * math.sqrt(np.mean((radii[seen] - 1) ** 2)), 1),
        gate=_gate(filled),
        radii=tuple(rounded(radius, 3) for radius in filled),
    )


def measure_rate(circled: Sequence[tuple[Track, Flags]], tick_hz: int) -> Rate | None:
    """A circling stick is in a new place at every report, so its changes are the reports."""
    gaps = np.concatenate([_gaps_us(track, circling) for track, circling in circled])
    if len(gaps) < _FEWEST_INTERVALS:
        return None
    # A longer gap is a report that changed nothing or a late poll, and a shorter one follows that.
    usual = np.median(gaps)
    regular = gaps[(gaps > 0.25 * usual) & (gaps < 1.75 * usual)]
    hz = US_PER_SECOND / regular.mean()
    on_ticks = all(_falls_on_ticks(track.t_us[flags], tick_hz) for track, flags in circled)
    read_hz = min(tick_hz, POLL_HZ) if on_ticks else POLL_HZ
    # A coarse stick that is circled slowly skips reports, so its shortest gaps are what tell.
    quick_hz = max(hz, US_PER_SECOND / np.quantile(gaps, _QUICKEST_SHARE))
    at_limit = bool(quick_hz >= _NEAR_POLL_RATE * read_hz)
    return Rate(rounded(hz, 1), rounded(regular.std() / 1000, 2), at_limit)


def _gaps_us(track: Track, circling: Flags) -> Ints:
    gaps = np.diff(track.t_us)[circling[1:] & circling[:-1]]
    # A game's log may stamp the two axes of one report a moment apart.
    ends: Ints = np.cumsum(gaps)[gaps > _SAME_REPORT_US]
    return np.diff(ends)


def _falls_on_ticks(t_us: Ints, tick_hz: int) -> bool:
    """Whether a game logged these once a tick. A few hundred are enough to tell."""
    return all(tick_time(tick_at(t, tick_hz), tick_hz) == t for t in t_us[:500].tolist())


def _reach_by_angle(points: Points) -> Floats:
    bins = np.rint(np.angle(points) / math.tau * RIM_BINS).astype(int) % RIM_BINS
    radii = np.zeros(RIM_BINS)
    np.maximum.at(radii, bins, abs(points))
    return radii


def _gate(radii: Floats) -> GateName:
    eighth = RIM_BINS // 8
    axes, diagonals = radii[:: 2 * eighth].mean(), radii[eighth :: 2 * eighth].mean()
    between = radii[eighth // 2 :: eighth].mean()
    if diagonals > 1.3 * axes:
        return "square"
    if diagonals > 1.08 * axes:
        return "rounded square"
    return "octagon" if between < 0.96 * min(axes, diagonals) else "round"
