"""The second stage of a review: the moves attempted, and what is left for the action queue."""

from collections.abc import Hashable

from core.engine import move_settings
from core.moves.inputs import Input
from core.moves.movelist import Run, move_list
from core.moves.runner import Attempt, MoveRunner
from core.preset.model import Preset
from core.progress import Progress
from core.review.bouts import Bout, Rest, unaffected
from core.rules.moment import Beat, Edge, Moment
from core.ticks import NEVER

_MOMENTS_PER_REPORT = 4096
_SHORTEST_BOUT = 6
_SPARE_SILENCE = 2
"""A bout ends after this many of the longest gaps, so that its end outlasts a slider's move."""


def beat_settings(preset: Preset) -> Hashable:
    """All of a preset that this stage reads."""
    return move_settings(preset), _repeating_jump(preset)


class MoveLog:
    """Its lists only grow, as `advance` is given more moments.

    It takes over from an `earlier` log of the same moments the bouts that have not changed.
    """

    def __init__(self, preset: Preset, earlier: "MoveLog | None" = None) -> None:
        self._runner = MoveRunner(preset)
        self.movelist = self._runner.movelist
        self.inputs: list[Input] = []
        """Indexed by each input's `order`. Empty for a preset without moves."""
        self.attempts: list[Attempt] = []
        self.runs: list[Run] = []
        self.beats: list[Beat] = []
        self.moments_read = 0
        self._repeating_jump = _repeating_jump(preset)
        self._last = Moment(-1)
        self._leading, self._last_lead = self.movelist.leading_steps, -NEVER
        self._bouts: list[Bout] = []
        lent = earlier.bouts_unaffected_by(preset) if earlier else []
        self._lent = {bout.entry.moments_read: bout for bout in lent}
        self._open_bout(self._rest())

    @property
    def is_waiting(self) -> bool:
        """Whether an attempt is undecided at the last tick judged."""
        return self._runner.wake != NEVER

    def bouts_unaffected_by(self, preset: Preset) -> list[Bout]:
        if _repeating_jump(preset) != self._repeating_jump:
            return []
        return unaffected(self._bouts, self.movelist, move_list(preset))

    def advance(self, moments: list[Moment], through: int, progress: Progress) -> None:
        while (index := self.moments_read) < len(moments):
            if not index % _MOMENTS_PER_REPORT:
                progress(index / len(moments))
            moment = moments[index]
            self._wake_before(moment.tick)
            lent = self._lent.pop(index, None)
            if lent and self._is_at_rest(moment.tick, 1) and self._rest() == lent.entry:
                self._close_bout(moment.tick)
                self._take_over(lent, moments)
                continue
            is_long = index - self._entry.moments_read >= _SHORTEST_BOUT
            if is_long and self._is_at_rest(moment.tick, _SPARE_SILENCE):
                self._close_bout(moment.tick)
            self._step(moment)
            self.moments_read += 1
        self._wake_before(min(through + 1, NEVER))

    def _is_at_rest(self, tick: int, gaps: int) -> bool:
        is_silent = tick - self._last_lead > gaps * self.movelist.longest_gap
        return is_silent and self._runner.is_idle(tick)

    def _rest(self) -> Rest:
        return Rest(self.moments_read, self._last_lead, self._runner.stream.state)

    def _open_bout(self, entry: Rest) -> None:
        self._entry = entry
        self._starts = len(self.inputs), len(self.attempts), len(self.runs), len(self.beats)

    def _close_bout(self, next_tick: int) -> None:
        if self.moments_read == self._entry.moments_read:
            return
        first_input, first_attempt, first_run, first_beat = self._starts
        inputs, rest = self.inputs[first_input:], self._rest()
        self._bouts.append(
            Bout(
                self._entry,
                rest,
                next_tick - self._last_lead,
                frozenset(each.step for each in inputs),
                inputs,
                self.attempts[first_attempt:],
                self.runs[first_run:],
                self.beats[first_beat:],
            )
        )
        self._open_bout(rest)

    def _take_over(self, bout: Bout, moments: list[Moment]) -> None:
        self._bouts.append(bout)
        self.inputs += bout.inputs
        self.attempts += bout.attempts
        self.runs += bout.runs
        self.beats += bout.beats
        self.moments_read, self._last_lead, stream = bout.exit
        self._runner.stream.restore(stream)
        self._last = moments[self.moments_read - 1]
        self._open_bout(bout.exit)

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
            for each in inputs:
                if each.step in self._leading:
                    self._last_lead = moment.tick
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


def _repeating_jump(preset: Preset) -> str | None:
    jump = preset.jump_action
    return jump.name if jump and jump.repeat else None
