"""Deadzone shapes and response curves, for floats and arrays alike."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from core.numeric import Ops, Real, ops_for
from core.preset.model import Stick, StickShape, Triggers

_TINY = 1e-150
"""Stands in for a zero length in a division whose numerator is then zero too."""

_Pair = tuple[Any, Any]


def _ramp(ops: Ops, value: Any, start: Any, end: float) -> Any:
    return ops.least(ops.most((value - start) / (end - start), 0.0), 1.0)


def _signed_ramp(ops: Ops, value: Any, start: Any, end: float) -> Any:
    return ops.copysign(_ramp(ops, abs(value), start, end), value)


def _none(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    return x, y


def _axial(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    return x * (abs(x) >= stick.inner), y * (abs(y) >= stick.inner)


def _radial(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    live = ops.sqrt(x * x + y * y) >= stick.inner
    return x * live, y * live


def _scaled_axial(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    inner, outer = stick.inner, stick.outer
    return _signed_ramp(ops, x, inner, outer), _signed_ramp(ops, y, inner, outer)


def _scaled_radial(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    radius = ops.most(ops.sqrt(x * x + y * y), _TINY)
    length = _ramp(ops, radius, stick.inner, stick.outer)
    return x / radius * length, y / radius * length


def _sloped_axial(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    return x * (abs(x) >= stick.inner * abs(y)), y * (abs(y) >= stick.inner * abs(x))


def _sloped_scaled_axial(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    inner = stick.inner
    return _signed_ramp(ops, x, inner * abs(y), 1.0), _signed_ramp(ops, y, inner * abs(x), 1.0)


def _hybrid(ops: Ops, stick: Stick, x: Any, y: Any) -> _Pair:
    return _sloped_scaled_axial(ops, stick, *_scaled_radial(ops, stick, x, y))


class Shape(NamedTuple):
    cut: Callable[[Ops, Stick, Any, Any], _Pair]
    radial: bool = False
    """Output stays inside the unit circle, not just the unit square."""
    uses_outer: bool = False


SHAPES: dict[StickShape, Shape] = {
    "none": Shape(_none),
    "axial": Shape(_axial),
    "radial": Shape(_radial, radial=True),
    "scaled_axial": Shape(_scaled_axial, uses_outer=True),
    "scaled_radial": Shape(_scaled_radial, radial=True, uses_outer=True),
    "sloped_axial": Shape(_sloped_axial),
    "sloped_scaled_axial": Shape(_sloped_scaled_axial),
    "hybrid": Shape(_hybrid, radial=True, uses_outer=True),
}


def shape_stick(stick: Stick, x: Real, y: Real) -> tuple[Real, Real]:
    """The position that a game sees for a raw one."""
    ops, shape = ops_for(x), SHAPES[stick.shape]
    cut_x, cut_y = shape.cut(ops, stick, x, y)
    length = ops.sqrt(cut_x * cut_x + cut_y * cut_y)
    gain = _respond(ops, stick, length) / ops.most(length, _TINY) * (length > _TINY)
    out_x, out_y = cut_x * gain, cut_y * gain
    # Both components shrink together, so that the limit does not bend the direction.
    reach = length * gain if shape.radial else 0.0
    excess = ops.most(ops.most(abs(out_x), abs(out_y)), ops.most(reach, 1.0))
    return out_x / excess + 0.0, out_y / excess + 0.0  # Adding zero turns -0.0 into 0.0.


def _respond(ops: Ops, stick: Stick, length: Any) -> Any:
    level = length**stick.exponent
    if stick.curve:
        inputs = [0.0, *(point.x for point in stick.curve), 1.0]
        outputs = [0.0, *(point.y for point in stick.curve), 1.0]
        level = np.interp(level, inputs, outputs) + ops.most(level - 1.0, 0.0)
    return stick.anti + (1.0 - stick.anti) * level


def shape_trigger(triggers: Triggers, value: Real) -> Real:
    """A trigger's travel past its deadzone, stretched back to 0..1."""
    shaped: Real = _ramp(ops_for(value), value, triggers.deadzone, 1.0)
    return shaped
