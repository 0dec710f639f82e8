"""A blind trial: two presets are played under other names, and the player picks between them."""

from collections.abc import Callable
from copy import copy
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from core.preset.model import Preset
from core.progress import Progress, part_of
from core.review.fates import NONE
from core.review.reviewer import review_take
from core.statistics import counted, sign_test
from core.take.model import Take
from workbench.session import Session

A, B = 0, 1
ALIASES = ("X", "Y")
CONVINCING_ROUNDS = 6
"""The fewest in which picking the same preset every time is unlikely to be chance."""

_UNLIKELY = 0.05

_Stints = list[tuple[int, int | None]]
"""In one take, the time from which A, B or neither was on."""


class Score(NamedTuple):
    preset: Preset
    presses: int
    lost: int
    preferred: int


class TrialReport(NamedTuple):
    a: Score
    b: Score
    undecided: int

    @property
    def conclusion(self) -> str:
        a, b = self.a.preferred, self.b.preferred
        if not (rounds := a + b + self.undecided):
            return "No round was finished, so there is no preference to report."
        ties = f", and neither in {self.undecided}" if self.undecided else ""
        split = f"Of {counted(rounds, 'round')}, you preferred A in {a} and B in {b}{ties}."
        if (chance := sign_test(a, b)) < _UNLIKELY:
            odds = f"{chance:.1%}" if chance >= 0.001 else "under 0.1%"
            winner = "A" if a > b else "B"
            return f"{split} {winner} wins: guessing would be this one-sided {odds} of the time."
        return f"{split} That could well be chance."


def can_be_told_apart(a: Preset, b: Preset) -> bool:
    """Whether they differ in anything that a blind trial plays."""
    return replace(b, name=a.name, tick_hz=a.tick_hz) != a


class BlindTrial:
    """Each round deals A and B afresh to the aliases X and Y. It begins when it is made.

    Both are played at A's tick rate, as a change of rate would begin a new live take.
    """

    def __init__(self, session: Session, b: Preset, rng: Random | None = None) -> None:
        a = session.document.preset
        self.presets = a, replace(b, tick_hz=a.tick_hz)
        self.picks: list[int | None] = []
        """A, B or neither for each finished round."""
        self.alias, self.tried_both = 0, False
        self._session, self._rng = session, rng or Random()
        self._stints: dict[Take, _Stints] = {}
        self._on: int | None = None
        self._deal()
        session.go_live()

    def swap(self) -> None:
        self.alias, self.tried_both = 1 - self.alias, True
        self._put_on(self._behind[self.alias])

    def prefer(self, alias: int | None) -> None:
        """Ends the round with X (0), Y (1) or neither preferred, and begins the next."""
        self.picks.append(None if alias is None else self._behind[alias])
        self._deal()

    def keep_up(self) -> None:
        """Goes on in a new live take, if one has begun."""
        self._stints.setdefault(self._session.live.take, [(0, self._on)])

    def end(self) -> Callable[[Progress], TrialReport]:
        """Puts the open preset back. Returns the counting, which can run on another thread."""
        self._put_on(None)
        stints = {copy(take): each for take, each in self._stints.items()}
        return partial(self._report, stints)

    def _deal(self) -> None:
        self._behind = self._rng.sample((A, B), 2)
        self.alias, self.tried_both = 0, False
        self._put_on(self._behind[0])

    def _put_on(self, side: int | None) -> None:
        self.keep_up()
        live, self._on = self._session.live, side
        self._stints[live.take].append((live.now_us + 1 if live.tick >= 0 else 0, side))
        self._session.set_audition(None if side is None else self.presets[side], side is not None)

    def _report(self, stints: dict[Take, _Stints], progress: Progress) -> TrialReport:
        a, b = (self._score(s, stints, part_of(progress, s / 2, (s + 1) / 2)) for s in (A, B))
        return TrialReport(a, b, self.picks.count(None))

    def _score(self, side: int, stints: dict[Take, _Stints], progress: Progress) -> Score:
        """Losses are what really failed to fire, which a live take records."""
        preset, presses, lost = self.presets[side], 0, 0
        for take, spans in stints.items():
            review = review_take(take, preset, horizon_ms=0, progress=progress)
            stint = np.searchsorted([t for t, _ in spans], review.presses["t_us"], "right") - 1
            own = np.array([on == side for _, on in spans])[stint]
            presses += int(own.sum())
            lost += int((review.past["fired_us"][own] == NONE).sum())
        return Score(preset, presses, lost, self.picks.count(side))
