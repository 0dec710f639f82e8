"""Compares a review's fates with the baseline, and sets apart the presses it cannot be sure of."""

import numpy as np
from numpy.typing import NDArray

from core.numeric import Ints
from core.review.baseline import UNKNOWN
from core.review.fates import NONE
from core.review.result import Shift
from core.rules.moment import Verdict
from core.ticks import NEVER, tick_at

_Rows = NDArray[np.void]


def past_ticks(past: _Rows, tick_hz: int) -> Ints:
    """The tick on which each press fired in the baseline, or `NONE`."""
    fired_us = past["fired_us"]
    return np.where(fired_us == NONE, NONE, tick_at(fired_us, tick_hz))


def reconciled(past: _Rows, presses: _Rows, fates: _Rows, tick_hz: int) -> _Rows:
    """A firing that names no press is taken for whichever the review fires on the same tick."""
    guessed = np.flatnonzero(past["guessed"] & (fates["fired_tick"] == NONE))
    if not len(guessed):
        return past
    past, ticks, actions = past.copy(), past_ticks(past, tick_hz), presses["action"]
    unclaimed = np.flatnonzero((fates["fired_tick"] != NONE) & (ticks == NONE))
    fired_at = {(actions[n], fates["fired_tick"][n]): n for n in unclaimed}
    for number in guessed:
        if (other := fired_at.pop((actions[number], ticks[number]), None)) is not None:
            past[[number, other]] = past[[other, number]]
    return past


def shifts_of(past: _Rows, fired: NDArray[np.bool_], air: NDArray[np.bool_]) -> NDArray[np.int8]:
    had_fired = past["fired_us"] != NONE
    shifts = np.zeros(len(past), np.int8)
    shifts[fired & ~had_fired] = Shift.RESCUED
    shifts[had_fired & ~fired] = Shift.LOST
    shifts[fired & had_fired & (past["air"] != UNKNOWN) & (past["air"] != air)] = Shift.AIR_JUMP
    shifts[~past["known"]] = Shift.SAME
    return shifts


def compare(past: _Rows, fates: _Rows) -> NDArray[np.int8]:
    verdicts = fates["verdict"]
    shifts = shifts_of(past, verdicts <= Verdict.AIR, verdicts == Verdict.AIR)
    shifts[verdicts == Verdict.PENDING] = Shift.SAME
    return shifts


def in_doubt(jump_ticks: Ints, diverged_at: Ints, landings: list[int]) -> NDArray[np.bool_]:
    """Which jump presses follow a changed jump before the next landing.

    `diverged_at` is the tick on which each press fired if its fate differs, and otherwise `NONE`.
    """
    changed = np.flatnonzero(diverged_at != NONE)
    if not len(changed):
        return np.zeros(len(jump_ticks), bool)
    ends = np.array([*landings, NEVER])
    doubt_until = np.zeros(len(jump_ticks) + 1, np.int64)
    doubt_until[changed + 1] = ends[np.searchsorted(ends, diverged_at[changed], side="right")]
    return jump_ticks < np.maximum.accumulate(doubt_until)[:-1]
