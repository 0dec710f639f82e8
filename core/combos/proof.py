"""Tries a near miss's fix before it is offered, since a match may still not be what fires."""

from core.combos.miss import Cause, NearMiss
from core.combos.retrial import Retrial
from core.combos.unfired import outranked
from core.moves.inputs import Input
from core.moves.movelist import Run
from core.moves.runner import Attempt
from core.preset.paths import with_changes
from core.review.reasons import Fix
from core.review.result import Review
from core.ticks import span_text

_SUPPOSING = {Cause.WINDOW: ", but then", Cause.OUTRANKED: "; but with a higher priority,"}
_SUPPOSING_A_MATCH = "; but with that allowed,"


def proven(review: Review, miss: NearMiss, last: Input) -> NearMiss:
    """With a fix that fires the move, or else with none and with what would still be in its way."""
    if miss.fix is None:
        return miss
    move = review.preset.moves.index(review.preset.move(miss.move))
    ending = miss.inputs[-1] if miss.inputs else last
    if miss.cause is not Cause.WINDOW and (busy := _shut_out_by(review, move, ending)):
        name = review.preset.moves[busy.move].name
        why = f"{miss.why}; besides, {name} was running, and has no window for it"
        return miss._replace(why=why, fix=None)
    outcome = _Outcome(review, miss.fix, move, ending)
    if outcome.has_fired:
        return miss
    # Only a move that was entered in full has a claim to outrank the one that fired.
    if miss.cause <= Cause.RESET and (rank := outcome.lack_of_rank()) and rank.fix:
        label = f"{miss.fix.label}, and {rank.fix.label[0].lower()}{rank.fix.label[1:]}"
        both = Fix(label, miss.fix.changes + rank.fix.changes)
        if _Outcome(review, both, move, ending).has_fired:
            return miss._replace(why=f"{miss.why}; it is also {rank.why}", fix=both)
    supposing = _SUPPOSING.get(miss.cause, _SUPPOSING_A_MATCH)
    return miss._replace(why=f"{miss.why}{supposing} {outcome.obstacle()}", fix=None)


def _shut_out_by(review: Review, move: int, ending: Input) -> Run | None:
    """A move that runs from before an input until its buffer is over, and never lets `move` in.

    That is the fate of most near misses under mashing, and it takes no retrial to see.
    """
    movelist, first = review.moves.movelist, (*ending.parts, ending)[0]
    buffer = max(each.buffer_ticks for each in movelist.patterns if each.move == move)
    last_chance = ending.tick + movelist.chord_ticks + buffer
    busy = movelist.running(review.move_judge.run_before(first.tick), last_chance)
    if busy is None or movelist.moves[move].when == "always":
        return None
    timing = movelist.timings[busy.move]
    is_kept = any(move in span.allow for span in timing.preinputs)
    return None if is_kept or any(span.into == move for span in timing.cancels) else busy


class _Outcome:
    """What becomes of one move on one input, once a fix is applied."""

    def __init__(self, review: Review, fix: Fix, move: int, ending: Input) -> None:
        self._review, self._move, self._ending = review, move, ending
        self._retrial = Retrial(review, with_changes(review.preset, fix.changes), ending)
        self._attempts = [each for each in self._retrial.attempts if self._ends_here(each)]

    @property
    def has_fired(self) -> bool:
        """A move that ends on a press or on its release may have fired on the former."""
        runs = (each.run or each.robbed_by for each in self._attempts)
        return any(run and run.move == self._move for run in runs)

    def lack_of_rank(self) -> NearMiss | None:
        retrial = self._retrial
        for attempt in self._attempts:
            for match in attempt.matches:
                if attempt.run and match.pattern.move == self._move:
                    return outranked(retrial.preset, retrial.movelist, match, attempt.run)
        return None

    def obstacle(self) -> str:
        tick = self._ending.tick
        if winner := next((each.run for each in self._attempts if each.run), None):
            return f"{self._name(winner)} would fire instead"
        if self._review.move_judge.is_locked(tick):
            return "it would be under a lock"
        before, was = self._retrial.run_before(tick), self._review.move_judge.run_before(tick)
        if before and (was is None or (was.move, was.tick) != (before.move, before.tick)):
            span = span_text(tick - before.tick, self._review.preset.tick_hz)
            return f"{self._name(before)} would have fired {span} before it"
        if running := self._retrial.movelist.running(before, tick):
            return f"{self._name(running)} would still be running"
        if robber := next((each.robbed_by for each in self._attempts if each.robbed_by), None):
            return f"{self._name(robber)} would use up its inputs"
        return "it would not fire here"

    def _ends_here(self, attempt: Attempt) -> bool:
        return any(each.t_us == self._ending.t_us for each in (attempt.last, *attempt.presses))

    def _name(self, run: Run) -> str:
        return self._review.preset.moves[run.move].name
