"""A trigger's travel and presses, and the bounce of buttons."""

from collections.abc import Mapping
from itertools import accumulate

import numpy as np

from core.numeric import Floats
from core.preset.model import Triggers
from core.rules.zones import is_down, trigger_zone
from core.sticklab.report import Again, Bounce, Travel
from core.sticklab.track import Flags, Track, rounded, runs

FEWEST_PRESSES = 5

_PULLED = 0.5
_LEAST_TOP, _FULL = 0.6, 0.98
_AT_TOP = 0.02
_SHORTEST_STAY_US = 150_000
_QUICKEST_FINGER_US = 15_000
"""No finger lets a button go and presses it again within this time."""


def measure_trigger(track: Track) -> Travel | Again:
    level, held_us = track.at.real, track.held_us
    top = level.max()
    if top < _LEAST_TOP:
        return Again("It was not pulled all the way. Pull it to its stop and let go, twice.")
    at_top = level >= top - _AT_TOP
    pulls_to_top = sum(at_top[start:stop].any() for start, stop in runs(level >= _PULLED))
    if top < _FULL and pulls_to_top < 2 and held_us[at_top].sum() < _SHORTEST_STAY_US:
        return Again("Its stop is not clear. Pull it all the way, and hold it there a moment.")
    let_go = track.known & (level < _PULLED) & (held_us > 0)
    rest = (
        np.quantile(level[let_go], 0.5, weights=held_us[let_go], method="inverted_cdf")
        if let_go.any()
        else 0.0
    )
    if held_us[let_go & (abs(level - rest) <= _AT_TOP)].sum() < _SHORTEST_STAY_US:
        return Again("It was never left at rest. Take your finger off it for a moment.")
    return Travel(rounded(rest), rounded(top))


def pressed(triggers: Triggers, travel: Floats) -> Flags:
    """Whether a trigger that starts up is down at each of its samples."""
    zones = trigger_zone(triggers, travel)
    starts = np.flatnonzero(np.diff(zones, prepend=-1))
    downs = list(
        accumulate(zones[starts].tolist(), lambda was, zone: is_down(zone, was), initial=False)
    )
    return np.repeat(downs[1:], np.diff(starts, append=len(zones)))


def measure_bounce(buttons: Mapping[str, Track]) -> Bounce | Again:
    presses = 0
    bounces: list[tuple[int, str]] = []
    for name, track in buttons.items():
        edges_us = track.t_us[np.diff(track.at.real, prepend=0) != 0]
        downs, ups = edges_us[::2], edges_us[1::2]
        reopened = downs[1:] - ups[: len(downs[1:])] < _QUICKEST_FINGER_US
        presses += len(downs) - int(reopened.sum())
        for start, stop in runs(reopened):
            chatter = np.diff(edges_us[2 * start : 2 * stop + 2])
            bounces.append((int(chatter[chatter < _QUICKEST_FINGER_US].sum()), name))
    if presses < FEWEST_PRESSES:
        return Again(f"{presses} of {FEWEST_PRESSES} presses. Tap the buttons that you use most.")
    longest_us = max((length_us for length_us, _ in bounces), default=0)
    names = tuple(dict.fromkeys(name for _, name in bounces))
    return Bounce(presses, len(bounces), rounded(longest_us / 1000, 1), names)
