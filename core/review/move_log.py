"""The second stage of a review: the moves attempted, and what is left for the action queue."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from core.engine import move_settings
from core.moves.inputs import Input
from core.moves.movelist import Run
from core.moves.runner import Attempt, MoveRunner
from core.preset.model import Preset
from core.progress import Progress
from core.rules.moment import Edge, Moment
from core.ticks import NEVER

_MOMENTS_PER_REPORT = 4096


def beat_settings(preset: Preset) -> Hashable:
    """All of a preset that this stage reads."""
    jump = preset.jump_action
    return move_settings(preset), jump and jump.repeat


class Beat(NamedTuple):
    """A tick that matters to the action queue."""

    moment: Moment
    presses: Sequence[Edge] = ()


class MoveLog:
    """Its lists only grow, as `advance` is given more moments."""

    def __init__(self, preset: Preset) -> None:
        self._runner = MoveRunner(preset)
        self.movelist = self._runner.movelist
        self.inputs: list[Input] = []
        """Indexed by each input's `order`. Empty for a preset without moves."""
        self.attempts: list[Attempt] = []
        self.runs: list[Run] = []
        self.beats: list[Beat] = []
        self.moments_read = 0
        jump = preset.jump_action
        self._repeating_jump = jump.name if jump and jump.repeat else None
        self._last = Moment(-1)

    def advance(self, moments: list[Moment], through: int, progress: Progress) -> None:
        for index in range(self.moments_read, len(moments)):
            if not index % _MOMENTS_PER_REPORT:
                progress(index / len(moments))
            self._wake_before(moments[index].tick)
            self._step(moments[index])
            self.moments_read = index + 1
        self._wake_before(min(through + 1, NEVER))

    def _wake_before(self, tick: int) -> None:
        while (wake := self._runner.wake) < tick:
            self._step(Moment(wake, self._last.facts, self._last.held))

    def _matters_to_moves(self, moment: Moment) -> bool:
        turned = moment.facts.facing != self._last.facts.facing
        return bool(moment.inputs) or turned or self._runner.wake != NEVER

    def _step(self, moment: Moment) -> None:
        if self.movelist.moves and self._matters_to_moves(moment):
            presses, inputs, attempts, fired = self._runner.step(moment)
            self.inputs += inputs
            self.attempts += attempts
            if fired and fired.run:
                self.runs.append(fired.run)
        else:
            presses = [each for each in moment.inputs if isinstance(each, Edge) and each.down]
        last, self._last = self._last, moment
        jump = self._repeating_jump
        if (
            presses
            or moment.landed
            or moment.facts.ground != last.facts.ground
            or moment.facts.locked != last.facts.locked
            or (jump in moment.held) != (jump in last.held)
        ):
            self.beats.append(Beat(moment, presses))
