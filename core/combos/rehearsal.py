"""Plays scripts to the real move runner, one after another with a long rest between them."""

from math import ceil
from typing import NamedTuple

from core.combos.script import Script, completed, moments_of, shifted
from core.moves.movelist import Match, Pattern, Run
from core.moves.runner import Attempt, MoveRunner
from core.preset.model import MAX_MOVE_MS, MAX_WINDOW_MS, Preset
from core.rules.moment import Moment
from core.ticks import NEVER, ticks_in


class Performance(NamedTuple):
    script: Script
    """Completed. Its time 0 is the tick `zero`."""
    zero: int
    attempts: list[Attempt]
    runs: list[Run]

    def attempt_matching(self, pattern: Pattern) -> tuple[Attempt, Match] | None:
        """The last attempt in which a pattern matched."""
        found = ((a, m) for a in reversed(self.attempts) for m in a.matches if m.pattern == pattern)
        return next(found, None)

    def run_of(self, move: int) -> Run | None:
        return next((run for run in reversed(self.runs) if run.move == move), None)


class Rehearsal:
    """One runner serves all scripts, as building it costs more than playing one."""

    def __init__(self, preset: Preset) -> None:
        self.preset = preset
        self._runner = MoveRunner(preset)
        self.movelist = self._runner.movelist
        self._rest = ticks_in(MAX_MOVE_MS + MAX_WINDOW_MS, preset.tick_hz) + 1
        longest_ms = max((move.duration_ms for move in preset.moves), default=0)
        self._long_hold = ticks_in(longest_ms + preset.combos.chord_ms, preset.tick_hz) + 2
        self._tick = 0

    def perform(self, script: Script) -> Performance:
        whole = completed(script, self._long_hold)
        zero = self._tick + self._rest - ceil(whole[0].time)
        performance = Performance(whole, zero, [], [])
        for moment in moments_of(shifted(whole, zero), self.preset.tick_hz):
            self._wake_before(moment.tick, performance)
            self._step(moment, performance)
        self._wake_before(NEVER, performance)
        return performance

    def _wake_before(self, tick: int, performance: Performance) -> None:
        while (wake := self._runner.wake) < tick:
            self._step(Moment(wake), performance)

    def _step(self, moment: Moment, performance: Performance) -> None:
        self._tick = moment.tick
        result = self._runner.step(moment)
        performance.attempts.extend(result.attempts)
        if result.fired and result.fired.run:
            performance.runs.append(result.fired.run)
