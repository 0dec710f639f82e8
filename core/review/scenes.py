"""The third stage of a review: the fates of plain presses, a scene at a time.

A scene ends where every setting has come to the same state. It notes which window lengths it can
tell apart, so that moving a slider plays again only the scenes that would notice.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from core.preset.model import Preset
from core.progress import Progress
from core.review.fan import START, Fan
from core.review.fates import NONE, Fate, near_miss
from core.review.move_log import Beat
from core.review.settings import PRESENT, Cross
from core.rules.actions import ActionState, Outcome
from core.rules.moment import Edge, Verdict
from core.rules.windows import COYOTE, FIRST_BUFFER

_BEATS_PER_REPORT = 512
_ANY_CHANGE = -1
"""In place of an age: two shortfalls were compared, so any change of length may matter."""

Fates = dict[int, Fate]


def queue_settings(preset: Preset) -> Hashable:
    """All that the action rules read of a preset, but for the windows."""
    return tuple((a.order, a.repeat) for a in preset.actions), preset.jump.air_jumps


class Scene(NamedTuple):
    start: int
    stop: int
    """It covers the beats from `start` up to this one."""
    entry: ActionState
    exit: ActionState
    asked: dict[int, list[int]]
    """For each window, the ages that the scene asked about."""


class Scenes:
    def __init__(self, preset: Preset, beats: list[Beat], horizon_ms: int) -> None:
        self.beats_read = 0
        self._beats, self._horizon_ms = beats, horizon_ms
        self._window_of = {a.name: FIRST_BUFFER + i for i, a in enumerate(preset.actions)}
        self._jump = preset.jump_action.name if preset.jump_action else None
        self._scenes: list[Scene] = []
        self._cross = Cross(preset, horizon_ms)
        self._fan = Fan(preset, self._cross)
        self._open_at(0, ActionState())

    def advance(self, preset: Preset, progress: Progress) -> Fates:
        """Takes in the preset's windows and any new beats. Returns the fates worked out anew."""
        fates: Fates = {}
        old, new = self._cross, Cross(preset, self._horizon_ms)
        retuned = (old.present, old.longest) != (new.present, new.longest)
        if retuned:
            self._cross, self._fan = new, Fan(preset, new)
            self._replay(set(self._noticing(old, new)), fates, progress)
        elif self.beats_read == len(self._beats):
            return fates
        while self.beats_read < len(self._beats):
            self._play_beat(fates, progress)
        if self._presses:
            fates.update(self._judge(self._fan.run_out()))
        return fates

    def _noticing(self, old: Cross, new: Cross) -> Iterator[int]:
        """The scenes that asked about an age which the change has moved in or out of a window."""
        for window, ends in enumerate(
            zip(old.present, new.present, old.longest, new.longest, strict=True)
        ):
            crossed = {*_between(*ends[:2]), *_between(*ends[2:])}
            if crossed:
                crossed.add(_ANY_CHANGE)
                for index, scene in enumerate(self._scenes):
                    if window in scene.asked and not crossed.isdisjoint(scene.asked[window]):
                        yield index

    def _replay(self, noticing: set[int], fates: Fates, progress: Progress) -> None:
        before, self._scenes = self._scenes, []
        self._open_at(0, ActionState())
        index = 0
        for dirty in [*sorted(noticing), len(before)]:
            while index < dirty:
                scene = before[index]
                if (self._start, self.beats_read, self._entry) == (scene.start,) * 2 + (
                    scene.entry,
                ):
                    # In step with the old run, which therefore holds up to the next dirty scene.
                    self._scenes += before[index:dirty]
                    self._open_at(before[dirty - 1].stop, before[dirty - 1].exit)
                    break
                self._play_to(scene.stop, fates, progress)
                index += 1
            if dirty < len(before):
                self._play_to(before[dirty].stop, fates, progress)
            index = dirty + 1

    def _play_to(self, stop: int, fates: Fates, progress: Progress) -> None:
        while self.beats_read < stop:
            self._play_beat(fates, progress)

    def _open_at(self, beat: int, state: ActionState) -> None:
        self._start = self.beats_read = beat
        self._entry = state
        self._presses: list[Edge] = []
        self._fan.begin(state, self._beats[beat - 1].moment if beat else START)

    def _play_beat(self, fates: Fates, progress: Progress) -> None:
        if not self.beats_read % _BEATS_PER_REPORT:
            progress(self.beats_read / len(self._beats))
        beat, fan = self._beats[self.beats_read], self._fan
        fan.play(beat)
        self.beats_read += 1
        self._presses += beat.presses
        if self._presses and (state := fan.agreed_state):
            fates.update(self._judge(fan))
            asked: dict[int, list[int]] = {}
            for window, age in fan.asked:
                asked.setdefault(window, []).append(age)
            self._scenes.append(Scene(self._start, self.beats_read, self._entry, state, asked))
            self._open_at(self.beats_read, state)

    def _judge(self, fan: Fan) -> Iterator[tuple[int, Fate]]:
        by_press: dict[int, list[tuple[Outcome, int]]] = defaultdict(list)
        for outcome, settings in fan.outcomes.items():
            by_press[outcome.press].append((outcome, settings))
        for press in self._presses:
            yield press.press, self._fate(press.action, by_press[press.press], fan)

    def _fate(self, action: str, outcomes: Sequence[tuple[Outcome, int]], fan: Fan) -> Fate:
        cross, buffer = self._cross, self._window_of[action]
        fires = on_coyote = 0
        for outcome, settings in outcomes:
            fires |= settings if outcome.verdict <= Verdict.AIR else 0
            on_coyote |= settings if outcome.verdict is Verdict.COYOTE else 0
        if happened := [outcome for outcome, settings in outcomes if settings & PRESENT]:
            # Being blocked for a while is the fate only of a press that nothing else befell.
            final = min(happened, key=lambda o: (o.verdict is Verdict.BLOCKED, o.tick))
            if not final.verdict.fired:
                return Fate(final.verdict, by=final.by)
            needed = None
            if final.verdict is Verdict.BUFFERED:
                needed = cross.shortest(fires, buffer)
            elif final.verdict is Verdict.COYOTE:
                needed = cross.shortest(on_coyote, COYOTE)
            return Fate(final.verdict, final.tick, NONE if needed is None else needed)
        late = self._remedy(fires, COYOTE) if action == self._jump else None
        early = self._remedy(fires, buffer)
        if late and early:
            fan.asked |= {(COYOTE, _ANY_CHANGE), (buffer, _ANY_CHANGE)}
        verdict, needed = near_miss(late, early)
        return Fate(verdict, needed_ticks=needed)

    def _remedy(self, fires: int, window: int) -> tuple[int, int] | None:
        present = self._cross.present[window]
        needed = self._cross.shortest(fires, window, present + 1)
        return None if needed is None else (needed, present)


def _between(first: int, second: int) -> range:
    """The ages that one of two lengths covers and the other does not."""
    return range(min(first, second) + 1, max(first, second) + 1)
