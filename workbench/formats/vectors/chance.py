"""Seeded random play, which meets the cases that lie between the edges."""

from collections.abc import Iterator
from random import Random
from typing import Any

from core.controls import STICK_AXES, is_axis
from core.events import FACING, GROUND, LOCK, Event, Kind
from core.moves.movelist import move_list
from core.preset.model import Preset
from core.rules.bindings import Bindings
from core.rules.controller_queue import ControllerQueue
from core.ticks import US_PER_SECOND, ticks_in
from workbench.formats.vectors.script import PAD, Script, control_for, least_gaps, stick_controls

_DEEDS = {"tap": 8, "hold": 6, "move": 4, GROUND: 4, LOCK: 1, "stick": 3, FACING: 1, "signal": 0.3}
_PAUSES_MS = (0, 0, 17, 17, 34, 50, 100, 200)
_QUERIES = [
    *(f"{verb}_{edge}" for verb in ("peek", "consume") for edge in ("press", "release")),
    *("peek_press_or_down", "consume_press_or_down"),
]
_COMMANDS = ("emulate_press", "emulate_release", "clear")
_QUEUE_ACTIONS = 4


def random_play(preset: Preset, seed: int, deeds: int) -> list[Event]:
    random, script, tick, ground = Random(seed), Script(preset), 0, True
    bindings, patterns = list(Bindings(preset).bound), move_list(preset).patterns

    def pause() -> int:
        return ticks_in(random.choice(_PAUSES_MS), preset.tick_hz)

    for deed in random.choices(list(_DEEDS), list(_DEEDS.values()), k=deeds):
        tick += pause()
        if deed == "tap" and preset.actions:
            script.tap(tick, random.choice(preset.actions).name)
        elif deed == "hold" and bindings:
            control, value = control_for(random.choice(bindings))
            value *= round(random.uniform(0.3, 1), 3) if is_axis(control) else 1
            script.control(tick, control, value).control(tick + 1 + pause(), control, 0)
        elif deed == "move" and patterns:
            pattern = random.choice(patterns)
            gaps = [gap + pause() // 2 for gap in least_gaps(pattern)]
            tick += sum(gaps)
            script.enter(tick, pattern, gaps, spread=random.randrange(3))
        elif deed == "stick":
            for control in stick_controls(random.choice(list(STICK_AXES))):
                script.control(tick, control, round(random.uniform(-1, 1), 3))
                script.control(tick + 1 + pause(), control, 0)
        elif deed == GROUND:
            script.fact(tick, GROUND, ground := not ground)
        elif deed == LOCK:
            script.fact(tick, LOCK, 1).fact(tick + 1 + pause(), LOCK, 0)
        elif deed == FACING:
            script.fact(tick, FACING, random.choice((1, 1, -1)))
        elif deed == "signal":
            script.add(tick, *random.choice([(Kind.FOCUS_LOST, ""), (Kind.UNPLUG, PAD)]))
    return script.events()


def between_ticks(events: list[Event], seed: int, tick_hz: int) -> list[Event]:
    """The same lines in the same ticks and order, but at times of their own."""
    random, third = Random(seed), US_PER_SECOND // tick_hz // 3
    times = sorted(event.t_us - third * random.randrange(3) for event in events)
    return [event._replace(t_us=t_us) for event, t_us in zip(events, times, strict=True)]


def queue_run(preset: Preset, seed: int, frames: int) -> dict[str, Any]:
    """Calls on a `ControllerQueue` that keeps the preset's first actions for their buffers."""
    keep_us = {action.name: action.buffer_ms * 1000 for action in preset.actions[:_QUEUE_ACTIONS]}
    queue = ControllerQueue(keep_us)

    def answered(method: str, *arguments: Any) -> list[Any]:
        if method not in _QUERIES:
            getattr(queue, method)(*arguments)
            return [method, *arguments]
        return [method, *arguments, getattr(queue, method)(arguments[0], ignore_order=arguments[1])]

    rows, now_us = [], 0
    for step_us, down, active, calls in _frames(keep_us, Random(seed), frames):
        now_us += step_us
        queue.update(now_us, down, active)
        rows.append([now_us, down, active, [answered(*call) for call in calls]])
    return {"keep_us": keep_us, "frames": rows}


def _frames(
    keep_us: dict[str, int], random: Random, count: int
) -> Iterator[tuple[int, list[str], bool, list[tuple[Any, ...]]]]:
    """The time since the frame before, what is down, whether it is active, and the calls."""
    names = list(keep_us)
    for name, keep in keep_us.items():
        for down, query in (([name], "peek_press"), ([], "peek_release")):
            yield from ((step, down, True, [(query, name, True)]) for step in (1, keep, 1))
    for _ in range(count if names else 0):
        calls: list[tuple[Any, ...]] = [
            (random.choice(_QUERIES), random.choice(names), random.random() < 0.3) for _ in range(2)
        ]
        if random.random() < 0.2:
            commands = [(command, random.choice(names)) for command in _COMMANDS]
            calls.insert(0, random.choice([*commands, ("clear_all",)]))
        down = [name for name in names if random.random() < 0.4]
        yield random.choice(_PAUSES_MS[:-1]) * 1000, down, random.random() < 0.9, calls
