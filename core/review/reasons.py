"""One plain sentence for each press, and the change that would have saved a lost one."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from core.moves.runner import Attempt
from core.preset.paths import Change
from core.review.result import Press, Review
from core.rules.moment import Verdict
from core.ticks import frames_text, smallest_ms, span_text, ticks_in


class Fix(NamedTuple):
    label: str
    """Such as 'Set coyote time to 134 ms'."""
    changes: tuple[Change, ...]


def reason(review: Review, press: Press) -> str:
    if press.attempt is not None:
        return _move_reason(review, press, review.moves.attempts[press.attempt])
    return _PLAIN_REASONS[press.verdict](review, press)


def fix(review: Review, press: Press) -> Fix | None:
    if press.attempt is not None:
        return attempt_fix(review, review.moves.attempts[press.attempt])
    if press.verdict is Verdict.BLOCKED:
        change = Change(("actions", press.action, "order"), "own")
        return Fix(f"Give {press.action} its own queue", (change,))
    if press.needed_ms is None or press.verdict.fired:
        return None
    if press.verdict is Verdict.LATE:
        change = Change(("jump", "coyote_ms"), press.needed_ms)
        return Fix(f"Set coyote time to {press.needed_ms} ms", (change,))
    return _buffer_fix(press.action, press.needed_ms)


def attempt_fix(review: Review, attempt: Attempt) -> Fix | None:
    """The longer buffer or cancel window with which a lost move would have fired."""
    is_lost = attempt.settled and not attempt.run and not attempt.robbed_by
    remedy = review.move_judge.remedy(attempt) if is_lost else None
    if remedy is None:
        return None
    needed_ms = smallest_ms(remedy.needed, review.preset.tick_hz)
    if remedy.cancel is None:
        return _buffer_fix(str(remedy.match.pattern.last_action), needed_ms)
    owner, position = review.preset.moves[remedy.cancel.owner], remedy.cancel.position
    ends = {
        ("cancels", str(position), "to_ms"): owner.cancels[position].to_ms,
        ("duration_ms",): owner.duration_ms,
    }
    changes = (
        Change(("moves", owner.name, *k), needed_ms) for k, ms in ends.items() if ms < needed_ms
    )
    return Fix(f"Keep {owner.name}'s window open to {needed_ms} ms", tuple(changes))


def attempt_reason(review: Review, attempt: Attempt) -> str:
    """What became of a match, whether or not a press ends it."""
    sentence, waited = _attempt_sentence(review, attempt), attempt.ready - attempt.last.tick
    if waited and not attempt.run:
        return f"{sentence} It was first tried after waiting {frames_text(waited)} for a chord."
    return sentence


def _attempt_sentence(review: Review, attempt: Attempt) -> str:
    fate, moves, judge = review.move_judge.fate(attempt), review.preset.moves, review.move_judge
    name, tick_hz = moves[fate.move].name, review.preset.tick_hz
    last = judge.run_before(attempt.ready)
    running = review.moves.movelist.running(last, attempt.ready)
    obstacle = f"during {moves[running.move].name}" if running else "while no move was running"
    if judge.is_locked(attempt.ready):
        obstacle = "under a lock"
    elif (rival := judge.run_before(attempt.ready + 1)) is not last and rival is not attempt.run:
        obstacle = f"as {moves[rival.move].name if rival else name} fired"
    if fate.verdict is Verdict.DIRECT:
        return f"Fired {name}" + (f", cancelling {moves[running.move].name}." if running else ".")
    if fate.verdict is Verdict.BUFFERED:
        waited = span_text(fate.fired_tick - attempt.last.tick, tick_hz)
        if fate.fired_tick == attempt.ready:
            return f"Fired {name} after waiting {waited} for a chord."
        return f"Entered {obstacle}; {name} fired {waited} later."
    if fate.verdict is Verdict.PENDING:
        return f"Entered {obstacle}; {name} is waiting for its chance."
    if attempt.robbed_by:
        robber = moves[attempt.robbed_by.move].name
        if robber == name:
            return f"{name} had already fired on these inputs."
        return f"{robber} used up the inputs that {name} needed."
    remedy = judge.remedy(attempt)
    if remedy is None:
        return f"{name} was entered {obstacle}, and {_no_window(review)}."
    short, needed_ms = remedy.needed - remedy.present, smallest_ms(remedy.needed, tick_hz)
    if remedy.cancel:
        window = f"{moves[remedy.cancel.owner].name}'s cancel window open to {needed_ms} ms"
        return f"Late by {span_text(short, tick_hz)} for {name}: {window} would have caught it."
    return (
        f"Early by {span_text(short, tick_hz)} for {name}, entered {obstacle}: "
        f"a buffer of {needed_ms} ms would have caught it."
    )


def _move_reason(review: Review, press: Press, attempt: Attempt) -> str:
    if attempt.run and press.verdict is Verdict.DISCARDED:
        return f"{press.move} outranked the chord, and this press was dropped."
    return attempt_reason(review, attempt)


def _buffer_fix(action: str, needed_ms: int) -> Fix:
    change = Change(("actions", action, "buffer_ms"), needed_ms)
    return Fix(f"Set {action}'s buffer to {needed_ms} ms", (change,))


def _span(review: Review, ticks: int | None) -> str:
    return span_text(ticks or 0, review.preset.tick_hz)


def _is_jump(review: Review, press: Press) -> bool:
    return review.preset.jump.action == press.action


def _no_window(review: Review) -> str:
    return f"no window within {review.horizon_ms} ms of the present one would have helped"


def _has(ticks: list[int], tick: int) -> bool:
    index = bisect_left(ticks, tick)
    return ticks[index : index + 1] == [tick]


def _chance(review: Review, press: Press, tick: int) -> str:
    """What happened on the tick that let a waiting press fire."""
    if _is_jump(review, press) and _has(review.trace.landings, tick):
        return "landing"
    if _has(review.trace.lock_flips, tick):
        return "the lock ended"
    if _is_jump(review, press) and review.preset.action(press.action).order != "wait":
        return "the jump was ready again"
    return "its turn came"


def _direct(review: Review, press: Press) -> str:
    return "Fired at once, on the ground." if _is_jump(review, press) else "Fired at once."


def _buffered(review: Review, press: Press) -> str:
    tick = press.fired_tick or 0
    if tick == review.ready_tick(press):
        return f"Fired after waiting {_span(review, tick - press.tick)} for a chord."
    return f"Pressed {_span(review, tick - press.tick)} before {_chance(review, press, tick)}."


def _coyote(review: Review, press: Press) -> str:
    return f"Fired on coyote time, {_span(review, press.needed_ticks)} after leaving the ground."


def _short_by(review: Review, press: Press, present_ms: int) -> str:
    return _span(review, (press.needed_ticks or 0) - ticks_in(present_ms, review.preset.tick_hz))


def _late(review: Review, press: Press) -> str:
    short = _short_by(review, press, review.preset.jump.coyote_ms)
    return f"Late by {short}: a coyote time of {press.needed_ms} ms would have caught it."


def _early(review: Review, press: Press) -> str:
    short = _short_by(review, press, review.preset.action(press.action).buffer_ms)
    chance = _chance(review, press, review.ready_tick(press) + (press.needed_ticks or 0))
    return f"Early by {short}: a buffer of {press.needed_ms} ms would have kept it until {chance}."


def _other(review: Review, press: Press) -> str:
    other = review.press(press.by or 0)
    return f"the {other.action} pressed at {other.t_us / 1000:.0f} ms"


def _blocked(review: Review, press: Press) -> str:
    return f"Expired behind {_other(review, press)}: in a queue of its own it would have fired."


def _discarded(review: Review, press: Press) -> str:
    return (
        f"Dropped by {_other(review, press)}, which skips the queue; its own queue would keep it."
    )


def _missed(review: Review, press: Press) -> str:
    facts = review.trace.facts_at(review.ready_tick(press))
    place = "with an earlier press still ahead of it"
    if facts.locked:
        place = "under a lock"
    elif _is_jump(review, press):
        place = "just after another jump" if facts.ground else "in the air with no jump left"
    return f"Pressed {place}, and {_no_window(review)}."


_PLAIN_REASONS: dict[Verdict, Callable[[Review, Press], str]] = {
    Verdict.DIRECT: _direct,
    Verdict.BUFFERED: _buffered,
    Verdict.COYOTE: _coyote,
    Verdict.AIR: lambda review, press: "Fired as an air jump.",
    Verdict.LATE: _late,
    Verdict.EARLY: _early,
    Verdict.BLOCKED: _blocked,
    Verdict.DISCARDED: _discarded,
    Verdict.MISSED: _missed,
    Verdict.PENDING: lambda review, press: "Waiting for its chance.",
}
