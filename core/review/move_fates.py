"""The fates of presses that end a move."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from core.moves.inputs import Input
from core.moves.movelist import CancelRef, Match, Run
from core.moves.runner import Attempt
from core.preset.model import MAX_MOVE_MS, MAX_WINDOW_MS, Preset
from core.review.fates import NONE, Fate, near_miss
from core.review.move_log import MoveLog
from core.rules.moment import Verdict
from core.ticks import ticks_in

_TICK = attrgetter("tick")


class Remedy(NamedTuple):
    """A longer window with which a lost attempt would have fired."""

    needed: int
    present: int
    match: Match
    cancel: CancelRef | None = None
    """The cancel window that had closed. Without one, the buffer was too short."""


class MoveJudge:
    """Judges against the moves that really ran, and the locks."""

    def __init__(
        self, preset: Preset, log: MoveLog, lock_flips: list[int], horizon_ms: int
    ) -> None:
        self._preset, self._log, self._lock_flips = preset, log, lock_flips
        self._horizon_ms = horizon_ms
        self._movelist = log.movelist

    def fates(self, index: int) -> Iterator[tuple[int, Fate]]:
        """The number and fate of each press of one attempt."""
        attempt = self._log.attempts[index]
        fate = self.fate(attempt)._replace(attempt=index)
        for press in attempt.presses:
            if press.edge:
                yield press.edge.press, self._share(attempt, press, fate)

    def fate(self, attempt: Attempt) -> Fate:
        best = min(attempt.matches, key=self._movelist.rank).pattern.move
        if run := attempt.run:
            if run.tick == attempt.last.tick:
                return Fate(Verdict.DIRECT, run.tick, move=run.move)
            waited = run.tick - attempt.ready
            held_by_preinput = self.first_kept_tick(attempt, run)
            needed = waited if held_by_preinput is None else held_by_preinput - attempt.ready
            return Fate(Verdict.BUFFERED, run.tick, needed, move=run.move)
        if not attempt.settled:
            return Fate(Verdict.PENDING, move=best)
        if attempt.robbed_by:
            return Fate(Verdict.DISCARDED, by=_last_press(attempt.robbed_by), move=best)
        remedy = self.remedy(attempt)
        if remedy is None:
            return Fate(Verdict.MISSED, move=best)
        verdict = Verdict.LATE if remedy.cancel else Verdict.EARLY
        return Fate(verdict, needed_ticks=remedy.needed, move=remedy.match.pattern.move)

    def remedy(self, attempt: Attempt) -> Remedy | None:
        matches = sorted(attempt.matches, key=self._movelist.rank)
        late, early = (
            min(filter(None, found), key=lambda r: r.needed - r.present, default=None)
            for found in (
                [self._longer_cancel(attempt, match) for match in matches],
                [self._longer_buffer(attempt, match) for match in matches],
            )
        )
        verdict, _ = near_miss(late and late[:2], early and early[:2])
        return late if verdict is Verdict.LATE else early

    def run_before(self, tick: int) -> Run | None:
        """The last move to fire before a tick."""
        index = bisect_left(self._log.runs, tick, key=_TICK)
        return self._log.runs[index - 1] if index else None

    def is_locked(self, tick: int) -> bool:
        return bisect_right(self._lock_flips, tick) % 2 == 1

    def first_kept_tick(self, attempt: Attempt, run: Run) -> int | None:
        """When a pre-input window took hold of a match that fired as the windows closed."""
        owner = self._movelist.running(self.run_before(run.tick), run.tick - 1)
        if owner is None:
            return None
        kept = None
        for tick in reversed(self._edges_of(owner, attempt.ready, run.tick)):
            if not (spans := self._movelist.open_preinputs(owner, tick)):
                break
            if any(run.move in span.allow for span in spans):
                kept = tick
        return kept

    def _share(self, attempt: Attempt, press: Input, fate: Fate) -> Fate:
        """One press's part in its attempt's fate."""
        run = attempt.run
        if run is None:
            return fate
        if press.used_at != run.tick:
            return Fate(Verdict.DISCARDED, by=_last_press(run), move=run.move, attempt=fate.attempt)
        if press.tick == run.tick:
            return fate._replace(verdict=Verdict.DIRECT, needed_ticks=NONE)
        return fate._replace(verdict=Verdict.BUFFERED, needed_ticks=max(fate.needed_ticks, 0))

    def _edges_of(self, run: Run, start: int, stop: int) -> list[int]:
        """The first tick of each stretch in a range over which a run's windows stay as they are."""
        ticks = (run.tick + age for age in (1, *self._movelist.timings[run.move].edges))
        first = max(start, run.tick + 1)
        return sorted({first, *(tick for tick in ticks if first <= tick < stop)})

    def _longer_buffer(self, attempt: Attempt, match: Match) -> Remedy | None:
        pattern, start = match.pattern, attempt.ready
        was_busy = self._movelist.running(self.run_before(start), start) or self.is_locked(start)
        outranked = (other := self.run_before(start + 1)) and other.tick == start
        if pattern.last_action is None or not (was_busy or outranked):
            return None
        longest_ms = self._preset.action(pattern.last_action).buffer_ms + self._horizon_ms
        stop = start + ticks_in(min(longest_ms, MAX_WINDOW_MS), self._preset.tick_hz) + 1
        for tick in self._chances(start + pattern.buffer_ticks + 1, stop):
            if any(each.used_at is not None and each.used_at < tick for each in match.inputs):
                return None
            if self._would_fire(match, tick):
                return Remedy(tick - start, pattern.buffer_ticks, match)
        return None

    def _chances(self, start: int, stop: int) -> list[int]:
        """The ticks in a range on which what may fire can change."""
        runs, flips = self._log.runs, self._lock_flips
        ticks = {start, *flips[bisect_left(flips, start) : bisect_left(flips, stop)]}
        first = max(bisect_left(runs, start, key=_TICK) - 1, 0)
        for run in runs[first : bisect_left(runs, stop, key=_TICK)]:
            ticks.update(self._edges_of(run, start, stop))
        return sorted(tick for tick in ticks if tick < stop)

    def _would_fire(self, match: Match, tick: int) -> bool:
        movelist = self._movelist
        running = movelist.running(self.run_before(tick), tick)
        spans = movelist.open_preinputs(running, tick)
        if running and spans:
            if not any(match.pattern.move in span.allow for span in spans):
                return False
            end = running.tick + movelist.timings[running.move].duration
            edges = self._edges_of(running, tick, end)
            tick = next((t for t in edges if not movelist.open_preinputs(running, t)), end)
            running = movelist.running(running, tick)
        rival = self.run_before(tick + 1)
        if rival and rival.tick == tick and movelist.rank(rival.match) < movelist.rank(match):
            return False
        return not self.is_locked(tick) and movelist.allows(match.pattern, running, tick)

    def _longer_cancel(self, attempt: Attempt, match: Match) -> Remedy | None:
        tick = attempt.ready
        run = self.run_before(tick)
        if run is None or self.is_locked(tick) or self._movelist.open_preinputs(run, tick):
            return None
        needed, timing = tick - run.tick + 1, self._movelist.timings[run.move]
        remedies = []
        for position in self._movelist.cancels_for(match.pattern, run.move):
            ages, owner = timing.cancels[position].ages, self._preset.moves[run.move]
            present_ms = min(owner.cancels[position].to_ms, owner.duration_ms)
            longest = ticks_in(
                min(present_ms + self._horizon_ms, MAX_MOVE_MS), self._preset.tick_hz
            )
            present = min(ages.stop, timing.duration)
            if max(present, ages.start) < needed <= longest:
                remedies.append(Remedy(needed, present, match, CancelRef(run.move, position)))
        return max(remedies, key=attrgetter("present"), default=None)


def _last_press(run: Run) -> int:
    last = run.match.inputs[-1]
    edge = (last.parts[-1] if last.parts else last).edge
    return edge.press if edge else NONE
