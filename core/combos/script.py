"""Scripts: what hands do to enter some steps, as the engine's moments or as a take."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, groupby
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from core.combos.steps import simple_steps
from core.controls import HALF_AXES, KEYS, PAD_BUTTONS, split_pad
from core.events import Event, Kind
from core.moves.inputs import charging_directions
from core.moves.notation import Step, Steps
from core.preset.model import Preset
from core.rules.bindings import Bindings, Target
from core.rules.moment import NEUTRAL, Edge, Moment, Turn, vector_of
from core.take.model import FORMAT_VERSION, Header, Take
from core.ticks import tick_time

_TAP_TICKS = 2
_UP = 8
_SIDES = ({-1: "left", 1: "right"}, {-1: "up", 1: "down"})


class Cue(NamedTuple):
    """A direction, a press or a release, at a time in ticks that need not be whole."""

    time: float
    step: Step


Script = list[Cue]


def turn(time: float, numpad: int) -> Cue:
    return Cue(time, Step("direction", numpad))


def script_of(
    steps: Steps, gaps: Iterable[float], hold: float, chord_spread: float = 0.0
) -> Script:
    """The last step is at time 0. `gaps` lie between the steps, and a charge lasts for `hold`."""
    waits = [
        0.0 if _leaves_charge(before, after) else gap
        for before, after, gap in zip(steps, steps[1:], gaps, strict=False)
    ]
    times = [0.0 - wait for wait in accumulate(reversed(waits), initial=0.0)][::-1]
    script = []
    for index, (time, step) in enumerate(zip(times, steps, strict=True)):
        if step.kind == "charge":
            script.append(turn(time - hold, step.numpad))
            if not any(_leaves_charge(step, after) for after in steps[index + 1 : index + 2]):
                script.append(turn(time, NEUTRAL))
        else:
            *earlier, last = simple_steps(step)
            script += [*(Cue(time - chord_spread, part) for part in earlier), Cue(time, last)]
    return script


def shifted(script: Script, by: float) -> Script:
    return [Cue(time + by, step) for time, step in script]


def completed(script: Script, long_hold: int) -> Script:
    """In time order, with the movements that a script only implies, and ending at rest.

    A button that is released without having been pressed goes down `long_hold` ticks earlier.
    """
    cues = sorted(script, key=attrgetter("time"))
    turns = [cue for cue in cues if not cue.step.actions]
    last_time = cues[-1].time
    every: Script = []
    latest: dict[tuple[str, ...], Cue] = {}
    for cue in cues:
        every += [*_lead_in(latest.get(cue.step.actions), cue, long_hold), cue]
        latest[cue.step.actions] = cue
    ending = [_let_go(cue, _TAP_TICKS) for cue in latest.values() if cue.step.kind == "press"]
    if turns and turns[-1].step.numpad != NEUTRAL:
        ending.append(turn(last_time + _TAP_TICKS, NEUTRAL))
    return sorted([*every, *ending], key=attrgetter("time"))


def moments_of(script: Script, tick_hz: int) -> Iterator[Moment]:
    """`script` is completed. Cues in one tick are a microsecond apart, to keep their order."""
    for tick, group in groupby(script, lambda cue: ceil(cue.time)):
        steps = [cue.step for cue in group]
        first_us = tick_time(tick, tick_hz) - len(steps) + 1
        inputs = tuple(
            Edge(t_us, step.actions[0], step.kind == "press", 0)
            if step.actions
            else Turn(t_us, step.numpad)
            for t_us, step in enumerate(steps, first_us)
        )
        yield Moment(tick, inputs=inputs)


def take_of(script: Script, preset: Preset, title: str, about: str = "") -> Take:
    """A completed script as controls. The take's preset binds a spare key where it needs one."""
    actions = dict.fromkeys(Target(cue.step.actions[0]) for cue in script if cue.step.actions)
    sides = [Target(side, is_side=True) for axis in _SIDES for side in axis.values()]
    controls: dict[Target, str] = {}
    for target in (*actions, *sides):
        preset, controls[target] = _with_own_control(preset, target)
    events: list[Event] = []
    held: set[Target] = set()
    for moment in moments_of(script, preset.tick_hz):
        for each in moment.inputs:
            if isinstance(each, Edge):
                now = held ^ {Target(each.action)}
            else:
                signs = zip(_SIDES, vector_of(each.numpad), strict=True)
                now = held.difference(sides) | {Target(axis[s], True) for axis, s in signs if s}
            events += [
                Event(each.t_us, Kind.CONTROL, controls[target], float(target in now))
                for target in sorted(now ^ held)
            ]
            held = now
    header = Header(FORMAT_VERSION, preset.tick_hz, title, about, "scripted", preset=preset)
    return Take(header, events)


def _leaves_charge(step: Step, following: Step) -> bool:
    is_turn = step.kind == "charge" and following.kind == "direction"
    return is_turn and following.numpad not in charging_directions(step.numpad)


def _let_go(press: Cue, after: float) -> Cue:
    return Cue(press.time + after, press.step._replace(kind="release"))


def _lead_in(previous: Cue | None, cue: Cue, long_hold: int) -> Sequence[Cue]:
    """What must happen between two cues of one button, or of the directions."""
    time, step = cue
    half_gap = (time - previous.time) / 2 if previous else _TAP_TICKS
    if step.kind == "direction":
        is_held = step.numpad == (previous.step.numpad if previous else NEUTRAL)
        return [turn(time - half_gap, _UP if step.numpad == NEUTRAL else NEUTRAL)] * is_held
    if previous and previous.step.kind == "press":
        return [_let_go(previous, min(half_gap, _TAP_TICKS))] * (step.kind == "press")
    press = Cue(time - (half_gap if previous else long_hold), step._replace(kind="press"))
    return [press] * (step.kind == "release")


def _with_own_control(preset: Preset, target: Target) -> tuple[Preset, str]:
    """A button that drives the target and nothing else."""
    bindings, name = Bindings(preset), target.name
    bound = getattr(preset.directions, name) if target.is_side else preset.action(name).bindings
    for binding in bound:
        control = binding.replace("Pad:", "Pad0:")
        if split_pad(control)[1] not in HALF_AXES and bindings.targets(control) == (target,):
            return preset, control
    pads = (f"Pad{pad}:{button}" for pad in range(100) for button in PAD_BUTTONS)
    spare = next(control for control in chain(KEYS, pads) if not bindings.targets(control))
    if target.is_side:
        directions = replace(preset.directions, **{name: (spare, *bound)})
        return replace(preset, directions=directions), spare
    actions = (
        replace(a, bindings=(spare, *bound)) if a.name == name else a for a in preset.actions
    )
    return replace(preset, actions=tuple(actions)), spare
