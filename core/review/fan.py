"""Runs the action rules under many settings of the windows at once.

A set of settings is an integer with one bit for each. The rules run once for the lowest setting in
a set. Every question that they ask about a window narrows the set to the settings that would have
answered alike, and the run stands for all of those. Sets that reach equal states join up again.
"""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from typing import Protocol

from core.preset.model import MAX_WINDOW_MS, Preset
from core.rules.actions import NO_PRESS, ActionRules, ActionState, Outcome
from core.rules.moment import Beat, Moment
from core.rules.windows import Windows
from core.ticks import ticks_in

START = Moment(-1)


class Settings(Protocol):
    everything: int

    def ticks(self, setting: int) -> Sequence[int]:
        """The length of every window under one setting."""

    def covering(self, window: int, age: int) -> int:
        """The settings under which a window covers an age."""


class _NarrowingWindows(Windows):
    def __init__(self, settings: Settings) -> None:
        super().__init__(())
        self.settings = settings
        self.alike = 0
        self.asked: dict[tuple[int, int], int] = defaultdict(int)

    def covers(self, window: int, age: int) -> bool:
        self.asked[window, age] |= self.alike
        covering = self.settings.covering(window, age)
        answer = age <= self.ticks[window]
        self.alike &= covering if answer else ~covering
        return answer


class Fan:
    def __init__(self, preset: Preset, settings: Settings) -> None:
        self._settings = settings
        self._windows = _NarrowingWindows(settings)
        self._rules = ActionRules(preset, self._windows)
        self._longest_wait = ticks_in(MAX_WINDOW_MS, preset.tick_hz) + 1
        self.begin(ActionState(), START)

    def begin(self, state: ActionState, last: Moment) -> None:
        """Starts afresh from one state, which the rules had after `last`."""
        self.states = {state: self._settings.everything}
        self.outcomes: dict[Outcome, int] = defaultdict(int)
        """Each outcome so far, with the settings under which it happened."""
        self.asked: dict[tuple[int, int], int] = defaultdict(int)
        """Each window and age that the rules have asked about, with the settings that asked."""
        self._last = last

    @property
    def agreed_state(self) -> ActionState | None:
        """The state that all settings have come to, if they have and no press is waiting."""
        if len(self.states) > 1:
            return None
        (state,) = self.states
        return None if state.waiting else state

    def play(self, beat: Beat) -> None:
        windows, rules, outcomes = self._windows, self._rules, self.outcomes
        windows.asked = self.asked
        states: dict[ActionState, int] = {}
        for state, unplayed in self.states.items():
            while unplayed:
                windows.ticks = self._settings.ticks((unplayed & -unplayed).bit_length() - 1)
                windows.alike = unplayed
                rules.restore(state)
                happened = self._run_to(beat)
                alike, reached = windows.alike, rules.state
                for outcome in happened:
                    if outcome.press != NO_PRESS:
                        outcomes[outcome] |= alike
                states[reached] = states.get(reached, 0) | alike
                unplayed ^= alike
        self.states, self._last = states, beat.moment

    def run_out(self) -> "Fan":
        """A copy that has gone on, with no more input, until every window closed."""
        ended = copy(self)
        ended.outcomes, ended.asked = copy(self.outcomes), copy(self.asked)
        last = self._last
        ended.play(Beat(Moment(last.tick + self._longest_wait, last.facts, last.held)))
        return ended

    def _run_to(self, beat: Beat) -> list[Outcome]:
        rules, last, end = self._rules, self._last, beat.moment.tick
        happened, jumped_at = [], None
        while (wake := rules.wake(last, end)) < end:
            last = Moment(wake, last.facts, last.held)
            happened += (outcomes := rules.step(last, ()))
            if outcomes and (state := rules.state).jump.spent_at == wake and not state.waiting:
                if jumped_at is not None:
                    # A held jump that never leaves the ground repeats evenly: go to the last one.
                    wake = range(wake, end, wake - jumped_at)[-1]
                    last = last._replace(tick=wake)
                    rules.restore(state._replace(jump=state.jump._replace(spent_at=wake)))
                jumped_at = wake
        return happened + rules.step(beat.moment, beat.presses)
