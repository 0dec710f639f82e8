"""The third stage of a review: the fates of plain presses, a scene at a time.

A scene ends where every setting has come to the same state. It notes which window lengths it can
tell apart, so that moving a slider plays again only the scenes that would notice.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from core.preset.model import Preset
from core.progress import Progress
from core.review.fan import START, Fan
from core.review.fates import Fates
from core.review.plain_fates import Shortfalls, plain_fate
from core.review.settings import Cross, Question
from core.rules.actions import ActionState, Outcome
from core.rules.moment import Beat, Edge
from core.rules.windows import FIRST_BUFFER
from core.ticks import NEVER

_BEATS_PER_REPORT = 512
_TICK, _THROUGH = attrgetter("moment.tick"), attrgetter("through")


def queue_settings(preset: Preset) -> Hashable:
    """All that the action rules read of a preset, but for the windows."""
    return tuple((a.order, a.repeat) for a in preset.actions), preset.jump.air_jumps


class Scene(NamedTuple):
    after: int
    through: int
    """It covers the beats after one tick and through this one."""
    entry: ActionState
    exit: ActionState
    questions: frozenset[Question]


class Scenes:
    def __init__(self, preset: Preset, beats: list[Beat], horizon_ms: int) -> None:
        self._beats, self._horizon_ms = beats, horizon_ms
        self._buffer_of = {a.name: FIRST_BUFFER + i for i, a in enumerate(preset.actions)}
        self._jump = preset.jump_action.name if preset.jump_action else None
        self._scenes: list[Scene] = []
        self._cross = Cross(preset, horizon_ms)
        self._fan = Fan(preset, self._cross)
        self._open_after(START.tick, ActionState())

    def advance(self, preset: Preset, beats: list[Beat], progress: Progress) -> Fates:
        """Takes in new windows, and new or other beats. Returns the fates worked out anew."""
        self._fates, self._progress = Fates(), progress
        old, new = self._cross, Cross(preset, self._horizon_ms)
        changed = old.answers_changed_by(new)
        if changed or beats is not self._beats:
            dirty = {i for i, s in enumerate(self._scenes) if not changed.isdisjoint(s.questions)}
            dirty.update(self._scenes_differing(beats))
            self._cross, self._fan, self._beats = new, Fan(preset, new), beats
            self._replay(dirty)
        elif self._next_beat == len(beats):
            return self._fates
        self._play_through(NEVER)
        if self._presses:
            self._judge(self._fan.run_out())
        return self._fates

    def _scenes_differing(self, beats: list[Beat]) -> Iterator[int]:
        if beats is self._beats:
            return
        old, new = ({beat.moment.tick: beat for beat in each} for each in (self._beats, beats))
        for tick in old.keys() | new.keys():
            if old.get(tick) != new.get(tick):
                yield bisect_left(self._scenes, tick, key=_THROUGH)

    def _replay(self, dirty: Iterable[int]) -> None:
        before, self._scenes = self._scenes, []
        self._open_after(START.tick, ActionState())
        index = 0
        for stop in sorted({*dirty, len(before)}):
            while index < stop and not self._is_in_step_with(before[index]):
                self._play_through(before[index].through)
                index += 1
            if index < stop:
                self._scenes += before[index:stop]
                self._open_after(before[stop - 1].through, before[stop - 1].exit)
            if stop < len(before):
                self._play_through(before[stop].through)
            index = stop + 1

    def _is_in_step_with(self, scene: Scene) -> bool:
        return (self._after, self._through, self._entry) == (scene.after, scene.after, scene.entry)

    def _open_after(self, tick: int, state: ActionState) -> None:
        self._next_beat = bisect_right(self._beats, tick, key=_TICK)
        self._open(state)

    def _open(self, state: ActionState) -> None:
        last = self._beats[self._next_beat - 1].moment if self._next_beat else START
        self._after = self._through = last.tick
        self._entry = state
        self._presses: list[Edge] = []
        self._fan.begin(state, last)

    def _play_through(self, tick: int) -> None:
        beats, fan = self._beats, self._fan
        while self._next_beat < len(beats) and (beat := beats[self._next_beat]).moment.tick <= tick:
            if not self._next_beat % _BEATS_PER_REPORT:
                self._progress(self._next_beat / len(beats))
            fan.play(beat)
            self._next_beat, self._through = self._next_beat + 1, beat.moment.tick
            self._presses += beat.presses
            if state := fan.agreed_state:
                questions = self._judge(fan) | self._cross.questions(fan.asked)
                self._scenes.append(
                    Scene(self._after, self._through, self._entry, state, questions)
                )
                self._open(state)

    def _judge(self, fan: Fan) -> frozenset[Question]:
        """Writes the fates of the open scene's presses, and returns what those depend on."""
        by_press: dict[int, list[tuple[Outcome, int]]] = defaultdict(list)
        for outcome, settings in fan.outcomes.items():
            by_press[outcome.press].append((outcome, settings))
        compared = Shortfalls()
        for _, action, _, number in self._presses:
            buffer, is_jump = self._buffer_of[action], action == self._jump
            self._fates[number] = plain_fate(
                by_press[number], self._cross, buffer, is_jump, compared
            )
        return frozenset(map(Question, compared))
