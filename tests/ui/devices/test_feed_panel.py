import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractSlider, QApplication

from core.events import Event, Kind
from core.feed import Line
from tests.builders import control, make_take, tap
from ui.devices.feed_panel import FeedPanel
from ui.theme import theme


@pytest.fixture
def panel(bench, shown):
    bench.session.set_moving(False)
    return shown(FeedPanel(bench))


def seen(panel):
    items = map(panel.events.topLevelItem, range(panel.events.topLevelItemCount()))
    return [Line(*map(item.text, range(len(Line._fields)))) for item in items]


def test_live_input_is_listed_and_drawn(panel, play):
    assert "Press a key" in panel.events.hint
    play(100, ("Pad90:LeftX", 0.55), Space=1)
    assert [line[2:] for line in seen(panel)] == [
        ("Pad90:LeftX", "+0.550", "+0.500", "directions"),
        ("Space", "1", "pressed", "jump"),
    ]
    assert panel.states.keyboard.levels == {"Space": 1}
    assert panel.states.pads["Pad90"][1].levels == {"LeftX": 0.55}
    assert not panel.go_live.isVisible()


def test_the_last_event_of_a_stream_is_listed_wherever_it_falls(panel, play):
    for length in range(1, 5):
        for step in range(length):
            play(17, ("Pad0:RightX", length / 10 + step / 100))
        play(84)
        assert seen(panel)[-1].raw == f"+0.{length}{length - 1}0"


def test_a_held_key_is_painted_in_the_accent_colour(panel, play):
    def accent_pixels():
        image = panel.states.keyboard.grab().toImage()
        points = ((x, y) for x in range(0, image.width(), 2) for y in range(image.height()))
        return sum(image.pixelColor(x, y) == theme().accent for x, y in points)

    before = accent_pixels()
    play(100, Space=1)
    assert accent_pixels() > before + 300


def test_a_slider_changes_the_processed_column(panel, bench, play):
    play(100, ("Pad0:TriggerL", 0.6))
    bench.set_value(("triggers", "deadzone"), 0.2)
    assert seen(panel)[0].processed == "0.500"


def test_mouse_and_fingers_are_shown_until_focus_is_lost(panel, session, clock, play):
    for name, value in (("Pointer0", 0), ("Pointer2", 1), ("Touch0", 1), ("Touch1", 1)):
        session.push(Event(clock.now, Kind.CONTROL, name, value, 30, 40))
    session.push(Event(clock.now + 1, Kind.CONTROL, "Pointer0", 0, 31, 40))
    play(100)
    panel.grab()
    assert list(panel.states.pointer.latest) == ["Pointer0", "Pointer2", "Touch0", "Touch1"]
    session.push(Event(clock.now, Kind.FOCUS_LOST))
    play(100)
    assert not any(event.value for event in panel.states.pointer.latest.values())


def test_filters_narrow_the_list_and_survive_new_devices(panel, play, qtbot):
    play(100, ("Pad0:LeftX", 0.3), ("Pad0:ButtonB", 1), KeyQ=1)
    panel.device.setCurrentText("Pad0")
    panel.device.activated.emit(panel.device.currentIndex())
    play(100, ("Pad1:ButtonB", 1))
    assert [line.name for line in seen(panel)] == ["Pad0:LeftX", "Pad0:ButtonB"]
    panel.motion.click()
    assert [line.name for line in seen(panel)] == ["Pad0:ButtonB"]
    qtbot.keyClicks(panel.words, "jump")
    assert (seen(panel), panel.events.hint) == ([], "No event passes these filters.")


def test_scrolling_holds_the_list_still_until_live_is_asked_for(panel, play):
    for step in range(40):
        play(17, ("Pad0:RightX", step / 100))
    play(100)
    assert seen(panel)[-1].raw == "+0.390"
    panel.events.scroll_bar.triggerAction(QAbstractSlider.SliderAction.SliderToMinimum)
    play(100, ("Pad0:RightX", 0.1))
    assert seen(panel)[0].raw == "+0.000"
    panel.go_live.click()
    play(17)
    assert seen(panel)[-1].raw == "+0.100"


def test_picking_a_line_moves_the_cursor_and_the_pictures(panel, bench, settle, qtbot):
    chord = [control(50, "Pad3:ButtonA", 1), control(50, "Pad3:ButtonB", 1)]
    bench.show_take(make_take(tap(10), chord), "Chord")
    top_line = QPoint(50, 5)
    qtbot.mouseClick(panel.events.viewport(), Qt.MouseButton.LeftButton, pos=top_line)
    settle()
    assert panel.states.keyboard.levels == {"Space": 1}
    for expected in (1, 2, 3, 3):
        qtbot.keyClick(panel.events, Qt.Key.Key_Down)
        settle()
        assert panel.events.current == expected
    assert panel.states.pads["Pad3"][1].levels == {"ButtonA": 1, "ButtonB": 1}
    assert panel.source.text() == "Not live: Chord at 50 ms"
    qtbot.keyClick(panel.events, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "50.000\t3\tPad3:ButtonB\t1\tpressed\tdash"


def test_a_long_take_is_listed_a_page_at_a_time(panel, bench, settle, qtbot):
    bench.show_take(make_take(*(tap(20 * n, "KeyQ") for n in range(2000))), "Long")
    bench.session.playhead.seek(20_000_000)
    settle()
    assert panel.events.currentItem().text(0) == "20,000.000"
    assert 10 < len(seen(panel)) < 30
    qtbot.keyClick(panel.events, Qt.Key.Key_End)
    last = panel.events.visualItemRect(panel.events.currentItem())
    assert panel.events.viewport().rect().contains(last.bottomLeft())
    assert seen(panel)[-1].time_ms == "39,990.000"


@pytest.mark.parametrize(
    ("tried", "live"), [("Pad0:Start", True), ("KeyQ", True), ("Tab", False), ("End", False)]
)
def test_trying_a_control_brings_up_live_input(panel, bench, play, tried, live):
    bench.show_take(make_take(tap(10)), "Earlier")
    play(100, (tried, 1))
    assert bench.session.at_live_edge == live


def test_real_pads_come_and_go(panel, plugged):
    first, second = plugged.attach(name="First"), plugged.attach(name="Second")
    second.set(ButtonY=1, Paddle1=1)
    plugged.until(lambda: "ButtonY" in panel.states.pads["Pad1"][1].levels)
    plugged.until(lambda: panel.states.pads["Pad1"][0].remark.text() == "Held: Paddle1")
    assert panel.states.pads["Pad0"][0].remark.text() == "First"
    first.detach()
    plugged.until(lambda: list(panel.states.pads) == ["Pad1"])
