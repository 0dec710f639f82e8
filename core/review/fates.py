"""What became of each press, in the form that a review stores it."""

from typing import NamedTuple

import numpy as np

from core.rules.moment import Verdict

NONE = -1
DEFAULT_HORIZON_MS = 250
"""A lost press is a near miss if a window up to this much longer would have fired it."""


class Fate(NamedTuple):
    verdict: Verdict
    fired_tick: int = NONE
    needed_ticks: int = NONE
    by: int = NONE
    """The press that blocked or discarded it."""
    move: int = NONE
    attempt: int = NONE


Fates = dict[int, Fate]
"""By press number."""
FATE = np.dtype([(name, np.int64) for name in Fate._fields])
PRESS = np.dtype([(name, np.int64) for name in ("t_us", "tick", "action", "released_us")])
UNDECIDED = Fate(Verdict.PENDING)


def near_miss(late: tuple[int, int] | None, early: tuple[int, int] | None) -> tuple[Verdict, int]:
    """The verdict and window for a lost press, from each remedy's needed and present length."""
    if late and (not early or late[0] - late[1] <= early[0] - early[1]):
        return Verdict.LATE, late[0]
    return (Verdict.EARLY, early[0]) if early else (Verdict.MISSED, NONE)
