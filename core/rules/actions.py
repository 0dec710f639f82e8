"""Queues presses and fires them when the lock, the queue order and the jump allow."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from core.preset.model import Action, Preset
from core.rules.controller_queue import ControllerQueue, Entry
from core.rules.jump import JumpRules, JumpState
from core.rules.moment import Edge, Moment, Verdict
from core.rules.windows import FIRST_BUFFER, Windows

NO_PRESS = -1


class Outcome(NamedTuple):
    """A press fired, was discarded, or was held back by the order. Expiring is not reported."""

    action: str
    press: int
    """`NO_PRESS` when an action repeats because it is held."""
    verdict: Verdict
    tick: int
    by: int = NO_PRESS
    """The press that blocked or discarded it."""


class ActionState(NamedTuple):
    """All that one tick hands to the next."""

    jump: JumpState = JumpState()
    waiting: tuple[Entry, ...] = ()
    blockers: tuple[Entry, ...] = ()
    try_next_tick: bool = False


class ActionRules:
    def __init__(self, preset: Preset, windows: Windows) -> None:
        self._windows = windows
        self._jump = JumpRules(windows, preset.jump.air_jumps)
        self._jump_action = preset.jump_action
        self._actions = {action.name: action for action in preset.actions}
        self._window_of = {name: FIRST_BUFFER + i for i, name in enumerate(self._actions)}
        self._list_order = self._window_of.__getitem__
        self._repeating = {action.name for action in preset.actions if action.repeat}
        keep = {name: partial(windows.covers, window) for name, window in self._window_of.items()}
        shared = ControllerQueue({n: keep[n] for n, a in self._actions.items() if a.order != "own"})
        self.queues = {
            name: ControllerQueue({name: keep[name]}) if action.order == "own" else shared
            for name, action in self._actions.items()
        }
        self._busy: list[ControllerQueue] = []
        self._blockers: tuple[Entry, ...] = ()
        self._try_next_tick = False

    @property
    def state(self) -> ActionState:
        waiting: tuple[Entry, ...] = ()
        for queue in self._busy:
            waiting += queue.presses
        return ActionState(self._jump.state, waiting, self._blockers, self._try_next_tick)

    def restore(self, state: ActionState) -> None:
        self._jump.state, waiting, self._blockers, self._try_next_tick = state
        for queue in self._busy:
            queue.presses = ()
        self._busy = []
        for entry in waiting:
            if entry.action in self.queues:
                self._busy_queue(entry.action).presses += (entry,)

    def expire(self, tick: int) -> None:
        """Drops the presses that are too old.

        `step` does that only for a queue that it is about to use. A review leaves it at that, as
        each question asked of a window is one more thing that a slider can change.
        """
        for queue in self._busy:
            queue.advance(tick)

    def step(self, moment: Moment, presses: Sequence[Edge]) -> list[Outcome]:
        self._jump.observe(moment)
        for press in presses:
            queue = self._busy_queue(press.action)
            queue.advance(moment.tick)
            queue.emulate_press(press.action, press.press)
        self._blockers, self._try_next_tick = (), False
        outcomes: list[Outcome] = []
        if not moment.facts.locked and (self._busy or self._repeating):
            wanting = {entry.action for queue in self._busy for entry in queue.presses}
            for name in sorted(wanting | (self._repeating & moment.held), key=self._list_order):
                self._try(self._actions[name], moment, outcomes)
        if self._busy:
            self._busy = [queue for queue in self._busy if queue.presses]
            self._try_next_tick &= bool(self._busy)
        return outcomes

    def wake(self, last: Moment, limit: int) -> int:
        """The first tick after `last` that can change a press's fate without input, or `limit`."""
        if last.facts.locked:
            return limit
        if self._try_next_tick:
            return last.tick + 1
        for blocker in self._blockers:
            window = self._window_of[blocker.action]
            limit = self._windows.first_tick_outside(window, blocker.time, limit)
        jump = self._jump_action
        if jump and (self.queues[jump.name].presses or (jump.repeat and jump.name in last.held)):
            limit = self._jump.reground_tick(limit)
        return max(limit, last.tick + 1)

    def _busy_queue(self, action: str) -> ControllerQueue:
        queue = self.queues[action]
        if queue not in self._busy:
            self._busy.append(queue)
        return queue

    def _try(self, action: Action, moment: Moment, outcomes: list[Outcome]) -> None:
        name, tick, is_jump = action.name, moment.tick, action is self._jump_action
        how = self._jump.chance() if is_jump else Verdict.DIRECT
        if how is None:
            return
        queue = self.queues[name]
        queue.advance(tick)
        if taken := queue.take_press(name, ignore_order=action.order == "skip"):
            fired, *dropped = taken
            waited = how is Verdict.DIRECT and not moment.has_press(fired.tag)
            verdict = Verdict.BUFFERED if waited else how
            outcomes.append(Outcome(name, fired.tag, verdict, tick))
            outcomes += [
                Outcome(e.action, e.tag, Verdict.DISCARDED, tick, fired.tag) for e in dropped
            ]
            self._try_next_tick = True
        else:
            if blocked := [entry for entry in queue.presses if entry.action == name]:
                blocker = queue.presses[0]
                self._blockers += (blocker,)
                outcomes += [
                    Outcome(name, e.tag, Verdict.BLOCKED, tick, blocker.tag) for e in blocked
                ]
            if not (action.repeat and name in moment.held) or how is Verdict.AIR:
                return
            outcomes.append(Outcome(name, NO_PRESS, how, tick))
            self._try_next_tick |= is_jump
        if is_jump:
            self._jump.spend(how)
