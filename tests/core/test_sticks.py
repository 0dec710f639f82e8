import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.preset.model import CurvePoint, Stick, Triggers
from core.sticks import SHAPES, shape_stick, shape_trigger

AXIS = np.arange(-100, 101) / 100
X, Y = np.meshgrid(AXIS, AXIS)
CURVE = (CurvePoint(0.3, 0.1), CurvePoint(0.6, 0.1), CurvePoint(0.8, 0.7))
SETTINGS = {
    "plain": {},
    "no deadzone": {"inner": 0.0, "outer": 1.0},
    "narrow": {"inner": 0.98, "outer": 0.99},
    "soft": {"exponent": 10.0},
    "sharp": {"exponent": 0.1, "anti": 0.3},
    "always full": {"anti": 1.0},
    "curved": {"curve": CURVE, "exponent": 1.5},
}
SCALED = ["scaled_axial", "scaled_radial", "sloped_scaled_axial", "hybrid"]


@pytest.fixture(params=[(shape, name) for shape in SHAPES for name in SETTINGS], ids=str)
def stick(request):
    shape, name = request.param
    return Stick(shape=shape, **SETTINGS[name])


def test_output_is_finite_bounded_and_on_the_side_pushed(stick):
    x, y = shape_stick(stick, X, Y)
    assert np.isfinite([x, y]).all()
    assert np.abs([x, y]).max() <= 1
    assert (x * X >= 0).all()
    assert (y * Y >= 0).all()
    if SHAPES[stick.shape].radial:
        assert np.hypot(x, y).max() <= 1 + 1e-12
    assert shape_stick(stick, 0.0, 0.0) == (0, 0)
    assert shape_stick(stick, 1.0, 0.0) == pytest.approx((1, 0))


def test_mirroring_or_swapping_the_input_does_the_same_to_the_output(stick):
    x, y = shape_stick(stick, X, Y)
    np.testing.assert_array_equal(shape_stick(stick, -X, Y), (-x, y))
    np.testing.assert_array_equal(shape_stick(stick, X, -Y), (x, -y))
    np.testing.assert_array_equal(shape_stick(stick, Y, X), (y, x))


def test_floats_equal_arrays(stick):
    xs, ys = X[::7, ::7].ravel(), Y[::7, ::7].ravel()
    singly = [shape_stick(stick, x, y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]
    np.testing.assert_allclose(np.transpose(singly), shape_stick(stick, xs, ys), atol=1e-12)


def test_pushing_further_never_gives_less(stick):
    assert np.diff(shape_stick(stick, AXIS, 0 * AXIS)[0]).min() >= -1e-12


def largest_jump(stick):
    out = np.array(shape_stick(stick, X, Y))
    return max(abs(np.diff(out, axis=axis)).max() for axis in (1, 2))


@pytest.mark.parametrize("curve", [(), CURVE])
@pytest.mark.parametrize("shape", SCALED)
def test_scaled_shapes_are_continuous(shape, curve):
    assert largest_jump(Stick(shape=shape, inner=0.25, curve=curve)) < 0.08


@pytest.mark.parametrize("shape", ["axial", "radial", "sloped_axial"])
def test_unscaled_shapes_jump_at_the_edge(shape):
    assert largest_jump(Stick(shape=shape, inner=0.25)) > 0.2


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ("none", (0.1, 0.6)),
        ("axial", (0, 0.6)),
        ("radial", (0.1, 0.6)),
        ("scaled_axial", (0, 0.5)),
        ("scaled_radial", (0.0839, 0.5034)),
        ("sloped_axial", (0, 0.6)),
        ("sloped_scaled_axial", (0, 0.5918)),
        ("hybrid", (0, 0.4949)),
    ],
)
def test_each_formula_at_a_worked_point(shape, expected):
    stick = Stick(shape=shape, inner=0.2, outer=1.0)
    assert shape_stick(stick, 0.1, 0.6) == pytest.approx(expected, abs=1e-4)


def test_slight_steering_is_kept():
    stick = Stick(inner=0.2, outer=1.0)
    assert shape_stick(stick, 0.15, 0.95) == pytest.approx((0.149, 0.941), abs=1e-3)


def test_diagonals_do_not_shrink():
    shaped = shape_stick(Stick(inner=0.5, outer=1.0), 0.7071, 0.7071)
    assert np.hypot(*shaped) == pytest.approx(1, abs=1e-4)


@given(st.floats(-1, 1), st.floats(-1, 1), st.floats(0.1, 10), st.floats(0, 1))
def test_the_response_never_bends_a_direction(x, y, exponent, anti):
    out_x, out_y = shape_stick(Stick(exponent=exponent, anti=anti, curve=CURVE), x, y)
    assert x * out_y - y * out_x == pytest.approx(0, abs=1e-12)


def test_a_trigger_is_stretched_back_past_its_deadzone():
    shaped = shape_trigger(Triggers(deadzone=0.2), np.array([0, 0.2, 0.6, 1]))
    assert shaped.tolist() == pytest.approx([0, 0, 0.5, 1])
