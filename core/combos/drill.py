"""A drill: the player's tries at one move, found in a review, and their statistics."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from operator import attrgetter
from statistics import fmean, stdev
from typing import NamedTuple

from core.combos.miss import NearMiss
from core.combos.near_misses import NearMisses, ending_of
from core.combos.proof import proven
from core.combos.simulation import Outcomes, Player
from core.combos.steps import simple_steps, simple_steps_of
from core.moves.inputs import Input
from core.moves.notation import Step
from core.moves.runner import Attempt
from core.review.result import Review
from core.rules.moment import NEUTRAL
from core.ticks import NEVER, ticks_in

DRILL_TRIES = 10
_PAUSE_MS = 400
"""Hands that rest this much longer than the step window have given a try up."""


class Try(NamedTuple):
    last: Input
    succeeded: bool
    fired: str | None
    miss: NearMiss | None
    inputs: tuple[Input, ...]
    """One for each of the move's steps, if all were entered, in time or not."""


class Gap(NamedTuple):
    before: Step
    after: Step
    lengths_ms: list[float]

    @property
    def mean_ms(self) -> float:
        return fmean(self.lengths_ms)

    @property
    def spread_ms(self) -> float | None:
        return stdev(self.lengths_ms) if len(self.lengths_ms) > 1 else None


class Drill(NamedTuple):
    move: str
    tries: list[Try]

    @property
    def outcomes(self) -> Outcomes:
        return Outcomes(self.move, Counter(each.fired for each in self.tries))

    def gaps(self) -> list[Gap]:
        """Tries that were too slow count too, or the spread would look better than it is."""
        lengths: dict[tuple[int, Step, Step], list[float]] = defaultdict(list)
        for each in self.tries:
            for position, (before, after) in enumerate(pairwise(each.inputs)):
                if before.step.kind != "charge" or before.t_us != after.t_us:
                    key = position, before.step, after.step
                    lengths[key].append((after.t_us - before.t_us) / 1000)
        return [Gap(before, after, ms) for (_, before, after), ms in sorted(lengths.items())]

    def fitted(self, player: Player) -> Player | None:
        """The player with this drill's timing, if it has the gaps to tell a spread from."""
        lengths = [ms for gap in self.gaps() for ms in gap.lengths_ms]
        if len(lengths) < 2:
            return None
        return player._replace(gap_ms=max(fmean(lengths), 1.0), spread_ms=stdev(lengths))


def drill(
    review: Review, move: str, since: int = 0, now: int = NEVER, tries: int | None = DRILL_TRIES
) -> Drill:
    """The first tries that start from the tick `since` and are over by the tick `now`."""
    return Drill(move, list(islice(_TryFinder(review, move).tries(since, now), tries)))


class _TryFinder:
    """A try ends when the move fires, on a button that can only be its last step, or in a pause."""

    def __init__(self, review: Review, move: str) -> None:
        self._review, self._near_misses = review, NearMisses(review)
        preset, movelist = review.preset, review.moves.movelist
        self._move = preset.moves.index(preset.move(move))
        patterns = [pattern for pattern in movelist.patterns if pattern.move == self._move]
        self._endings = {step for each in patterns for step in simple_steps(each.steps[-1])}
        earlier = {step for each in patterns for step in simple_steps_of(each.steps[:-1])}
        lone = {p.steps[-1] for p in patterns if p.steps[-1].kind == "press"} - earlier
        lone -= {step._replace(kind="press") for step in self._endings if step.kind == "release"}
        self._decisive = set() if preset.move(move).when == "cancel" else lone
        self._pause = ticks_in(preset.move(move).step_ms + _PAUSE_MS, preset.tick_hz)

    def tries(self, since: int, now: int) -> Iterator[Try]:
        inputs, ending = self._review.moves.inputs, None
        for order in range(bisect_left(inputs, since, key=attrgetter("tick")), len(inputs)):
            each = inputs[order]
            if ending and each.tick - ending.tick > self._pause:
                yield self._try(ending)
                ending = None
            if each.step not in self._endings:
                continue
            attempt = self._near_misses.attempt_at(each)
            if attempt and not attempt.settled:
                return
            if attempt and self._belongs_to_another(each, attempt):
                continue
            succeeded = attempt and attempt.run and attempt.run.move == self._move
            if succeeded or each.step in self._decisive:
                yield self._try(each)
                ending = None
            elif ending and each.step == ending.step._replace(kind="release"):
                yield self._try(ending)
                ending = None
            elif attempt or self._is_meant(each):
                ending = each
        if ending and now - ending.tick > self._pause:
            yield self._try(ending)

    def _belongs_to_another(self, each: Input, attempt: Attempt) -> bool:
        """A chord's first press, or an input for the move when another has already fired it."""
        is_spare = attempt.robbed_by is not None and attempt.robbed_by.move == self._move
        return is_spare or each is not ending_of(attempt)

    def _is_meant(self, last: Input) -> bool:
        """Letting go of a button or of the stick after a try does not start another."""
        is_letting_go = last.step.kind == "release" or last.step.numpad == NEUTRAL
        miss = self._near_misses.of_move(self._move, last) if is_letting_go else None
        return not is_letting_go or bool(miss and miss.inputs)

    def _try(self, last: Input) -> Try:
        attempt = self._near_misses.attempt_at(last)
        run = attempt.run if attempt else None
        fired = self._review.preset.moves[run.move].name if run else None
        if run and run.move == self._move:
            return Try(last, True, fired, None, run.match.inputs)
        miss = self._near_misses.of_move(self._move, last)
        if miss is None:
            return Try(last, False, fired, None, ())
        return Try(last, False, fired, proven(self._review, miss, last), miss.inputs)
