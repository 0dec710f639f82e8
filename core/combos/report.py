"""Every attempt at a move, with what came of it and what nearly did."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from core.combos.miss import Cause, NearMiss
from core.combos.near_misses import NearMisses, ending_of
from core.combos.proof import proven
from core.moves.inputs import Input
from core.review.reasons import Fix, attempt_fix, attempt_reason
from core.review.result import Review


class Account:
    """Of an attempt, or of an input that matched no move. Near misses are found when asked for."""

    def __init__(self, review: Review, near_misses: NearMisses, last: Input) -> None:
        self._review, self._near_misses = review, near_misses
        self.last = last
        self.attempt = near_misses.attempt_at(last)

    @property
    def press(self) -> int | None:
        edge = self.last.edge
        return edge.press if edge and edge.down else None

    @property
    def fired(self) -> str | None:
        run = self.attempt.run if self.attempt else None
        return self._review.preset.moves[run.move].name if run else None

    @property
    def reason(self) -> str:
        return attempt_reason(self._review, self.attempt) if self.attempt else "Matched no move."

    @property
    def fix(self) -> Fix | None:
        return attempt_fix(self._review, self.attempt) if self.attempt else None

    @cached_property
    def near(self) -> list[NearMiss]:
        return [proven(self._review, miss, self.last) for miss in self._unproven]

    @property
    def came_near(self) -> bool:
        return bool(self._unproven)

    @cached_property
    def _unproven(self) -> list[NearMiss]:
        near = self._near_misses.at(self.last)
        if self.attempt or self.press is not None:
            return near
        # Players turn and let go all the time without meaning a move by it.
        return [miss for miss in near if miss.cause <= Cause.WINDOW]


def accounts(review: Review, orders: slice = slice(None)) -> Iterator[Account]:
    """Attempts, presses of a button that ends some move, and other inputs that came near to one."""
    near_misses = NearMisses(review)
    for last in filter(near_misses.could_end_a_move, review.moves.inputs[orders]):
        account = Account(review, near_misses, last)
        if account.attempt:
            if last is ending_of(account.attempt):
                yield account
        elif account.press is not None or account.came_near:
            yield account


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
        if account.attempt or account.near
    ]
