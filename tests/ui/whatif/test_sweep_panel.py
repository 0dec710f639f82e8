import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from core.review.sweep_result import Place
from tests.builders import make_take, tap
from ui.whatif.sweep_panel import SweepPanel


@pytest.fixture
def panel(bench, shown, near_misses, jobs_started):
    return shown(SweepPanel(bench), (470, 370))


def windows(bench, action="jump"):
    return bench.preset.jump.coyote_ms, bench.preset.action(action).buffer_ms


def test_it_runs_by_itself_and_reads_out_the_present_setting(panel):
    assert panel.gain.text() == "Now at coyote 100 ms, buffer 100 ms: 33% fire (1 of 3)"
    assert panel.sample.text() == "3 presses counted, 0 left out as uncertain."
    assert "2 of 2 near misses" in panel.advice.text()


def test_the_recommendation_is_applied_in_one_undo_step_with_no_new_sweep(
    panel, bench, settle, jobs_started
):
    panel.apply_button.click()
    settle()
    assert windows(bench) == (150, 200)
    assert panel.cost.text() == "Cost: 1 buffered, stale by 200 ms on average (200 ms at worst)"
    assert (panel.status, jobs_started) == ("", ["Sweeping"])
    assert not panel.apply_button.isEnabled()
    bench.undo_stack.undo()
    assert windows(bench) == (100, 100)


def test_a_click_on_the_heat_map_adopts_both_windows(qtbot, panel, bench):
    heat_map = panel.plots[0]
    at = heat_map.box_of(panel.result, Place(3, 30)).center().toPoint()
    qtbot.mouseClick(heat_map, Qt.MouseButton.LeftButton, pos=at)
    assert windows(bench) == (50, 500)
    assert heat_map.present == (3, 30)


@pytest.mark.parametrize(("view", "adopted"), [(0, (100, 117)), (1, (100, 100)), (2, (90, 117))])
def test_the_keyboard_adopts_only_what_a_plot_varies(qtbot, panel, bench, view, adopted):
    bench.set_value(("jump", "coyote_ms"), 90)
    panel.view_box.setCurrentIndex(view)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Return):
        qtbot.keyClick(panel.plots[view], key)
    assert windows(bench) == adopted
    assert not panel.plots[view].grab().isNull()


def test_another_action_is_swept_over_its_buffer(panel, bench, settle):
    panel.action_box.choose("dash")
    settle()
    assert panel.plots[2].isVisible()
    panel.apply_button.click()
    assert windows(bench, "dash") == (100, 150)


def test_ticked_takes_are_pooled_until_they_are_closed(panel, bench, settle, near_misses):
    bench.show_take(make_take(tap(100), tick_hz=60), "other")
    settle()
    assert panel.result.presses == 1
    panel.take_picker.choices.aboutToShow.emit()
    boxes = {box.text(): box for box in panel.take_picker.choices.findChildren(QCheckBox)}
    boxes["<b>near</b> && far"].click()
    settle()
    assert (panel.result.presses, panel.take_picker.text()) == (4, "2 takes")
    bench.session.close_take(near_misses)
    settle()
    assert panel.result.presses == 1


def test_another_parameter_makes_it_run_again(qtbot, panel, bench, settle):
    bench.set_value(("jump", "air_jumps"), 1)
    assert "Out of date" in panel.sample.text()
    qtbot.waitUntil(lambda: settle() or not panel.status)
    assert "100% fire" in panel.gain.text()


def test_live_play_is_swept_once_it_rests(qtbot, bench, shown, play, settle, jobs_started):
    panel = shown(SweepPanel(bench))
    assert "No press of jump yet" in panel.hint.text()
    for _ in range(3):
        play(50, Space=1)
        play(1000, Space=0)
    assert len(jobs_started) == 1
    qtbot.waitUntil(lambda: settle() or not panel.status, timeout=20_000)
    assert (panel.result.presses, len(jobs_started)) == (3, 2)
    panel.plots[0].picked.emit(200, 200)
    play(1000)
    assert not panel.status


def test_it_waits_while_hidden_and_runs_when_shown(panel, bench, settle, jobs_started):
    panel.hide()
    bench.set_value(("jump", "air_jumps"), 1)
    settle()
    assert len(jobs_started) == 1
    panel.show()
    assert len(jobs_started) == 2


def test_a_cancelled_sweep_stays_cancelled_until_asked(panel, bench, settle):
    panel.action_box.choose("dash")
    bench.session.jobs.running[-1].cancel()
    settle()
    assert (panel.result, panel.again_button.isVisible()) == (None, True)
    panel.again_button.click()
    settle()
    assert (panel.result.action, panel.again_button.isVisible()) == ("dash", False)
