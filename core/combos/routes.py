"""Finds a way to fire each move by entering it cleanly, after the moves that lead into it."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from core.combos.rehearsal import Performance, Rehearsal
from core.combos.script import Script, script_of, shifted
from core.combos.windows import usable_ages
from core.moves.movelist import Pattern, Run
from core.moves.notation import Steps
from core.progress import Progress, no_progress
from core.ticks import ticks_in

MAX_CHAIN = 20
"""A chain is played from its start for each of its moves, so only this many are followed."""
_EASY_GAP_MS = 50
_CHARGE_MARGIN_TICKS = 2


class Opening(NamedTuple):
    """What is played first, and the times at which a move can then be completed."""

    lead_up: Script
    times: range
    moves: int = 0
    """How many moves the lead-up fires."""

    def then(self, script: Script, time: float) -> Script:
        return [*self.lead_up, *shifted(script, time)]


AT_REST = Opening([], range(1))


class Trial(NamedTuple):
    pattern: Pattern
    opening: Opening
    time: int
    """When its last step was entered."""
    script: Script
    performance: Performance

    @property
    def run(self) -> Run | None:
        """The move's firing, if it was this entry that fired it."""
        run = self.performance.run_of(self.pattern.move)
        return run if run and run.tick >= self.performance.zero + self.time else None


class Routes:
    def __init__(self, rehearsal: Rehearsal, progress: Progress = no_progress) -> None:
        self.rehearsal, self._movelist = rehearsal, rehearsal.movelist
        self.trials: dict[Pattern, Trial] = {}
        """For each pattern that had an opening: the trial that fired it, or else the first."""
        self.successes: dict[int, Trial] = {}
        """By move."""
        self.failures: dict[int, list[Trial]] = defaultdict(list)
        """By move: a trial for each pattern that did not fire it in its first opening."""
        self.is_cut_short = False
        """Some chain goes on past `MAX_CHAIN`."""
        self._into: dict[int, list[Pattern]] = defaultdict(list)
        self._leads: deque[Trial] = deque()
        patterns = self._movelist.patterns
        for count, pattern in enumerate(patterns):
            progress(count / len(patterns))
            self._into[pattern.move].append(pattern)
            if self._movelist.allows(pattern, None, 0):
                self._try(pattern, AT_REST)
        moves = self._movelist.moves
        self._shadowed = [p for p in patterns if moves[p.move].when == "always" and not p.via]
        while self._leads:
            progress(1.0)
            for pattern, opening in self._openings_after(self._leads.popleft()):
                if pattern in self.trials and pattern.move in self.successes:
                    continue
                if opening.moves < MAX_CHAIN:
                    self._try(pattern, opening)
                else:
                    self.is_cut_short = True

    def entry(self, steps: Steps, *patterns: Pattern, slowly: bool = False) -> Script:
        """Some steps at an even pace that keeps to the limits of all the patterns."""
        gaps = max(len(steps) - 1, 1)
        slowest = min(min(p.step_ticks, p.total_ticks // gaps) for p in patterns)
        easy = max(ticks_in(_EASY_GAP_MS, self.rehearsal.preset.tick_hz), 1)
        hold = max(p.charge_ticks for p in patterns) + _CHARGE_MARGIN_TICKS
        return script_of(steps, repeat(slowest if slowly else min(easy, slowest)), hold)

    def _entries(self, pattern: Pattern) -> list[Script]:
        """An easy one, then the slowest, quickest and least even, to escape a rival's limits."""
        steps = pattern.steps
        easy, slow = (self.entry(steps, pattern, slowly=slowly) for slowly in (False, True))
        shortest = min(pattern.step_ticks, 1)
        quick = script_of(steps, repeat(shortest), pattern.charge_ticks)
        hurried = [shortest] * (len(steps) - 2)
        longest = max(min(pattern.step_ticks, pattern.total_ticks - sum(hurried)), 0)
        uneven = script_of(steps, [*hurried, longest], pattern.charge_ticks)
        return [list(cues) for cues in dict.fromkeys(map(tuple, (easy, slow, quick, uneven)))]

    def _try(self, pattern: Pattern, opening: Opening) -> None:
        times, is_first = opening.times, pattern not in self.trials
        aims = [times[len(times) // 2], times[-1]]
        if opening.lead_up:
            # A press that could start a chord is tried later, which can be after a short window.
            aims.append(times[-1] - self._movelist.chord_ticks)
        for entry in self._entries(pattern):
            for time in dict.fromkeys(aims):
                script = opening.then(entry, time)
                trial = Trial(pattern, opening, time, script, self.rehearsal.perform(script))
                self.trials.setdefault(pattern, trial)
                if trial.run:
                    self.trials[pattern] = trial
                    if self.successes.setdefault(pattern.move, trial) is trial:
                        self._leads.append(trial)
                    return
        if is_first:
            self.failures[pattern.move].append(self.trials[pattern])

    def _openings_after(self, lead: Trial) -> Iterator[tuple[Pattern, Opening]]:
        owner, timing = lead.pattern.move, self._movelist.timings[lead.pattern.move]
        runs = lead.performance.runs
        moves = max(count for count, run in enumerate(runs, 1) if run.move == owner)
        fired_at = runs[moves - 1].tick - lead.performance.zero
        offers = [
            (pattern, span.ages)
            for position, span in enumerate(timing.cancels)
            for pattern in self._into[span.into]
            if position in self._movelist.cancels_for(pattern, owner)
        ]
        # An `always` move that loses at rest may yet win while another move runs.
        self._shadowed = [p for p in self._shadowed if p.move not in self.successes]
        offers += [(pattern, range(timing.duration)) for pattern in self._shadowed]
        for pattern, ages in offers:
            for usable in usable_ages(timing, ages):
                times = range(fired_at + usable.start, fired_at + usable.stop)
                yield pattern, Opening(lead.script, times, moves)
