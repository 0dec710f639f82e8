"""Plays the seconds around one input again on the real runner, under another preset."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import takewhile
from operator import attrgetter

from core.moves.inputs import Input
from core.moves.movelist import Pattern, Run
from core.moves.runner import Attempt, MoveRunner
from core.preset.model import Preset
from core.review.result import Review
from core.rules.moment import Moment
from core.ticks import NEVER, tick_time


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
        """Lets the runner learn some inputs, with the moves running that really were."""
        self._runner.stream.read(self._direction_held(start))
        for moment in takewhile(lambda each: each.tick < stop, self._moments(start)):
            self._runner.last_run = self._review.move_judge.run_before(moment.tick)
            self._runner.step(moment)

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
        for index in range(bisect_left(moments, start, key=attrgetter("tick")), len(moments) + 1):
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


def _reach(pattern: Pattern) -> int:
    """How many ticks before its last step an input can count towards a pattern."""
    has_charge = any(step.kind == "charge" for step in pattern.steps)
    return pattern.step_ticks * (len(pattern.steps) - 1) + pattern.charge_ticks * has_charge
