"""What the training view shows at one tick: input history, and progress on each move."""

from bisect import bisect_right
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from core.combos.replay import Replay
from core.combos.steps import simple_steps, simple_steps_of
from core.moves.inputs import Input
from core.moves.matchers import Counter
from core.moves.movelist import Pattern
from core.review.result import Review
from core.rules.moment import NEUTRAL, Turn

_TICK = attrgetter("tick")


class Held(NamedTuple):
    """A stretch in which the direction and the buttons stayed as they were."""

    tick: int
    frames: int
    numpad: int
    """As seen on screen."""
    actions: tuple[str, ...]


def input_history(review: Review, now: int, most: int) -> list[Held]:
    """The latest first. A tap within one frame shows on the line that it starts."""
    moments, turns = review.trace.moments, review.trace.turns
    history: list[Held] = []
    end = now + 1
    for index in reversed(range(bisect_right(moments, now, key=_TICK))):
        moment = moments[index]
        if len(history) == most:
            break
        if moment.inputs:
            turned = bisect_right(turns, moment.inputs[-1].t_us, key=attrgetter("t_us"))
            pressed = {e.action for e in moment.inputs if not isinstance(e, Turn) and e.down}
            actions = tuple(sorted(moment.held | pressed))
            numpad = turns[turned - 1].numpad if turned else NEUTRAL
            history.append(Held(moment.tick, end - moment.tick, numpad, actions))
            end = moment.tick
    return history


def steps_reached(review: Review, pattern: Pattern, now: int) -> int:
    """How many of a pattern's steps are entered, such that the next could still follow them."""
    inputs, recent = review.moves.inputs, []
    own = simple_steps_of(pattern.steps)
    for order in reversed(range(bisect_right(inputs, now, key=_TICK))):
        if now - inputs[order].tick > pattern.step_ticks:
            break
        if inputs[order].step in own:
            recent.append(inputs[order])
    if not recent:
        return 0
    if review.preset.combos.matcher != "lookback":
        return _counted(Replay(review, recent[0]), pattern, now)
    for count in reversed(range(1, len(pattern.steps))):
        start = replace(pattern, steps=pattern.steps[:count])
        for last in recent:
            if last.step in simple_steps(start.steps[-1]):
                replay = Replay(review, last)
                limits = replay.limits(start)._replace(total=start.total_ticks - (now - last.tick))
                match = replay.match(start, limits, "lookback") if limits.total >= 0 else None
                if match and _unused(review, match.inputs, now):
                    return count
    return 0


def _counted(replay: Replay, pattern: Pattern, now: int) -> int:
    matcher = replay.review.preset.combos.matcher
    counter = Counter(pattern, matcher == "accumulate")
    for each in replay.inputs(pattern, replay.limits(pattern), matcher):
        counter.feed(each)
    reached = tuple(counter.reached)
    is_fresh = reached and now - reached[-1].tick <= pattern.step_ticks
    return len(reached) if is_fresh and _unused(replay.review, reached, now) else 0


def _unused(review: Review, copies: tuple[Input, ...], now: int) -> bool:
    uses = (review.moves.inputs[each.order].used_at for each in copies)
    return all(tick is None or tick > now for tick in uses)
