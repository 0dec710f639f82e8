"""The rules, stepped a tick at a time: controls to actions, then moves, then the action queue."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from core.events import Event
from core.moves.runner import MoveRunner, MoveTick
from core.preset.editing import actions_in
from core.preset.model import Preset
from core.rules.actions import ActionRules, ActionState, Outcome
from core.rules.mapper import Mapper
from core.rules.moment import Moment
from core.rules.windows import Windows, window_ticks
from core.ticks import NEVER


class TickResult(NamedTuple):
    moment: Moment
    moves: MoveTick
    outcomes: list[Outcome]


class Engine:
    """Live play steps this. A review runs the same three stages, skipping ticks that are idle."""

    def __init__(self, preset: Preset, estimating: bool = False) -> None:
        self.preset = preset
        self.mapper = Mapper(preset, estimating)
        self.moves = MoveRunner(preset)
        self.actions = ActionRules(preset, Windows(window_ticks(preset)))
        self._last = Moment(-1)

    @property
    def is_waiting(self) -> bool:
        """Whether a press, a match or a stick reversal is still undecided."""
        return bool(self.actions.state.waiting) or min(self.mapper.wake, self.moves.wake) != NEVER

    def wake(self, limit: int) -> int:
        """The next tick that matters even if it has no events, or `limit` if that is sooner."""
        return self.actions.wake(self._last, min(limit, self.mapper.wake, self.moves.wake))

    def step(self, tick: int, events: Iterable[Event] = ()) -> TickResult:
        moment = self.mapper.step(tick, events)
        moves = self.moves.step(moment)
        self._last = moment
        self.actions.expire(tick)
        return TickResult(moment, moves, self.actions.step(moment, moves.plain_presses))

    def retune(self, preset: Preset) -> None:
        """Goes on under another preset of the same tick rate. Changed moves start afresh."""
        self.mapper.retune(preset)
        if move_settings(preset) != move_settings(self.preset):
            self.moves = MoveRunner(preset)
        state = self.actions.state
        self.actions = ActionRules(preset, Windows(window_ticks(preset)))
        self.actions.restore(ActionState(state.jump, tuple(sorted(state.waiting))))
        self.preset = preset


def move_settings(preset: Preset) -> Hashable:
    """All of a preset that the moves stage reads."""
    used = {action for move in preset.moves for action in actions_in(preset, move)}
    buffers = tuple((a.name, a.buffer_ms) for a in preset.actions if a.name in used)
    return preset.moves, preset.combos, buffers
