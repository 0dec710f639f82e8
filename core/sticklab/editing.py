"""Turns a point dragged on a plot into a setting that is always valid."""

import math

import numpy as np
from msgspec.structs import replace

from core.preset.model import CurvePoint, Stick, Triggers
from core.preset.params import params_of
from core.sticklab.maps import response

STEP = 0.01
_RAW = np.linspace(0, 1, 501)


def with_inner(stick: Stick, inner: float) -> Stick:
    return replace(stick, inner=_within(inner, 0, stick.outer - STEP))


def with_outer(stick: Stick, outer: float) -> Stick:
    return replace(stick, outer=_within(outer, min(stick.inner + STEP, 1), 1))


def bend_place(stick: Stick) -> tuple[float, float]:
    """The point of the response, half way up its straight form, that the exponent moves."""
    straight = replace(stick, exponent=1.0)
    raw = _raw_for(straight, (1 + _into_curve(straight, stick.inner + 1e-9)) / 2)
    return raw, float(response(stick, np.array([raw]))[0])


def with_bend(stick: Stick, output: float) -> Stick:
    """The exponent that takes `bend_place` to an output."""
    length = _into_curve(replace(stick, exponent=1.0), bend_place(stick)[0])
    level, length = (min(max(each, 1e-4), 1 - 1e-4) for each in (_level(stick, output), length))
    limits = params_of(Stick)["exponent"]
    return replace(stick, exponent=_within(math.log(level, length), limits.least, limits.most))


def point_place(stick: Stick, point: CurvePoint) -> tuple[float, float]:
    """Where a point of the free-form curve lies, as raw length and output."""
    return _raw_for(stick, point.x), stick.anti + (1 - stick.anti) * point.y


def with_point_moved(stick: Stick, index: int, raw: float, output: float) -> Stick:
    """It stops at its neighbours, so that the curve keeps rising."""
    return _with_point(without_point(stick, index), index, raw, output) or stick


def with_point_added(stick: Stick, raw: float, output: float) -> Stick:
    """Unchanged if the curve is full, or has no room there."""
    if len(stick.curve) == params_of(Stick)["curve"].most:
        return stick
    index = sum(point.x <= _into_curve(stick, raw) for point in stick.curve)
    return _with_point(stick, index, raw, output) or stick


def with_widest_gap_split(stick: Stick) -> Stick:
    """A new point on the curve as it is."""
    inputs = np.array([0, *(point.x for point in stick.curve), 1])
    widest = np.diff(inputs).argmax()
    raw = _raw_for(stick, inputs[widest : widest + 2].mean())
    return with_point_added(stick, raw, float(response(stick, np.array([raw]))[0]))


def without_point(stick: Stick, index: int) -> Stick:
    return replace(stick, curve=stick.curve[:index] + stick.curve[index + 1 :])


def trigger_travel(triggers: Triggers, key: str) -> float:
    """The raw travel at which the deadzone ends, or a threshold lies."""
    past_deadzone: float = 0.0 if key == "deadzone" else getattr(triggers, key)
    return triggers.deadzone + (1 - triggers.deadzone) * past_deadzone


def trigger_setting(triggers: Triggers, key: str, travel: float) -> float:
    """The value that puts the deadzone's end or a threshold at a raw travel."""
    if key == "deadzone":
        return _within(travel, 0, params_of(Triggers)[key].most)
    least, most = (triggers.release, 1.0) if key == "press" else (0.0, triggers.press)
    return _within((travel - triggers.deadzone) / (1 - triggers.deadzone), least, most)


def _with_point(stick: Stick, index: int, raw: float, output: float) -> Stick | None:
    low, high = (CurvePoint(0, 0), *stick.curve, CurvePoint(1, 1))[index : index + 2]
    x = _within(_into_curve(stick, raw), low.x + STEP, high.x - STEP)
    if not low.x < x < high.x:
        return None
    point = CurvePoint(x, _within(_level(stick, output), low.y, high.y))
    return replace(stick, curve=(*stick.curve[:index], point, *stick.curve[index:]))


def _into_curve(stick: Stick, raw: float) -> float:
    return float(response(_uncurved(stick), np.array([min(max(raw, 0.0), 1.0)]))[0])


def _raw_for(stick: Stick, curve_input: float) -> float:
    return float(np.interp(curve_input, response(_uncurved(stick), _RAW), _RAW))


def _uncurved(stick: Stick) -> Stick:
    return replace(stick, curve=(), anti=0.0)


def _level(stick: Stick, output: float) -> float:
    return (output - stick.anti) / max(1 - stick.anti, STEP)


def _within(value: float, least: float, most: float) -> float:
    return max(min(round(value, 3), round(most, 6)), round(least, 6))
