import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.preset.paths import with_changes
from core.sticklab.engine_defaults import ENGINE_DEFAULTS
from core.sticklab.phantoms import find_phantoms
from core.sticklab.recommend import cost_of, recommend
from core.sticklab.routine import circle, leave
from core.sticklab.wear import WORN_PAD, PadWear, TriggerWear
from core.sticks import SHAPES, shape_stick
from tests.builders import make_preset
from tests.core.sticklab.rig import left_worn, measured

PRESET = make_preset(tick_hz=60)


def test_the_worn_pads_false_movements_and_turns_go():
    measurement = measured(WORN_PAD)
    advice = recommend([measurement.report], PRESET)
    before, after = (find_phantoms(measurement, "left", p) for p in (PRESET, advice.after))
    assert before.moving_us > before.rest_us / 2
    assert len(before.turns_us) >= 3
    assert (after.movements, after.turns_us) == ([], [])
    assert with_changes(PRESET, advice.changes) == advice.after
    assert recommend([measurement.report], advice.after).changes == []


@settings(max_examples=25)
@given(
    offset=st.tuples(st.floats(-0.15, 0.15), st.floats(-0.15, 0.15)),
    noise=st.floats(0, 0.02),
    reach=st.floats(0.75, 1),
    snapback=st.floats(0, 0.65),
    snapback_ms=st.floats(16, 60),
    shape=st.sampled_from(list(SHAPES)),
    tick_hz=st.sampled_from([30, 60, 144]),
)
def test_a_recommendation_holds_on_another_recording_of_the_pad(shape, tick_hz, **faults):
    preset = make_preset(tick_hz=tick_hz, sticks=[{"name": "left", "shape": shape}])
    after = recommend([measured(left_worn(**faults)).report], preset).after
    found = find_phantoms(measured(left_worn(**faults), seed=1), "left", after)
    assert (found.movements, found.turns_us) == ([], [])
    assert shape_stick(after.stick("left"), faults["reach"], 0.0)[0] == pytest.approx(1)


@pytest.mark.parametrize(("offset", "filter_ms"), [(0.0, 0), (0.25, 34)])
def test_a_swing_is_filtered_if_drift_carries_it_into_a_direction(offset, filter_ms):
    report = measured(left_worn(offset=(offset, 0), snapback=0.38)).report
    assert recommend([report], PRESET).after.stick("left").snapback_ms == filter_ms


def test_a_perfect_pad_costs_little():
    after = recommend([measured(PadWear()).report], PRESET).after
    assert cost_of(after, "left") == (0.07, 0)


def test_several_pads_get_the_worst_of_each_and_it_is_named():
    drifty = measured(left_worn(offset=(0.2, 0)), name="drifty").report
    short = measured(left_worn(reach=0.8), name="short").report
    advice = recommend([drifty, short], PRESET)
    reasons = {each.change.path[1:]: each.reason for each in advice.advice}
    assert (advice.after.stick("left").inner, advice.after.stick("left").outer) == (0.22, 0.78)
    assert reasons["left", "inner"].startswith("drifty")
    assert reasons["left", "outer"].startswith("short")


def test_what_was_not_measured_is_left_alone_and_said():
    preset = make_preset(sticks=[{"name": "left", "snapback_ms": 50}])
    advice = recommend([measured(left_worn(offset=(0.3, 0)), leave()).report], preset)
    assert [change.path for change in advice.changes] == [("sticks", "left", "inner")]
    assert "not fully measured" in advice.cautions[0]


@pytest.mark.parametrize(("inner", "outer"), [(0.05, 0.1), (0.97, 0.99)])
@pytest.mark.parametrize("phase", [leave(), circle()])
def test_half_a_report_never_crosses_the_rings(inner, outer, phase):
    preset = make_preset(sticks=[{"name": "left", "inner": inner, "outer": outer}])
    stick = recommend([measured(left_worn(offset=(0.3, 0), reach=0.7), phase).report], preset)
    assert stick.after.stick("left").inner < stick.after.stick("left").outer


def test_a_trigger_that_cannot_press_is_named():
    report = measured(PadWear(left_trigger=TriggerWear(0, 0.7))).report
    cautions = recommend([report], make_preset(triggers={"press": 0.9})).cautions
    assert cautions == ["Pad0 has a left trigger that never reaches the press threshold."]


@pytest.mark.parametrize("name", ENGINE_DEFAULTS)
def test_an_engine_default_replaces_every_stick_setting(name):
    tuned = make_preset(sticks=[{"name": "left", "exponent": 2, "curve": [{"x": 0.5, "y": 0.2}]}])
    assert with_changes(tuned, ENGINE_DEFAULTS[name].changes).sticks == ENGINE_DEFAULTS[name].sticks


def test_xinputs_default_cuts_at_its_published_counts():
    preset = with_changes(PRESET, ENGINE_DEFAULTS["XInput, radial"].changes)
    assert [round(stick.inner * 32767) for stick in preset.sticks] == [7849, 8689]
    assert round(preset.triggers.deadzone * 255) == 30
