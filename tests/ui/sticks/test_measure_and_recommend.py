from PySide6.QtCore import Qt

from core.events import Event, Kind
from core.sticklab.routine import circle, flick, leave, pull, tap
from core.sticklab.wear import WORN_PAD, PadWear
from tests.core.sticklab.rig import left_worn, measured
from workbench.pad_reports import reports_folder, save_report, saved_reports


def rows(table):
    return {name: rest for name, *rest in table.rows}


def started(page, play):
    measure = page("Measure")
    assert not measure.start.isEnabled()
    play(20, ("Pad0:ButtonB", 1))
    measure.start.click()
    return measure


def test_the_guided_test_asks_for_a_repeat_then_ends_and_saves(page, play, handle_pad, qtbot):
    measure = started(page, play)
    handle_pad(WORN_PAD, flick(1), leave(4), circle(0.6), leave(0.5))
    assert "▶  Circle it" in measure.steps.text()
    assert "of the rim was covered" in measure.advice.text()
    assert rows(measure.table)["Left stick, reach"] == ["not measured"]
    handle_pad(WORN_PAD, circle(), flick(), pull(), tap(), leave(0.5))
    assert measure.guide is None
    assert rows(measure.table)["Left trigger, rest"] == ["▲ 8.0%"]
    assert [report.name for report in saved_reports().reports.values()] == ["Pad0"]
    qtbot.keyClicks(measure.name, " <b>blue")
    measure.save.click()
    assert [report.name for report in saved_reports().reports.values()] == ["Pad0 <b>blue"]


def test_skipping_every_step_saves_nothing(page, play):
    measure = started(page, play)
    for _ in range(5):
        measure.skip.click()
    assert (measure.guide, measure.start.text()) == (None, "Start test")
    assert saved_reports().reports == {}


def test_an_unplug_keeps_what_was_measured(page, play, handle_pad, session, clock):
    measure = started(page, play)
    handle_pad(PadWear(), circle())
    session.push(Event(clock.now, Kind.UNPLUG, "Pad0"))
    play(50)
    (report,) = saved_reports().reports.values()
    assert report.left.rim.gate == "round"
    assert "Left stick: It was never still" in measure.advice.text()


def test_live_play_is_measured_without_the_guide(page, handle_pad, settle):
    measure = page("Measure")
    handle_pad(left_worn(gate="square"), circle(), pad="Pad90")
    measure.from_take.click()
    settle()
    assert rows(measure.table)["Left stick, circularity error"][0].endswith("square")
    assert "simulated" in measure.table.headerItem().text(1)


def test_a_recommendation_is_applied_still_shown_and_undone(bench, workspace, page):
    recommend, before = page("Recommend"), bench.preset
    assert not recommend.apply.isEnabled()
    workspace.example.click()
    offered = rows(recommend.table)
    assert offered["False turns"][:2] == ["5", "0"]
    recommend.apply.click()
    assert bench.preset.stick("left").snapback_ms == 34
    assert (rows(recommend.table), recommend.apply.isEnabled()) == (offered, False)
    bench.undo_stack.undo()
    assert (bench.preset, recommend.apply.isEnabled()) == (before, True)


def test_a_long_recording_is_judged_by_a_job(workspace, page, settle):
    recommend = page("Recommend")
    worn = left_worn(1000, noise=0.01, offset=(0.2, 0))
    workspace.lab.reports.set_latest(measured(worn, leave(12)))
    assert workspace.session.jobs.running
    settle()
    before, after, _ = rows(recommend.table)["False movements"]
    assert (before[:5], after) == ("1 (11", "0")


def test_saved_reports_are_compared_and_recommended_for_together(workspace, page):
    save_report(measured(left_worn(offset=(0.2, 0)), name="drifty").report)
    save_report(measured(left_worn(reach=0.8), name="short").report)
    (reports_folder() / "torn.json").write_text("{")
    reports, model = page("Reports"), workspace.lab.reports
    assert "torn.json" in reports.note.text()
    for row in range(2):
        model.item(row).setCheckState(Qt.CheckState.Checked)
    assert sorted(rows(reports.table)["Left stick, centre offset"]) == ["0.0%", "▲ 20.0%"]
    advice = rows(page("Recommend").table)
    assert (advice["Inner deadzone"][1], advice["Outer edge"][1]) == ("0.22", "0.78")
