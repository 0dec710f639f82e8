"""The smallest deadzones and filter that suit every one of some measured pads."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.controls import STICK_AXES
from core.preset.model import Preset, Stick
from core.preset.paths import Change, value_at, with_changes
from core.sticklab.report import PadReport, StickReport
from core.sticks import SHAPES, shape_stick, shape_trigger
from core.ticks import smallest_ms, span_text, tick_at, ticks_in

MARGIN = 0.02
"""Kept between a measured extreme and a setting, on top of an allowance for noise."""
_LEAST_INNER = 0.05
"""Covers what SDL hides of a stick that looks perfect, and a thumb's weight."""
_LEAST_RANGE = 0.1
_HARDER_FLICK = 1.15
_UNSEEN_PEAK = math.sqrt(2)
"""How far a swing's peak is above two reports that catch it a quarter of the way from each end."""
_MOST_TRIGGER_DEADZONE = 0.6


class Advice(NamedTuple):
    change: Change
    before: float | str
    reason: str


class Cost(NamedTuple):
    lost_range: float
    """The share of travel in which moving the stick changes nothing."""
    delay_ms: int
    """How long a quick, deliberate reversal of direction waits."""


class Recommendation(NamedTuple):
    advice: list[Advice]
    cautions: list[str]
    before: Preset
    after: Preset

    @property
    def changes(self) -> list[Change]:
        return [each.change for each in self.advice if each.change.value != each.before]


def recommend(reports: Sequence[PadReport], preset: Preset) -> Recommendation:
    """A setting is left as it is where no report has the measurement behind it."""
    advice: list[Advice] = []
    after = preset

    def adopt(found: list[tuple[Change, str]]) -> None:
        nonlocal after
        advice.extend(Advice(change, value_at(preset, change.path), why) for change, why in found)
        after = with_changes(after, [change for change, _ in found])

    for name in STICK_AXES:
        sticks = [(report.name, report.stick(name)) for report in reports]
        adopt(list(_deadzones(preset.stick(name), sticks)))
        adopt(list(_filter(after, after.stick(name), sticks)))
    adopt(list(_trigger_deadzone(reports)))
    return Recommendation(advice, list(_cautions(reports, after)), preset, after)


def cost_of(preset: Preset, name: str) -> Cost:
    stick, tick_hz = preset.stick(name), preset.tick_hz
    shape = SHAPES[stick.shape]
    cuts_centre = shape_stick(stick, stick.inner / 2, 0.0) == (0.0, 0.0)
    lost = stick.inner * cuts_centre + (1 - stick.outer) * shape.uses_outer
    return Cost(round(lost, 4), smallest_ms(ticks_in(stick.snapback_ms, tick_hz), tick_hz))


def _deadzones(
    stick: Stick, sticks: Sequence[tuple[str, StickReport]]
) -> Iterator[tuple[Change, str]]:
    path, inner = ("sticks", stick.name), stick.inner
    rests = [(r.rest.radius + r.rest.noise, r.rest.radius, pad) for pad, r in sticks if r.rest]
    rims = [(r.rim.least - 3 * _noise(r), r.rim.least, pad) for pad, r in sticks if r.rim]
    if (rests or rims) and not SHAPES[stick.shape].uses_outer:
        why = f"The {stick.shape} shape has no outer edge to set."
        yield Change((*path, "shape"), "scaled_radial"), why
    if rests:
        needed, radius, pad = max(rests)
        inner = min(max(_up(needed + MARGIN), _LEAST_INNER), 1 - _LEAST_RANGE)
        why = f"{pad} rests up to {radius:.1%} from the centre."
        if needed + MARGIN < _LEAST_INNER:
            why = f"It rests within {radius:.1%} of the centre; this is the least that is safe."
        yield Change((*path, "inner"), inner), why
    least_outer = min(round(inner + _LEAST_RANGE, 2), 1.0)
    if rims:
        sure, reach, pad = min(rims)
        outer = max(-_up(MARGIN - min(sure, 1.0)), least_outer)
        yield Change((*path, "outer"), outer), f"{pad} reaches {reach:.1%} at its shortest."
    elif rests and stick.outer < least_outer:
        yield Change((*path, "outer"), least_outer), "It must stay clear of the inner deadzone."


def _filter(
    preset: Preset, stick: Stick, sticks: Sequence[tuple[str, StickReport]]
) -> Iterator[tuple[Change, str]]:
    path, tick_hz = ("sticks", stick.name, "snapback_ms"), preset.tick_hz
    turning = []
    for pad, report in sticks:
        if (swing := report.snapback) and swing.size:
            offset = math.hypot(report.rest.x, report.rest.y) if report.rest else 0.0
            peak = swing.size * (_UNSEEN_PEAK if swing.at_least else 1.0)
            furthest = min(peak * _HARDER_FLICK + offset, 1.0)
            if shape_stick(stick, furthest, 0.0)[0] >= preset.directions.press:
                turning.append((max(swing.duration_ms, swing.crossing_ms), swing.size_text, pad))
    if turning:
        lasts_ms, size, pad = max(turning)
        ticks = tick_at(round(min(lasts_ms, 1000) * 1000), tick_hz)
        why = f"{pad} swings {size} past the centre, and is back within "
        yield Change(path, smallest_ms(ticks, tick_hz)), f"{why}{span_text(ticks, tick_hz)}."
    elif any(report.snapback for _, report in sticks):
        yield Change(path, 0), "No swing goes far enough to count as a direction."


def _trigger_deadzone(reports: Sequence[PadReport]) -> Iterator[tuple[Change, str]]:
    rests = [(t.rest, r.name, side) for r in reports for side, t in r.triggers.items() if t]
    if rests:
        rest, pad, side = max(rests)
        why = f"{pad} has a {side} trigger that rests at {rest:.1%}."
        deadzone = min(_up(rest + MARGIN), _MOST_TRIGGER_DEADZONE)
        yield Change(("triggers", "deadzone"), deadzone), why if rest else "The triggers rest at 0."


def _cautions(reports: Sequence[PadReport], after: Preset) -> Iterator[str]:
    for report in reports:
        if parts := dict.fromkeys(each.part for each in report.repeats if each.step != "tap"):
            yield f"{report.name} is not fully measured ({', '.join(parts)}), and may need more."
        for side, travel in report.triggers.items():
            if travel and shape_trigger(after.triggers, travel.top) < after.triggers.press:
                yield f"{report.name} has a {side} trigger that never reaches the press threshold."


def _noise(report: StickReport) -> float:
    return report.rest.noise if report.rest else 0.0


def _up(value: float) -> float:
    """To the next hundredth."""
    return math.ceil(round(value * 100, 6)) / 100
