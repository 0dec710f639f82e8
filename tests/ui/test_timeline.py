import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from core.events import Event, Kind
from core.preset.editing import with_action_renamed
from core.take.model import Header, Take
from tests.builders import airborne, control, fact, locked, make_take, tap
from ui.theme import theme
from ui.timeline import ruler
from ui.timeline.panel import TimelinePanel
from ui.timeline.viewport import GUTTER
from workbench.open_take import Origin

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def timeline(bench, shown):
    lines = [airborne(1000, 2000), tap(1120), locked(2500, 2800), tap(2600, "KeyK"), tap(3500)]
    lines += [
        control(300, "Pad0:LeftX", 1),
        fact(400, "state", "<b>slide</b>"),
        fact(5, "poll_gap_ms", 4),
    ]
    bench.show_take(make_take(*lines, tick_hz=60), "test")
    return shown(TimelinePanel(bench), (1040, 420))


def point(canvas, t_ms, title="jump"):
    top = ruler.HEIGHT
    for lane in canvas.lanes:
        if lane.title == title:
            return QPoint(round(canvas.view.x(t_ms * 1000.0)), top + lane.height // 2)
        top += lane.height
    raise AssertionError(f"no lane {title}")


def drag(qtbot, canvas, start, end, modifier=Qt.KeyboardModifier.NoModifier):
    qtbot.mousePress(canvas, LEFT, modifier, start)
    qtbot.mouseMove(canvas, end)
    qtbot.mouseRelease(canvas, LEFT, modifier, end)


def trigger(timeline, text):
    next(a for a in timeline.transport.commands if a.text().replace("&", "") == text).trigger()


def test_it_has_a_lane_for_each_thing_in_the_take(timeline):
    assert [lane.title for lane in timeline.canvas.lanes] == [
        *("ground", "lock", "jump", "dash", "direction", "Pad0:LeftX", "KeyK", "Space"),
        *("pads unread", "state"),
    ]


def test_a_click_explains_a_press_and_its_button_saves_it_undoably(qtbot, bench, timeline):
    qtbot.mouseClick(timeline.canvas, LEFT, pos=point(timeline.canvas, 1120))
    bar = timeline.verdict_bar
    assert (
        bar.sentence.text()
        == "Late by 50 ms (3 frames): a coyote time of 150 ms would have caught it."
    )
    before = timeline.canvas.grab().toImage()
    bar.apply.click()
    assert (bench.preset.jump.coyote_ms, bench.session.selected.verdict.word) == (150, "coyote")
    assert timeline.canvas.grab().toImage() != before
    bench.undo_stack.undo()
    assert bench.session.selected.verdict.word == "late"


def test_the_wheel_zooms_around_the_pointer(timeline):
    canvas, at = timeline.canvas, QPointF(500, 60)
    under, span = canvas.view.time_at(500), canvas.view.span_us
    no_keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(canvas, QWheelEvent(at, at, QPoint(), QPoint(0, 240), *no_keys, False))
    assert canvas.view.span_us < span
    assert canvas.view.time_at(500) == pytest.approx(under, abs=2)


def test_a_drag_pans_and_pauses_following_live_play(qtbot, bench, play, timeline):
    bench.session.go_live()
    play(5000, Space=1)
    play(100, Space=0)
    canvas = timeline.canvas
    drag(qtbot, canvas, QPoint(400, 60), QPoint(500, 60))
    paused_at = canvas.view.start_us
    play(500, Space=1)
    assert canvas.view.start_us == paused_at
    timeline.transport.follow.trigger()
    play(50)
    assert canvas.view.holds(bench.session.live.now_us)


def test_shift_drag_measures_and_the_span_can_be_trimmed_out(qtbot, bench, timeline):
    canvas = timeline.canvas
    drag(qtbot, canvas, point(canvas, 2400), point(canvas, 2900), Qt.KeyboardModifier.ShiftModifier)
    _, ms, _, frames, _ = timeline.transport.measure.text().split()
    assert (float(ms), float(frames)) == pytest.approx((500, 30), rel=0.02)
    timeline.transport.trim.trigger()
    assert bench.session.shown.origin is Origin.CUT
    assert [press.action for press in bench.session.review.all_presses()] == ["dash"]


def test_keys_step_through_the_lost_presses_both_ways(bench, timeline):
    visited = []
    for text in ("Next", "Next", "Next", "Previous"):
        trigger(timeline, f"{text} lost press")
        visited.append(bench.session.selected.t_us // 1000)
    assert visited == [1120, 2600, 1120, 2600]


def test_replay_goes_in_slow_motion_and_by_single_ticks(bench, play, timeline):
    timeline.transport.speed.setCurrentText("¼×")
    timeline.transport.play.trigger()
    play(1000)
    assert bench.session.playhead.t_us == pytest.approx(250_000, abs=100)
    for text, t_us in (("forward", 266_666), ("forward", 283_333), ("back", 266_666)):
        trigger(timeline, f"One tick {text}")
        assert bench.session.playhead.t_us == t_us


def test_no_brief_press_disappears_with_an_hour_in_view(bench, shown):
    times = range(1_000_000, 3_600_000_000, 97_000_000)
    events = [Event(t + d, Kind.CONTROL, "KeyP", float(not d)) for t in times for d in (0, 1000)]
    bench.show_take(Take(Header(1, 60), events), "hour")
    canvas = shown(TimelinePanel(bench)).canvas
    picture, y = canvas.grab().toImage(), point(canvas, 0, "KeyP").y()
    lit = [x for x in range(GUTTER, canvas.width()) if picture.pixelColor(x, y) == theme().muted]
    assert all(any(abs(x - canvas.view.x(float(t))) <= 1.5 for x in lit) for t in times[1:])
    assert len(lit) <= 2 * len(times)


def test_going_to_a_lost_press_closes_in_on_it_and_scrolls_to_its_lane(timeline, bench, settle):
    timeline.resize(1040, 170)
    settle()
    canvas = timeline.canvas
    for _ in range(10):
        trigger(timeline, "Scroll lanes down")
    bottom = canvas.scroll_bar.value()
    assert bottom == canvas.scroll_bar.maximum() > 0
    trigger(timeline, "Next lost press")
    assert canvas.view.span_us == 2_000_000
    assert canvas.view.holds(bench.session.selected.t_us)
    assert point(canvas, 0).y() - canvas.scroll_bar.value() > ruler.HEIGHT


def test_a_replay_does_not_turn_the_page_past_the_end(timeline, bench, play):
    trigger(timeline, "Replay or pause")
    play(6000)
    view = timeline.canvas.view
    assert bench.session.playhead.t_us == bench.session.end_us
    assert view.holds(bench.session.end_us)
    assert view.holds(2_000_000)


def test_a_long_name_leaves_the_verdict_and_the_value_readable(timeline, bench):
    bench.edit(lambda preset: with_action_renamed(preset, "dash", "W" * 40), "Rename")
    bench.session.select(bench.session.review.press(1))
    bench.publish()
    bar = timeline.verdict_bar
    assert "…" in bar.heading.text()
    assert bar.heading.text().endswith("early")
    assert bar.apply.text().endswith(" ms")
    assert "W" * 40 in bar.apply.toolTip()
