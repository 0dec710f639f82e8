"""Why a move that matched did not fire."""

from core.combos.miss import Cause, NearMiss
from core.combos.steps import is_inside
from core.combos.words import ages_text
from core.moves.movelist import Match, MoveList, Run
from core.moves.runner import Attempt
from core.preset.model import Preset
from core.preset.paths import Change, param_at
from core.review.reasons import Fix, attempt_fix, attempt_reason
from core.review.result import Review


def why_unfired(review: Review, attempt: Attempt, match: Match) -> NearMiss:
    """`attempt` is settled, and `match` is not what it fired."""
    name = review.preset.moves[match.pattern.move].name
    winner = attempt.run or attempt.robbed_by
    if winner and _competed(review, attempt, match, winner):
        return outranked(review.preset, review.moves.movelist, match, winner)
    alone = Attempt(attempt.last, attempt.presses, [match], attempt.ready, settled=True)
    movelist = review.moves.movelist
    ahead = (each for each in attempt.matches if movelist.rank(each) < movelist.rank(match))
    rivals = [each for each in ahead if movelist.allows(each.pattern, None, attempt.ready)]
    remedy = review.move_judge.remedy(alone)
    # A longer buffer keeps the rivals too, and one of them would fire instead.
    if remedy and (remedy.cancel or not rivals):
        fix = attempt_fix(review, alone)
        sentence = attempt_reason(review, alone).replace(f" for {name}", "", 1)
        why = sentence[0].lower() + sentence[1:-1].replace(": ", "; ", 1)
        return NearMiss(name, Cause.WINDOW, why, fix, match.inputs)
    longer = [winner.match] if winner else rivals
    is_part = any(is_inside(match.pattern.steps, each.pattern.steps) for each in longer)
    cause = Cause.CONTAINED if is_part else Cause.WINDOW
    return NearMiss(name, cause, _obstacle(review, match, attempt.ready), None, match.inputs)


def _competed(review: Review, attempt: Attempt, match: Match, winner: Run) -> bool:
    movelist = review.moves.movelist
    running = movelist.running(review.move_judge.run_before(winner.tick), winner.tick)
    is_alive = winner.tick - attempt.ready <= match.pattern.buffer_ticks
    return is_alive and movelist.allows(match.pattern, running, winner.tick)


def outranked(preset: Preset, movelist: MoveList, match: Match, winner: Run) -> NearMiss:
    move, rival = preset.moves[match.pattern.move], preset.moves[winner.move]
    if movelist.rank(match) < movelist.rank(winner.match):
        why = f"{rival.name} was entered first, and used up its inputs"
        return NearMiss(move.name, Cause.USED_UP, why, None, match.inputs)
    why = f"outranked by {rival.name}, priority {rival.priority} against {move.priority}"
    if move.priority == rival.priority:
        why = f"outranked by {rival.name}, which has the same priority and is listed first"
    if is_inside(match.pattern.steps, winner.match.pattern.steps) or (
        len(match.inputs) == 1 and winner.match.inputs[-1].parts
    ):
        # Put first, it would fire every time that the longer move is entered.
        return NearMiss(move.name, Cause.CONTAINED, why, None, match.inputs)
    change = Change(("moves", move.name, "priority"), rival.priority + 1)
    fix = Fix(f"Set {move.name}'s priority to {change.value}", (change,))
    in_range = change.value <= param_at(preset, change.path).most
    return NearMiss(move.name, Cause.OUTRANKED, why, fix if in_range else None, match.inputs)


def _obstacle(review: Review, match: Match, tick: int) -> str:
    movelist = review.moves.movelist
    if review.move_judge.is_locked(tick):
        return "entered under a lock"
    running = movelist.running(review.move_judge.run_before(tick), tick)
    if running is None:
        if movelist.allows(match.pattern, None, tick):
            return "another move fired on the same frame"
        return "it fires only through a cancel window, and no move was running"
    owner = review.preset.moves[running.move].name
    tried = f"tried on frame {tick - running.tick} of {owner}"
    if spans := movelist.open_preinputs(running, tick):
        if any(match.pattern.move in span.allow for span in spans):
            return f"{tried} and kept, but it could not fire when the pre-input window closed"
        return f"{tried}, in a pre-input window that does not allow it"
    if movelist.allows(match.pattern, running, tick):
        return "another move fired on the same frame"
    cancels = movelist.timings[running.move].cancels
    windows = [cancels[i].ages for i in movelist.cancels_for(match.pattern, running.move)]
    if open_on := " and ".join(ages_text(ages) for ages in windows if ages):
        return f"{tried}, whose cancel window for it is open on {open_on}"
    return f"{tried}, which has no cancel window for it"
