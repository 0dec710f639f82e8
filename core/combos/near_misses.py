"""The moves that an input nearly fired, each with its reason. Worked out only when asked for."""

from bisect import bisect_left
from collections import defaultdict
from operator import attrgetter

from core.combos.miss import Cause, NearMiss
from core.combos.proof import proven
from core.combos.replay import Replay
from core.combos.steps import simple_steps
from core.combos.unfired import why_unfired
from core.combos.unmatched import Unmatched
from core.moves.inputs import Input
from core.moves.movelist import Pattern
from core.moves.notation import Step
from core.moves.runner import Attempt
from core.review.result import Review
from core.ticks import ticks_in


def near_misses_of_press(review: Review, press_number: int) -> list[NearMiss]:
    """The most telling first, without the move of the press's own verdict or those inside it."""
    last = input_of_press(review, press_number)
    if last is None:
        return []
    near = NearMisses(review).at(last)
    return [proven(review, miss, last) for miss in near if miss.cause is not Cause.CONTAINED]


def input_of_press(review: Review, press_number: int) -> Input | None:
    """None under a preset without moves."""
    inputs, tick = review.moves.inputs, int(review.presses["tick"][press_number])
    for order in range(bisect_left(inputs, tick, key=attrgetter("tick")), len(inputs)):
        if (edge := inputs[order].edge) and edge.press == press_number:
            return inputs[order]
    return None


def ending_of(attempt: Attempt) -> Input:
    """The input that completed an attempt: for a chord, its last press."""
    return attempt.last.parts[-1] if attempt.last.parts else attempt.last


class NearMisses:
    """Their fixes are untried: pass a miss through `proven` before showing it."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._ending_with: dict[Step, list[Pattern]] = defaultdict(list)
        for pattern in review.moves.movelist.patterns:
            for step in simple_steps(pattern.steps[-1]):
                self._ending_with[step].append(pattern)

    def could_end_a_move(self, last: Input) -> bool:
        return last.step in self._ending_with

    def attempt_at(self, last: Input) -> Attempt | None:
        """The attempt that an input ends, or whose chord it is part of."""
        attempts, movelist = self._review.moves.attempts, self._review.moves.movelist
        latest = last.tick + movelist.chord_ticks
        start = bisect_left(attempts, last.tick, key=attrgetter("ready"))
        for attempt in map(attempts.__getitem__, range(start, len(attempts))):
            if attempt.ready > latest:
                break
            if attempt.last is last or last in attempt.presses:
                return attempt
        return None

    def at(self, last: Input) -> list[NearMiss]:
        attempt = self.attempt_at(last)
        last = ending_of(attempt) if attempt else last
        judged = self._review.move_judge.fate(attempt).move if attempt else None
        patterns = self._ending_with.get(last.step, ())
        near = [p for p in patterns if p.move != judged and self._was_on_offer(p, last.tick)]
        # A longer move that fired accounts for the inputs better than what is left of a short one.
        least_steps = len(attempt.run.match.inputs) if attempt and attempt.run else 0
        best: dict[str, tuple[int, int, NearMiss]] = {}
        for pattern in near:
            miss = self._explain(pattern, last, attempt)
            if miss and (len(pattern.steps) >= least_steps or _matched(attempt, pattern)):
                entry = miss.cause, -len(pattern.steps), miss
                best[miss.move] = min(best.get(miss.move, entry), entry, key=lambda e: e[:2])
        return [miss for *_, miss in sorted(best.values(), key=lambda entry: entry[:2])]

    def of_move(self, move: int, last: Input) -> NearMiss | None:
        """Why one move, which the player is known to have meant, did not fire on an input."""
        attempt = self.attempt_at(last)
        patterns = [p for p in self._ending_with.get(last.step, ()) if p.move == move]
        misses = filter(None, (self._explain(pattern, last, attempt) for pattern in patterns))
        return min(misses, key=lambda miss: miss.cause is Cause.MISSING_STEP, default=None)

    def _explain(self, pattern: Pattern, last: Input, attempt: Attempt | None) -> NearMiss | None:
        review, replay = self._review, Replay(self._review, last)
        if attempt and not attempt.settled:
            return None
        for match in attempt.matches if attempt else ():
            if attempt and match.pattern == pattern:
                return why_unfired(review, attempt, match)
        # The runner drops a window's own input while that window's move is not running.
        if dropped := replay.match(pattern, replay.limits(pattern), review.preset.combos.matcher):
            if not pattern.via:
                return None
            return why_unfired(review, Attempt(last, [], [dropped], last.tick), dropped)
        return Unmatched(replay, pattern).explain()

    def _was_on_offer(self, pattern: Pattern, tick: int) -> bool:
        """A follow-up is a candidate only during, or just after, a move that leads into it."""
        review, movelist = self._review, self._review.moves.movelist
        if movelist.allows(pattern, None, tick):
            return True
        just_before = tick - ticks_in(review.horizon_ms, review.preset.tick_hz)
        owner = movelist.running(review.move_judge.run_before(tick), just_before)
        return owner is not None and bool(movelist.cancels_for(pattern, owner.move))


def _matched(attempt: Attempt | None, pattern: Pattern) -> bool:
    return attempt is not None and any(match.pattern == pattern for match in attempt.matches)
