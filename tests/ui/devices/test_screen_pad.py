import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtTest import QTest

from core.controls import split_pad, value_range
from core.sticklab.wear import WORN_PAD
from core.take.series import stick_series
from ui.devices.pad_layout import BUTTONS, DPAD, STICKS, box_of, part_at
from ui.devices.screen_pad import ScreenPad
from ui.devices.simulated_pad import SimulatedPad

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key


@pytest.fixture
def pad(bench, clock, shown):
    return shown(ScreenPad(bench, clock), (300, 190))


@pytest.fixture
def levels(session, play):
    def levels():
        play(34)
        return {split_pad(name)[1]: value for name, value in session.live.levels.items()}

    return levels


def spot(pad, control, dx=0, dy=0):
    return pad.surface.to_widget().map(box_of(control).center() + QPointF(dx, dy)).toPoint()


@pytest.mark.parametrize("control", [button.control for button in (*BUTTONS, *DPAD.arms)])
def test_a_button_is_down_while_the_mouse_holds_it(pad, session, levels, control):
    QTest.mousePress(pad.surface, LEFT, pos=spot(pad, control))
    assert levels() == {control: 1}
    assert list(session.live.levels) == [f"Pad90:{control}"]
    QTest.mouseRelease(pad.surface, LEFT)
    assert levels() == {}


def test_a_stick_stops_at_its_rim_and_springs_back(pad, levels):
    QTest.mousePress(pad.surface, LEFT, pos=spot(pad, "RightX"))
    QTest.mouseMove(pad.surface, spot(pad, "RightX", 80, -80))
    assert levels() == pytest.approx({"RightX": 0.707, "RightY": -0.707}, abs=0.01)
    QTest.mouseRelease(pad.surface, LEFT)
    assert levels() == {}


def test_a_trigger_eases_off_and_the_dpad_rolls(pad, levels):
    QTest.mousePress(pad.surface, LEFT, pos=spot(pad, "TriggerL"))
    QTest.mouseMove(pad.surface, spot(pad, "TriggerL", 0, 20))
    assert levels() == pytest.approx({"TriggerL": 0.5}, abs=0.03)
    QTest.mouseRelease(pad.surface, LEFT)
    QTest.mousePress(pad.surface, LEFT, pos=spot(pad, "DPadDown"))
    QTest.mouseMove(pad.surface, spot(pad, "DPadDown", 19, 0))
    assert levels() == {"DPadDown": 1, "DPadRight": 1}
    QTest.mouseRelease(pad.surface, LEFT)


def test_two_fingers_hold_two_parts(pad, levels):
    screen, surface = QTest.createTouchDevice(), pad.surface

    def touch():
        return QTest.touchEvent(surface, screen, False)

    up, a = spot(pad, "DPadUp"), spot(pad, "ButtonA")
    first = touch()
    first.press(0, up, surface).press(1, a, surface).commit()
    assert levels() == {"DPadUp": 1, "ButtonA": 1}
    first.move(0, up, surface).release(1, a, surface).commit()
    assert levels() == {"DPadUp": 1}
    first.release(0, up, surface).commit()
    assert levels() == {}


def test_the_keyboard_reaches_every_part(pad, levels, qtbot):
    surface = pad.surface
    pad.activateWindow()
    qtbot.waitUntil(pad.isActiveWindow)
    surface.setFocus(Qt.FocusReason.TabFocusReason)

    def holding(*keys):
        for key in keys:
            QTest.keyPress(surface, key)
        held = levels()
        for key in keys:
            QTest.keyRelease(surface, key)
        return held

    assert holding(Key.Key_Shift, Key.Key_Left) == {"LeftX": -0.5}
    QTest.keyClick(surface, Key.Key_Tab)
    assert holding(Key.Key_Up, Key.Key_Right) == {"DPadUp": 1, "DPadRight": 1}
    QTest.keyClick(surface, Key.Key_Tab)
    assert holding(Key.Key_Down) == {"RightY": 1}
    QTest.keyClick(surface, Key.Key_Tab)
    for button in BUTTONS:
        assert holding(Key.Key_Return) == {button.control: 1}
        QTest.keyClick(surface, Key.Key_Right)
    QTest.keyPress(surface, Key.Key_Return)
    QTest.keyClick(surface, Key.Key_Tab)
    assert pad.worn.hasFocus()
    assert levels() == {}


@pytest.mark.parametrize("hidden", [True, False])
def test_it_lets_go_when_hidden_or_left(pad, levels, qapp, hidden):
    pad.worn.setChecked(hidden)
    QTest.mousePress(pad.surface, LEFT, pos=spot(pad, "ButtonX"))
    assert "ButtonX" in levels()
    if hidden:
        pad.hide()
    else:
        qapp.sendEvent(pad, QEvent(QEvent.Type.WindowDeactivate))
    pad.advance()
    assert levels() == {}
    QTest.mouseRelease(pad.surface, LEFT)


def test_a_worn_stick_drifts_and_snaps_back_at_its_own_report_rate(pad, session, clock, levels):
    def wait(ms):
        for step in range(ms // 2):
            clock.now += 2000
            pad.advance()
            if step % 8 == 7:
                pad.bench.frame()

    pad.worn.setChecked(True)
    wait(96)
    rest = stick_series(session.live.take, "Pad90", "left")
    assert (rest.x.mean(), rest.y.mean()) == pytest.approx(WORN_PAD.left.offset, abs=0.02)
    assert set(rest.t_us[2:] - rest.t_us[1:-1]) == {8000}
    QTest.mousePress(pad.surface, LEFT, pos=spot(pad, "LeftX", 31, 0))
    wait(96)
    QTest.mouseRelease(pad.surface, LEFT)
    wait(160)
    flick = stick_series(session.live.take, "Pad90", "left").x
    assert flick.max() == pytest.approx(WORN_PAD.left.reach, abs=0.04)
    assert flick.min() < -0.4
    pad.worn.setChecked(False)
    assert levels() == {}


def test_a_worn_stick_streams_by_itself(pad, clock, qtbot):
    pad.worn.setChecked(True)
    before = pad.surface.levels
    clock.now += 50_000
    qtbot.waitUntil(lambda: pad.surface.levels != before)


POINTS = st.builds(QPointF, st.floats(-50, 330), st.floats(-50, 190))
PARTS = st.sampled_from([*BUTTONS, *STICKS, DPAD])


@given(st.lists(st.tuples(st.integers(0, 2), PARTS, POINTS, st.booleans()), max_size=20))
def test_any_gesture_stays_in_range_and_ends_at_rest(gestures):
    pad, events = SimulatedPad(), []
    for step, (finger, part, at, worn) in enumerate(gestures):
        held = part.held(part.box.center(), at)
        assert part_at(part.box.center()) == part
        assert part is DPAD or math.hypot(*held.values()) <= 1 + 1e-9
        events += pad.wear(step * 20_000, worn) + pad.hold(step * 20_000 + 9000, finger, held)
    events += pad.wear(10**6, False)
    for finger in range(3):
        events += pad.hold(10**6, finger, {})
    assert all(value_range(e.name)[0] <= e.value <= 1 for e in events)
    assert [e.t_us for e in events] == sorted(e.t_us for e in events)
    assert not any({e.name: e.value for e in events}.values())
