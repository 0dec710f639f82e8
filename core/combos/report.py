"""Every attempt at a move, with what came of it and what nearly did."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from core.combos.miss import Cause, NearMiss
from core.combos.near_misses import NearMisses, ending_of
from core.moves.inputs import Input
from core.review.reasons import Fix, attempt_fix, attempt_reason
from core.review.result import Review


class Account(NamedTuple):
    """Of an attempt, or of an input that matched no move but came near to one."""

    last: Input
    fired: str | None
    reason: str
    fix: Fix | None
    near: list[NearMiss]

    @property
    def press(self) -> int | None:
        edge = self.last.edge
        return edge.press if edge and edge.down else None


def accounts(review: Review, orders: slice = slice(None)) -> Iterator[Account]:
    """In time order, for some of the review's move inputs."""
    near_misses = NearMisses(review)
    for last in review.moves.inputs[orders]:
        if last.parts:
            continue
        if attempt := near_misses.attempt_at(last):
            if last is ending_of(attempt):
                fired = review.preset.moves[attempt.run.move].name if attempt.run else None
                reason, fix = attempt_reason(review, attempt), attempt_fix(review, attempt)
                yield Account(last, fired, reason, fix, near_misses.at(last))
            continue
        near = near_misses.at(last)
        if last.step.kind != "press":
            # Players turn and let go all the time without meaning a move by it.
            near = [miss for miss in near if miss.cause <= Cause.WINDOW]
        if near:
            yield Account(last, None, "Matched no move.", None, near)


def attempts_report(review: Review) -> list[dict[str, Any]]:
    return [
        {
            "t_ms": account.last.t_us / 1000,
            "press": account.press,
            "fired": account.fired,
            "reason": account.reason,
            "near": [
                {
                    "move": miss.move,
                    "cause": miss.cause.name.lower(),
                    "reason": miss.reason,
                    "needed_ms": miss.needed_ms,
                    "fix": miss.fix and miss.fix.label,
                }
                for miss in account.near
            ],
        }
        for account in accounts(review)
    ]
