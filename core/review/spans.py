"""The stretches of time that a review's windows covered, for drawing."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from core.review.result import Press, Review
from core.rules.moment import Verdict
from core.ticks import ticks_in


class Lifetime(NamedTuple):
    """In ticks."""

    left_queue: int
    """When the press fired, was dropped or expired."""
    buffer_end: int
    needed_end: int | None
    """For an early press, when its chance came."""


def lifetime(review: Review, press: Press) -> Lifetime:
    start = review.ready_tick(press)
    buffer_ms = review.preset.action(press.action).buffer_ms
    buffer_end = start + ticks_in(buffer_ms, review.preset.tick_hz)
    ender = (
        press
        if press.verdict is not Verdict.DISCARDED or press.by is None
        else review.press(press.by)
    )
    left_queue = buffer_end if ender.fired_tick is None else ender.fired_tick
    is_early = press.verdict is Verdict.EARLY and press.needed_ticks is not None
    return Lifetime(left_queue, buffer_end, start + (press.needed_ticks or 0) if is_early else None)


def coyote_windows(review: Review, take_offs: list[int]) -> Iterator[tuple[int, int]]:
    """For each first airborne tick not reached by jumping, the last grounded and covered ticks."""
    preset = review.preset
    length = ticks_in(preset.jump.coyote_ms, preset.tick_hz)
    if not length or not take_offs:
        return
    is_jump = review.is_action(preset.jump.action) & review.is_fired
    jumps = np.sort(review.fates["fired_tick"][is_jump])
    spent_for = max(ticks_in(preset.jump.reground_ms, preset.tick_hz), 1)
    for tick in take_offs:
        earlier = np.searchsorted(jumps, tick)
        if not earlier or tick - jumps[earlier - 1] > spent_for:
            yield tick - 1, tick - 1 + length
