"""A finished review. Presses are held as columns, and spelled out one at a time when asked for."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.preset.model import Preset
from core.review.fates import NONE
from core.review.move_fates import MoveJudge
from core.review.move_log import MoveLog
from core.review.trace import Trace
from core.rules.moment import Verdict
from core.ticks import smallest_ms, tick_time


class Shift(IntEnum):
    """How a press's fate differs from the baseline's."""

    SAME = 0
    RESCUED = 1
    LOST = 2
    AIR_JUMP = 3
    """It fires in both, but uses an air jump in only one."""


class Press(NamedTuple):
    number: int
    action: str
    t_us: int
    tick: int
    released_us: int | None
    verdict: Verdict
    fired_tick: int | None
    fired_us: int | None
    needed_ticks: int | None
    needed_ms: int | None
    by: int | None
    """The number of the press that blocked or discarded it."""
    move: str | None
    attempt: int | None
    """Its index in `Review.moves.attempts`."""
    shift: Shift
    uncertain: bool


class Tally(NamedTuple):
    """Uncertain presses are left out of every other count."""

    fired: int
    lost: int
    rescued: int
    newly_lost: int
    uncertain: int


@dataclass(frozen=True, eq=False)
class Review:
    preset: Preset
    horizon_ms: int
    estimate: bool
    """The take was recorded at another tick rate."""
    baseline: str | None
    """What the fates are compared with, in words."""
    presses: NDArray[np.void]
    """Columns of `fates.PRESS`; `action` indexes the preset's actions."""
    fates: NDArray[np.void]
    """Columns of `fates.FATE`, a row for each press."""
    past: NDArray[np.void]
    """Columns of `baseline.PAST`, a row for each press."""
    shifts: NDArray[np.int8]
    uncertain: NDArray[np.bool_]
    trace: Trace
    moves: MoveLog
    move_judge: MoveJudge

    def __len__(self) -> int:
        return len(self.presses)

    def __bool__(self) -> bool:
        """A review of no presses is still a review."""
        return True

    def press(self, number: int) -> Press:
        t_us, tick, action, released_us = self.presses[number].item()
        verdict, fired_tick, needed, by, move, attempt = self.fates[number].item()
        tick_hz, fired = self.preset.tick_hz, fired_tick != NONE
        return Press(
            number,
            self.preset.actions[action].name,
            t_us,
            tick,
            _given(released_us),
            Verdict(verdict),
            _given(fired_tick),
            tick_time(fired_tick, tick_hz) if fired else None,
            _given(needed),
            None if needed == NONE else smallest_ms(needed, tick_hz),
            _given(by),
            None if move == NONE else self.preset.moves[move].name,
            _given(attempt),
            Shift(self.shifts[number]),
            bool(self.uncertain[number]),
        )

    def ready_tick(self, press: Press) -> int:
        """When a press was first tried, and its buffer began: after any wait for a chord."""
        if press.attempt is not None:
            return self.moves.attempts[press.attempt].ready
        return press.tick + self.moves.movelist.chord_wait(press.action)

    def find(self, action: str, t_us: int) -> Press | None:
        """Numbers shift when bindings or thresholds change; an action and a time do not."""
        first, stop = np.searchsorted(self.presses["t_us"], [t_us, t_us + 1]).tolist()
        return next((p for p in map(self.press, range(first, stop)) if p.action == action), None)

    def all_presses(self) -> list[Press]:
        return [self.press(number) for number in range(len(self))]

    @property
    def is_fired(self) -> NDArray[np.bool_]:
        fired: NDArray[np.bool_] = self.fates["verdict"] <= Verdict.AIR
        return fired

    @property
    def is_lost(self) -> NDArray[np.bool_]:
        lost: NDArray[np.bool_] = ~self.is_fired & (self.fates["verdict"] != Verdict.PENDING)
        return lost

    def is_action(self, name: str | None) -> NDArray[np.bool_]:
        wanted = np.array([action.name == name for action in self.preset.actions], bool)
        return wanted.take(self.presses["action"])

    def tally(self) -> Tally:
        certain, shifts = ~self.uncertain, self.shifts
        groups = self.is_fired, self.is_lost, shifts == Shift.RESCUED, shifts == Shift.LOST
        fired, lost, rescued, newly_lost = (int((group & certain).sum()) for group in groups)
        return Tally(fired, lost, rescued, newly_lost, int(self.uncertain.sum()))


def _given(number: int) -> int | None:
    return None if number == NONE else number
