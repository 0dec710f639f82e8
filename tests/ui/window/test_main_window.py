import os
import signal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QRadioButton,
    QSlider,
    QTabWidget,
    QWidget,
)

from core.playground.body import Physics
from core.preset.editing import with_action_renamed
from core.preset.paths import Change
from tests.builders import airborne, fired, make_take, tap
from ui.window.focus_ring import FocusRing
from ui.window.main_window import MainWindow
from ui.window.tab_order import next_stop, tab_stops
from ui.workspaces import WORKSPACES
from workbench.capture.virtual_pad import VirtualPad
from workbench.clock import now_us
from workbench.open_take import Origin
from workbench.take_files import find_take, read_take


@pytest.mark.parametrize("workspace", [each.title for each in WORKSPACES])
def test_each_workspace_fits_a_small_screen_in_both_themes(window, settle, workspace):
    window.docks["pad"].show()
    window.show_workspace(workspace)
    for name, is_light in (("light", True), ("dark", False)):
        window.set_theme(name)
        settle()
        picture = window.workspaces[workspace].grab().toImage()
        mean = picture.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
        assert (mean.pixelColor(0, 0).lightness() > 128) == is_light
    assert window.minimumSizeHint().width() <= 1366
    assert window.minimumSizeHint().height() <= 700


def test_tab_reaches_the_workspace_before_the_parameters_and_comes_round(window):
    window.tabs.setFocus()
    stops = []
    while (stop := next_stop(window, True)) is not window.tabs:
        stop.setFocus()
        stops.append(stop)
    reset = window.workspaces["Play"].panel.controls.reset
    coyote = window.parameters.groups["jump"].contents.editors["jump", "coyote_ms"].slider
    assert (
        stops.index(reset) < stops.index(coyote) < stops.index(window.timeline.transport.scrubber)
    )


def test_names_are_never_read_as_markup(window, bench, settle):
    name = "<h1>big</h1> &x"
    bench.change([Change(("name",), name), Change(("moves", "fireball", "name"), name)], "Rename")
    bench.edit(lambda preset: with_action_renamed(preset, "jump", name), "Rename")
    bench.show_take(read_take(find_take("first-run")), name)
    bench.session.select(bench.session.review.press(0))
    for workspace in WORKSPACES:
        window.show_workspace(workspace.title)
        settle()
    labels = [label for label in window.findChildren(QLabel) if "<h1>" in label.text()]
    assert {label.textFormat().name for label in labels} == {"PlainText"}
    assert not [each for each in window.findChildren(QWidget) if "<h1>" in each.toolTip()]
    assert window.open_bar.preset.text().startswith("<h1>big</h1> &&x")


def test_playing_brings_up_the_live_take_but_not_while_following_a_game(window, bench, play, qtbot):
    window.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is window)
    followed = bench.show_take(read_take(find_take("late-jump")), "game", Origin.FOLLOWED)
    play(50, Space=1)
    assert bench.session.shown is followed
    example = bench.show_take(read_take(find_take("late-jump")), "example")
    play(50, Space=0, ArrowDown=1)
    assert bench.session.shown is example
    play(50, Space=1)
    assert bench.session.at_live_edge


class TestWithRealCapture:
    @pytest.fixture
    def clock(self):
        return now_us

    @pytest.fixture(autouse=True)
    def running(self, window, bench):
        bench.session.capture.start()
        bench.frames.start()
        yield
        bench.frames.stop()

    def test_the_virtual_pad_reaches_the_timeline_and_the_review(self, window, bench, qtbot):
        pad = VirtualPad(bench.session.capture)
        qtbot.waitUntil(lambda: bool(bench.session.capture.pads), timeout=20_000)
        pad.set(ButtonA=1, LeftX=1.0)
        wanted = {"jump", "direction", "Pad0:ButtonA", "Pad0:LeftX"}
        qtbot.waitUntil(lambda: wanted <= {lane.title for lane in window.timeline.canvas.lanes})
        assert bench.session.review.press(0).verdict.word == "direct"

    def test_when_capture_dies_the_window_says_why_and_can_restart_it(self, window, bench, qtbot):
        capture, banners = bench.session.capture, window.banners
        os.kill(capture.pid, signal.SIGTERM if os.name == "nt" else signal.SIGKILL)
        qtbot.waitUntil(banners.restart.isVisible, timeout=20_000)
        assert "Keyboard and mouse still work" in banners.problems.text()
        banners.restart.click()
        qtbot.waitUntil(lambda: not banners.restart.isVisible())
        assert capture.pid is not None


def test_a_recovered_take_is_offered(window, bench, settle):
    window.offer_recovered([find_take("late-jump")])
    window.banners.offers["recovered"].findChildren(QPushButton)[0].click()
    settle()
    assert (bench.session.shown.title, window.banners.offers) == ("late-jump.jsonl", {})


def test_a_game_that_disagrees_is_pointed_out(bench, window):
    lines = tap(500), fired(500), airborne(1000, 2000), tap(1050)
    bench.show_take(make_take(*lines, tick_hz=60), "log", Origin.FILE)
    assert "jump at 1,050 ms" in window.note.disagreement.text()
    window.note.show_press.click()
    assert bench.session.selected.t_us == 1_050_000


def test_an_example_opens_in_its_workspace_with_its_lesson(window):
    window.takes.open_example(find_take("overlap"))
    assert window.workspaces["Combos"].isVisible()
    assert window.note.about.text().startswith("Scripted: ")


def test_the_playground_physics_are_remembered(window, bench):
    game, group = bench.session.live.game, window.parameters.groups["physics"]
    group.set_open(True)
    for editor in group.contents.editors.values():
        editor.edited.emit(editor.param.most)
    chosen = game.physics
    window.save_layout()
    game.physics = Physics()
    assert game.physics != chosen
    again = MainWindow(bench)
    assert game.physics == chosen
    again.deleteLater()


@pytest.mark.parametrize("workspace", [each.title for each in WORKSPACES])
def test_every_control_is_reached_by_tab_and_has_room_for_its_text(window, settle, workspace):
    window.takes.open_example(find_take("overlap"))
    window.show_workspace(workspace)
    settle()
    tabs = window.workspaces[workspace].findChild(QTabWidget)
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        settle()
        stops = [*tab_stops(window)]
        for kind in (QPushButton, QCheckBox, QRadioButton, QComboBox, QSlider, QAbstractSpinBox):
            for each in window.findChildren(kind):
                if each.isVisible() and each.isEnabled():
                    assert each in stops, (tabs.tabText(index), each)
        for each in filter(QWidget.isVisible, window.findChildren(QPushButton)):
            text_width = each.fontMetrics().size(0, each.text()).width()
            assert text_width < each.width(), each.text()


def test_a_ring_shows_where_tab_has_gone(window, qtbot):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    for _ in range(3):
        window.focusNextPrevChild(True)
        (ring,) = filter(QWidget.isVisible, window.findChildren(FocusRing))
        assert ring.parentWidget() is window.focusWidget()
    window.workspaces["Play"].panel.controls.reset.setFocus()
    window.show_workspace("Sticks")
    assert not any(map(QWidget.isVisible, window.findChildren(FocusRing)))


def test_only_a_list_that_was_clicked_takes_up_and_down_from_the_game(window, qtbot, settle):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    reset, is_game_key = (
        window.workspaces["Play"].panel.controls.reset,
        window.routing.desk.is_game_key,
    )
    window.show_workspace("Combos")
    settle()
    moves = window.workspaces["Combos"].panel.moves.table
    window.show_workspace("Play")
    reset.setFocus()
    window.show_workspace("Combos")
    assert (moves.hasFocus(), is_game_key("ArrowDown")) == (True, True)
    window.setFocus()
    moves.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    moves.setFocus()
    assert (is_game_key("ArrowDown"), is_game_key("ArrowLeft")) == (False, True)
