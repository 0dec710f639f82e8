import pytest

from core.engine import Engine
from core.events import Event, Kind
from core.preset.paths import with_value
from core.rules.moment import Edge
from tests.builders import JUMP, control, judge, make_preset, tap


def numpads(preset, *lines):
    return [turn.numpad for turn in judge(preset, *lines).trace.turns]


def stick(t_ms, x, y):
    return [control(t_ms, "Pad0:LeftX", x), control(t_ms, "Pad0:LeftY", y)]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [("neutral", [8, 5, 2]), ("last", [8, 2]), ("first", [8, 2]), ("up", [8, 2]), ("down", [8, 2])],
)
def test_socd_on_the_vertical_axis(rule, expected):
    lines = control(10, "KeyW", 1), control(50, "KeyS", 1), control(90, "KeyW", 0)
    review = judge(make_preset(directions={"socd_y": rule}), *lines)
    assert [turn.numpad for turn in review.trace.turns] == expected
    assert review.trace.turns[-1].t_us == (50_000 if rule in ("last", "down") else 90_000)


def test_a_stick_holds_its_direction_between_the_two_thresholds():
    preset = make_preset(sticks=[{"shape": "none"}])
    lines = [stick(10 * i, x, 0) for i, x in enumerate([0.45, 0.5, 0.41, 0.4, 0.45])]
    turns = judge(preset, *lines).trace.turns
    assert [(turn.t_us, turn.numpad) for turn in turns] == [(10_000, 6), (30_000, 5)]


@pytest.mark.parametrize(
    ("directions", "numpad"), [({}, 9), ({"diagonal_deg": 20}, 6), ({"four_way": True}, 6)]
)
def test_the_diagonals_width_decides_a_lean_of_30_degrees(directions, numpad):
    assert numpads(make_preset(directions=directions), stick(10, 0.866, -0.5)) == [numpad]


def test_both_axes_of_one_report_make_one_turn():
    assert numpads(make_preset(), stick(10, 0.8, 0.8)) == [3]


def test_a_real_reversal_gets_through_the_snapback_filter_once_it_has_lasted():
    preset = make_preset(sticks=[{"snapback_ms": 40}])
    turns = judge(preset, stick(10, 1, 0), stick(300, -1, 0)).trace.turns
    assert [(t.t_us // 1000, t.numpad) for t in turns] == [(10, 6), (300, 5), (340, 4)]


def test_a_quick_half_circle_is_no_reversal():
    points = [(-1, 0), (-0.7, 0.7), (0, 1), (0.7, 0.7), (1, 0)]
    lines = [stick(10 + 10 * i, *point) for i, point in enumerate(points)]
    assert numpads(make_preset(sticks=[{"snapback_ms": 60}]), *lines) == [4, 1, 2, 3, 6]


def test_half_an_axis_and_one_particular_pad_can_be_bound():
    preset = make_preset(actions=[{"name": "lean", "bindings": ["Pad1:RightX-"]}])
    lines = [
        control(10, "Pad0:RightX", -1),
        control(20, "Pad1:RightX", 1),
        control(30, "Pad1:RightX", -1),
    ]
    assert [press.t_us for press in judge(preset, *lines).all_presses()] == [30_000]


def test_unplugging_a_pad_at_rest_presses_nothing():
    preset = make_preset(actions=[{"name": "fire", "bindings": ["Pad:TriggerR"]}])
    lines = control(0, "Pad0:TriggerR", 0), {"t_ms": 10, "signal": "unplug", "device": "Pad0"}
    assert len(judge(preset, *lines)) == 0


def test_two_taps_in_one_tick_are_two_presses():
    assert len(judge(make_preset(actions=[JUMP]), tap(1, hold_ms=2), tap(5, hold_ms=2))) == 2


def test_unbinding_a_held_control_releases_its_action():
    engine = Engine(make_preset(actions=[JUMP]))
    engine.step(0, [Event(0, Kind.CONTROL, "Space", 1.0)])
    engine.retune(with_value(engine.preset, ("jump", "coyote_ms"), 50))
    assert engine.step(1).moment.inputs == ()
    engine.retune(with_value(engine.preset, ("actions", "jump", "bindings"), ["KeyZ"]))
    assert engine.step(2).moment.inputs == (Edge(10_001, "jump", False, 0),)
