"""The same takes at other tick rates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.preset.model import Preset
from core.preset.paths import with_value
from core.progress import Progress, no_progress, part_of
from core.review.fates import NONE
from core.review.result import Review
from core.review.reviewer import review_take
from core.take.model import Take
from core.ticks import NEVER, US_PER_SECOND

COMMON_RATES = (30, 60, 120, 144)


class RateResult(NamedTuple):
    tick_hz: int
    fired: int
    lost: int
    uncertain: int
    unpolled: int
    """Presses that a game which only reads levels once a frame would never see."""
    estimate: bool


def at_rates(
    takes: Sequence[Take],
    preset: Preset,
    rates: Sequence[int] = COMMON_RATES,
    progress: Progress = no_progress,
) -> list[RateResult]:
    results = []
    for index, tick_hz in enumerate(rates):
        retimed = with_value(preset, ("tick_hz",), tick_hz)
        report = part_of(progress, index / len(rates), (index + 1) / len(rates))
        reviews = [review_take(take, retimed, horizon_ms=0, progress=report) for take in takes]
        tallies = [review.tally() for review in reviews]
        results.append(
            RateResult(
                tick_hz,
                sum(tally.fired for tally in tallies),
                sum(tally.lost for tally in tallies),
                sum(tally.uncertain for tally in tallies),
                sum(map(unpolled_presses, reviews)),
                any(review.estimate for review in reviews),
            )
        )
    return results


def unpolled_presses(review: Review) -> int:
    """Taps that fall between two polls, and presses whose release before them does."""
    unseen = 0
    for action in review.preset.actions:
        presses = review.presses[review.is_action(action.name)]
        released = presses["released_us"]
        up = np.where(
            released == NONE, NEVER, -(-released * review.preset.tick_hz // US_PER_SECOND)
        )
        polled = up > presses["tick"]
        run_together = presses["tick"][polled][1:] == up[polled][:-1]
        unseen += int((~polled).sum() + run_together.sum())
    return unseen
