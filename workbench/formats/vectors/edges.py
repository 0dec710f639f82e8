"""Plays that land on each side of every window of a preset."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from core.events import FACING, GROUND, LOCK
from core.moves.movelist import Pattern, move_list
from core.preset.model import Action, Preset
from core.ticks import ticks_in
from workbench.formats.vectors.script import SIDES_BY_AXIS, Script, least_gaps

Plays = Iterator[tuple[str, Script]]


def direction_plays(preset: Preset) -> Plays:
    for sides in SIDES_BY_AXIS:
        for order in permutations(sides):
            script = Script(preset)
            for tick, side in enumerate(order * 2):
                script.hold(tick, getattr(preset.directions, side), down=tick < len(order))
            yield f"SOCD: {' then '.join(order)}", script


def action_plays(preset: Preset) -> Plays:
    for action in preset.actions:
        for age in _edge(ticks_in(action.buffer_ms, preset.tick_hz)):
            script = Script(preset).fact(0, LOCK, 1).tap(1, action.name).fact(1 + age, LOCK, 0)
            yield f"{action.name}: a lock ends {age} ticks after the press", script
        if action.repeat:
            script = Script(preset).hold(0, action.bindings).hold(20, action.bindings, down=False)
            yield f"{action.name}: held", script
    for pair in pairwise(action.name for action in preset.actions if action.order != "own"):
        for first, second in permutations(pair):
            script = Script(preset).fact(0, LOCK, 1).tap(0, first).tap(1, second).fact(1, LOCK, 0)
            yield f"queue: {first} then {second}", script
    if preset.jump_action:
        yield from _jump_plays(preset, preset.jump_action)


def _jump_plays(preset: Preset, jump: Action) -> Plays:
    name, tick_hz = jump.name, preset.tick_hz
    for age in _edge(ticks_in(preset.jump.coyote_ms, tick_hz)):
        script = Script(preset).fact(1, GROUND, 0).tap(age, name)
        yield f"{name}: pressed {age} ticks after the last on the ground", script
    for age in _edge(ticks_in(jump.buffer_ms, tick_hz)):
        script = Script(preset).fact(1, GROUND, 0)
        presses = range(0, 2 * (preset.jump.air_jumps + 2), 2)
        for tick in presses:
            script.tap(tick, name)
        script.fact(presses[-1] + age, GROUND, 1)
        yield f"{name}: none left, and landing {age} ticks after the press", script
    for age in _edge(max(ticks_in(preset.jump.reground_ms, tick_hz) - 1, 0)):
        script = Script(preset).tap(0, name).tap(age, name)
        yield f"{name}: again after {age} ticks, never having left the ground", script


class MovePlays:
    """A move that fires only as a cancel is reached through the moves that lead to it."""

    def __init__(self, preset: Preset) -> None:
        self._preset, self._list = preset, move_list(preset)
        self._chord = self._list.chord_ticks
        self._lead_ins: dict[Pattern, list[tuple[int, Pattern]]] = {}
        """The patterns to enter beforehand, each with its tick, for one to be allowed on tick 0."""
        self._patterns_of: list[list[Pattern]] = [[] for _ in preset.moves]
        for pattern in self._list.patterns:
            self._patterns_of[pattern.move].append(pattern)
        self._idle = [p for p in self._list.patterns if self._list.allows(p, None, 0)]
        self._quickest_idle = min(
            (each for each in self._idle if preset.moves[each.move].when == "idle"),
            key=lambda pattern: sum(least_gaps(pattern)),
            default=None,
        )
        self._find_lead_ins()

    def __iter__(self) -> Plays:
        for move, patterns in enumerate(self._patterns_of):
            name = self._preset.moves[move].name
            for number, pattern in enumerate(patterns, 1):
                title = f"{name}, input {number}" if len(patterns) > 1 else name
                yield from ((f"{title}: {what}", play) for what, play in self._entries(pattern))
            for pattern in [each for each in patterns if each in self._lead_ins][:1]:
                yield from ((f"{name}: {what}", play) for what, play in self._follow_ups(pattern))

    def _find_lead_ins(self) -> None:
        self._lead_ins = {pattern: [] for pattern in self._idle}
        reached = list(self._idle)
        for owner in reached:
            timing = self._list.timings[owner.move]
            for ages, pattern in self._cancels(owner):
                last_age = min(ages.stop, timing.duration) - 1
                if pattern not in self._lead_ins and last_age >= ages.start:
                    before = last_age + self._wait(owner) - self._wait(pattern)
                    path = [*self._lead_ins[owner], (0, owner)]
                    self._lead_ins[pattern] = [(tick - before, each) for tick, each in path]
                    reached.append(pattern)

    def _cancels(self, owner: Pattern) -> Iterator[tuple[range, Pattern]]:
        for position, span in enumerate(self._list.timings[owner.move].cancels):
            for pattern in self._patterns_of[span.into]:
                if position in self._list.cancels_for(pattern, owner.move):
                    yield span.ages, pattern

    def _wait(self, pattern: Pattern) -> int:
        """How long its last step waits for a chord."""
        last = pattern.steps[-1]
        waits = last.kind != "release" and last.actions and self._chord
        return self._chord if waits and any(s > {*last.actions} for s in self._list.chords) else 0

    def _ready_for(self, pattern: Pattern) -> Script:
        script = Script(self._preset)
        for tick, earlier in self._lead_ins.get(pattern, ()):
            script.enter(tick, earlier)
        return script

    def _entries(self, pattern: Pattern) -> Plays:
        def script() -> Script:
            return self._ready_for(pattern)

        gaps, kinds = least_gaps(pattern), {step.kind for step in pattern.steps}
        for age in _edge(pattern.buffer_ticks):
            # The lock ends where the move is known to be allowed.
            end = self._wait(pattern)
            locked = script().fact(end - age, LOCK, 1).enter(-age, pattern).fact(end, LOCK, 0)
            yield f"a lock ends {age} ticks after it is ready", locked
        if kinds & {"direction", "charge"}:
            yield "entered as if facing right, but facing left", self._facing_left(pattern)
        for gap in _edge(pattern.step_ticks) if gaps else ():
            yield f"a last gap of {gap} ticks", script().enter(0, pattern, [*gaps[:-1], gap])
        for total in _edge(pattern.total_ticks) if gaps else ():
            even = [(total + index) // len(gaps) for index in range(len(gaps))]
            yield f"{total} ticks from first step to last", script().enter(0, pattern, even)
        for held in _edge(max(pattern.charge_ticks - 1, 0)) if "charge" in kinds else ():
            yield f"charged for {held} ticks", script().enter(0, pattern, charge=held)
        for spread in _edge(self._chord) if "chord" in kinds else ():
            wider = [gap + spread for gap in gaps]
            yield f"a chord over {spread} ticks", script().enter(0, pattern, wider, spread=spread)

    def _facing_left(self, pattern: Pattern) -> Script:
        start = -sum(least_gaps(pattern)) - pattern.charge_ticks * (len(pattern.steps) > 1) - 1
        return self._ready_for(pattern).fact(start, FACING, -1).enter(0, pattern)

    def _follow_ups(self, owner: Pattern) -> Plays:
        timing, moves = self._list.timings[owner.move], self._preset.moves
        spans = list(self._cancels(owner))
        for span in timing.preinputs:
            spans += [
                (span.ages, p) for move in sorted(span.allow) for p in self._patterns_of[move]
            ]
        probes = [
            (age, pattern)
            for ages, pattern in spans
            for first in (ages.start - pattern.buffer_ticks, ages.start, ages.stop)
            for age in _edge(first - 1)
            if age >= 0
        ]
        if self._quickest_idle and timing.duration:
            probes += [(age, self._quickest_idle) for age in _edge(timing.duration - 1)]
        for age, pattern in dict.fromkeys(probes):
            tick = age + self._wait(owner) - self._wait(pattern)
            script = self._ready_for(owner).enter(0, owner).enter(tick, pattern)
            yield f"{moves[pattern.move].name} is ready {age} ticks into it", script


def _edge(last: int) -> tuple[int, int]:
    """The last age on one side of an edge, and the first on the other."""
    return last, last + 1
