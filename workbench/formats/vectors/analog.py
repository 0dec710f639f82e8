"""Vectors for sticks and triggers: their shapes, and both sides of each threshold."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from core.controls import TRIGGERS, split_pad
from core.preset.model import Preset, Stick
from core.rules.bindings import Bindings
from core.rules.zones import stick_zones, trigger_zone
from core.sticks import shape_stick, shape_trigger
from core.ticks import ticks_in
from workbench.formats.vectors.script import Script, control_for, stick_controls

_MARGIN = 1e-4
"""How far to each side of a threshold: enough for a port that works in 32-bit floats."""
_PLACES = 9
"""Answers are rounded, so that the last bit of one machine's `pow` makes no difference."""
_LEVELS = (0.0, 0.25, 0.5, 0.75, 1.0)
_GRID = (-1.0, -0.6, -0.1, 0.0, 0.3, 0.8)


def stick_rows(preset: Preset) -> Iterator[dict[str, Any]]:
    for stick in preset.sticks:
        levels = sorted({*_LEVELS, *_around(stick.inner), *_around(stick.outer)})
        points = [*((level, 0.0) for level in levels), *((-1.0, level) for level in levels)]
        for x, y in dict.fromkeys([*points, *product(_GRID, _GRID)]):
            shaped = [round(float(value), _PLACES) for value in shape_stick(stick, x, y)]
            yield {"stick": stick.name, "raw": [x, y], "shaped": shaped}


def trigger_rows(preset: Preset) -> Iterator[dict[str, Any]]:
    for raw in sorted({*_LEVELS, *_around(preset.triggers.deadzone)}):
        yield {"raw": raw, "shaped": round(shape_trigger(preset.triggers, raw), _PLACES)}


def analog_plays(preset: Preset) -> Iterator[tuple[str, Script]]:
    bindings = Bindings(preset)
    for binding in bindings.bound:
        if split_pad(binding)[1] in TRIGGERS:
            script, control = Script(preset), control_for(binding)[0]
            for tick, raw in enumerate(_crossings(lambda raw: trigger_zone(preset.triggers, raw))):
                script.control(tick, control, raw)
            yield f"{binding}: press and release", script
    for stick in preset.sticks:
        if stick.name in bindings.sticks:
            yield from _stick_plays(preset, stick)


def _stick_plays(preset: Preset, stick: Stick) -> Iterator[tuple[str, Script]]:
    snapback = ticks_in(stick.snapback_ms, preset.tick_hz)

    def through(*stops: tuple[int, tuple[float, float]]) -> Script:
        script = Script(preset)
        for tick, position in stops:
            for control, raw in zip(stick_controls(stick.name), position, strict=True):
                script.control(tick, control, round(raw, 6) + 0.0)
        return script

    def zones(x: float, y: float) -> Any:
        return stick_zones(stick, preset.directions, x, y)

    def on_rim(eighths: float) -> tuple[float, float]:
        return math.cos(eighths * math.pi / 4), math.sin(eighths * math.pi / 4)

    levels = _crossings(lambda raw: zones(raw, 0.0).length)
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        script = through(*enumerate((x * raw, y * raw) for raw in levels))
        yield f"{stick.name} stick: press and release towards ({x}, {y})", script
    edge = _change(lambda eighths: zones(*on_rim(eighths)).sector_y)
    edges = [2 * quarter + turn for quarter in range(4) for turn in (edge, 2 - edge)]
    rim = [on_rim(eighths + side * _MARGIN) for eighths in edges for side in (-1, 1)]
    yield f"{stick.name} stick: each sector's edges", through(*enumerate([*rim, (1, -1)]))
    for rest, (x, y) in product((snapback, snapback + 1), ((1, 0), (0, 1))):
        stops = (0, (x, y)), (1, (0, 0)), (1 + rest, (-x, -y))
        yield f"{stick.name} stick: from ({x}, {y}), reversed after {rest} ticks", through(*stops)


def _crossings(zone: Callable[[float], int]) -> list[float]:
    """Raw values that rise through the press threshold and fall through the release one."""
    rising = {*_LEVELS, *_sides(_change(lambda raw: zone(raw) > 1))}
    falling = {*_LEVELS, *_sides(_change(lambda raw: zone(raw) > 0))}
    return [*sorted(rising), *sorted(falling, reverse=True)]


def _change(answer: Callable[[float], object]) -> float:
    """Where, from 0 to 1, an answer stops being the one that it is at 0."""
    low, high, first = 0.0, 1.0, answer(0.0)
    while high - low > _MARGIN / 100:
        middle = (low + high) / 2
        low, high = (middle, high) if answer(middle) == first else (low, middle)
    return high


def _sides(level: float) -> list[float]:
    return [round(min(max(level + side * _MARGIN, 0.0), 1.0), 6) for side in (-1, 1)]


def _around(level: float) -> list[float]:
    return [level, *_sides(level)]
