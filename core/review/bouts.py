"""Stretches of a take that the move rules play without regard to one another.

A bout ends where no move runs, no attempt is open, and every started input has timed out. A change
to a move can then touch only the bouts that hold all of its steps.
"""

from typing import NamedTuple

from core.moves.inputs import Input, StreamState
from core.moves.movelist import MoveList, Run
from core.moves.notation import Step
from core.moves.runner import Attempt
from core.rules.moment import Beat


class Rest(NamedTuple):
    """All that is carried from one bout into the next."""

    moments_read: int
    last_lead: int
    """The tick of the last input that a later one could build on."""
    stream: StreamState


class Bout(NamedTuple):
    entry: Rest
    exit: Rest
    silence: int
    """The ticks from `exit.last_lead` to the next bout."""
    steps: frozenset[Step]
    inputs: list[Input]
    attempts: list[Attempt]
    runs: list[Run]
    beats: list[Beat]


def unaffected(bouts: list[Bout], before: MoveList, after: MoveList) -> list[Bout]:
    """The bouts that go the same way under both move lists, if they are entered alike."""
    if before.shape != after.shape:
        return []
    changed = [
        frozenset(new.steps)
        for old, new in zip(before.patterns, after.patterns, strict=True)
        if old != new
        or before.moves[new.move] != after.moves[new.move]
        or before.timings[new.move] != after.timings[new.move]
    ]
    return [
        bout
        for bout in bouts
        if bout.silence > after.longest_gap and not any(map(bout.steps.issuperset, changed))
    ]
