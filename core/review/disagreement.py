"""Where a game's own firings and a preset part ways."""

import numpy as np

from core.preset.model import MAX_ACTIONS
from core.review.baseline import FIRED_LINES
from core.review.fates import NONE
from core.review.result import Press, Review, Shift
from core.review.whatif import past_ticks
from core.rules.moment import Verdict
from core.ticks import NEVER


def first_disagreement(review: Review, through: int = NEVER) -> Press | None:
    """The first press that the game's `fired` lines give another fate or tick than the review does.

    A firing that the review foresees after the tick `through` is one that the game may yet log.
    """
    if review.baseline != FIRED_LINES:
        return None
    ours, theirs = review.fates["fired_tick"], past_ticks(review.past, review.preset.tick_hz)
    differs = (review.shifts != Shift.SAME) & ((ours <= through) | (theirs != NONE))
    if not review.estimate:
        # A line that names no press agrees with any firing of its action on its tick.
        actions = review.presses["action"]
        matched = np.isin(theirs * MAX_ACTIONS + actions, ours * MAX_ACTIONS + actions)
        is_decided = review.fates["verdict"] != Verdict.PENDING
        mistimed = (theirs != NONE) & (theirs != ours) & ~(review.past["guessed"] & matched)
        differs |= mistimed & is_decided
    return review.press(int(differs.argmax())) if differs.any() else None
