"""Plays the seconds around one input again on the real runner, under another preset."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from operator import attrgetter
from typing import TypeVar

from core.moves.inputs import Input
from core.moves.movelist import Pattern, Run
from core.moves.runner import Attempt, MoveRunner
from core.preset.model import Preset
from core.review.result import Review
from core.rules.moment import Moment
from core.ticks import NEVER, tick_time

_TICK = attrgetter("tick")
_Timed = TypeVar("_Timed", Input, Moment)


class Retrial:
    """Goes back far enough for the move before this one to change too.

    What fired before that is taken as it was, so that the cost does not grow with the take.
    """

    def __init__(self, review: Review, preset: Preset, last: Input) -> None:
        self.preset, self._review, self._runner = preset, review, MoveRunner(preset)
        self.movelist = self._runner.movelist
        self.attempts: list[Attempt] = []
        reach = max(map(_reach, self.movelist.patterns)) + self.movelist.chord_ticks
        start = last.tick - max(reach, *(timing.duration for timing in self.movelist.timings))
        self._relive(start - reach, start)
        self._runner.last_run = review.move_judge.run_before(start)
        self._runs = [self._runner.last_run] if self._runner.last_run else []
        self._play(start, last.tick + self.movelist.chord_ticks)

    def run_before(self, tick: int) -> Run | None:
        return next((run for run in reversed(self._runs) if run.tick < tick), None)

    def _relive(self, start: int, stop: int) -> None:
        """Under a lock, so that the runner learns the inputs and the review says what used them."""
        review, runner = self._review, self._runner
        originals = _between(review.moves.inputs, start, stop)
        used = {(each.t_us, each.step) for each in originals if _is_used_before(each, stop)}
        runner.stream.read(self._direction_held(start))
        for moment in _between(review.trace.moments, start, stop):
            runner.last_run = review.move_judge.run_before(moment.tick)
            locked = Moment(moment.tick, moment.facts._replace(locked=True), inputs=moment.inputs)
            for each in runner.step(locked).inputs:
                if (each.t_us, each.step) in used:
                    each.use(moment.tick)

    def _play(self, start: int, ready: int) -> None:
        """Until every attempt that is `ready` by then is settled."""
        for moment in self._moments(start):
            if moment.tick > ready and all(a.settled or a.ready > ready for a in self.attempts):
                break
            result = self._runner.step(moment)
            self.attempts += result.attempts
            if result.fired and result.fired.run:
                self._runs.append(result.fired.run)

    def _moments(self, start: int) -> Iterator[Moment]:
        """The take's, with the ticks between them on which the runner has something to try."""
        trace = self._review.trace
        facts, moments = trace.facts_at(start - 1), trace.moments
        for index in range(bisect_left(moments, start, key=_TICK), len(moments) + 1):
            tick = moments[index].tick if index < len(moments) else NEVER
            while (wake := max(self._runner.wake, start)) < tick:
                yield Moment(wake, facts)
            if tick != NEVER:
                facts = moments[index].facts
                yield moments[index]

    def _direction_held(self, tick: int) -> Moment:
        trace = self._review.trace
        before_us = tick_time(tick - 1, self.preset.tick_hz)
        turned = bisect_right(trace.turns, before_us, key=attrgetter("t_us"))
        turns = tuple(trace.turns[max(turned - 1, 0) : turned])
        return Moment(tick - 1, trace.facts_at(tick - 1), inputs=turns)


def _between(items: list[_Timed], start: int, stop: int) -> list[_Timed]:
    return items[bisect_left(items, start, key=_TICK) : bisect_left(items, stop, key=_TICK)]


def _reach(pattern: Pattern) -> int:
    """How many ticks before its last step an input can count towards a pattern."""
    has_charge = any(step.kind == "charge" for step in pattern.steps)
    return pattern.step_ticks * (len(pattern.steps) - 1) + pattern.charge_ticks * has_charge


def _is_used_before(each: Input, tick: int) -> bool:
    return each.used_at is not None and each.used_at < tick
