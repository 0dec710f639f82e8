from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from core.errors import InputError
from core.events import Event, Kind
from core.sticklab.course import LEGS
from core.sticklab.engine_defaults import ENGINE_DEFAULTS
from core.sticks import SHAPES
from ui.sticks.plot import Plot, stepped
from ui.theme import LIGHT, apply_theme, theme
from workbench.news import News

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def drag(qtbot):
    def drag(plot, start, *stops):
        qtbot.mousePress(plot, LEFT, pos=plot.place(*start).toPoint())
        for stop in stops:
            qtbot.mouseMove(plot, plot.place(*stop).toPoint())
        qtbot.mouseRelease(plot, LEFT, pos=plot.place(*stops[-1]).toPoint())

    return drag


def colour_at(plot, x, y):
    return plot.grab().toImage().pixelColor(plot.place(x, y).toPoint())


def test_a_ring_is_dragged_from_anywhere_on_it_as_one_undo_step(bench, page, drag):
    shape, before = page("Shape"), bench.preset
    drag(shape.plots["right"], (0, -0.15), (0, -0.2), (0.3, -0.4))
    assert bench.preset.stick("right").inner == pytest.approx(0.5, abs=0.011)
    assert bench.preset.stick("left") == before.stick("left")
    assert shape.curve.stick == bench.preset.stick("right")
    bench.undo_stack.undo()
    assert bench.preset == before


def test_the_rings_stop_at_each_other(bench, page, drag):
    drag(page("Shape").plots["left"], (0.95, 0), (0, 0))
    assert bench.preset.stick("left").outer == 0.16


def test_the_shaped_dot_is_drawn_where_the_setting_puts_it(bench, page, play):
    plot = page("Shape").plots["left"]
    assert plot.hint
    play(700, ("Pad0:LeftY", 0.55))
    assert (plot.hint, colour_at(plot, 0, 0.5)) == ("", theme().warning)
    bench.set_value(("sticks", "left", "inner"), 0.45)
    assert colour_at(plot, 0, 0.2) == theme().warning != colour_at(plot, 0, 0.5)


def test_the_plots_follow_the_cursor_of_a_recording(workspace, page, settle):
    plot = page("Shape").plots["left"]
    workspace.example.click()
    workspace.session.playhead.playing = False
    workspace.session.playhead.seek(2_750_000)
    settle()
    assert (plot.trail.x[-1], plot.trail.y[-1]) == pytest.approx((-0.88, 0), abs=0.08)


def test_the_plots_follow_the_pad_in_hand(workspace, page, play):
    play(50, ("Pad0:LeftX", 0.9))
    play(50, ("Pad1:LeftX", -0.8))
    assert page("Shape").plots["left"].trail.x[-1] == -0.8
    assert workspace.pad.isVisible()


def test_the_curve_is_bent_then_given_points_and_cleared_of_them(bench, page, drag, qtbot):
    curve = page("Shape").curve
    drag(curve, (0.55, 0.5), (0.55, 0.25))
    assert bench.preset.stick("left").exponent == pytest.approx(2, abs=0.05)
    qtbot.mouseDClick(curve, LEFT, pos=curve.place(0.55, 0.6).toPoint())
    drag(curve, (0.55, 0.6), (0.75, 0.7))
    (point,) = bench.preset.stick("left").curve
    assert (point.x, point.y) == pytest.approx((0.5625, 0.7), abs=0.02)
    qtbot.mouseDClick(curve, LEFT, pos=curve.place(0.75, 0.7).toPoint())
    assert bench.preset.stick("left").curve == ()


def test_the_keyboard_reaches_every_handle(bench, page, qtbot):
    shape = page("Shape")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Tab, Qt.Key.Key_Left):
        qtbot.keyClick(shape.plots["left"], key)
    for key in (Qt.Key.Key_Insert, Qt.Key.Key_Up):
        qtbot.keyClick(shape.curve, key)
    stick = bench.preset.stick("left")
    assert (stick.inner, stick.outer, stick.curve[0].y) == (0.16, 0.94, 0.51)
    qtbot.keyClick(shape.curve, Qt.Key.Key_Delete)
    assert bench.preset.stick("left").curve == ()


def test_the_edge_of_a_sector_is_dragged(bench, page, drag):
    shape = page("Shape")
    shape.map.choose("sectors")
    plot = shape.plots["left"]
    drag(plot, plot.handles()[-1].at, (0.8, -0.8 * np.tan(np.radians(15))))
    assert bench.preset.directions.diagonal_deg == pytest.approx(60, abs=1)


def test_an_engine_default_is_one_click_and_one_undo(bench, page):
    before = bench.preset
    next(a for a in page("Shape").defaults.actions() if a.text() == "MonoGame").trigger()
    assert bench.preset.sticks == ENGINE_DEFAULTS["MonoGame"].sticks
    bench.undo_stack.undo()
    assert bench.preset == before


def test_two_settings_show_the_same_motion(bench, page, play):
    compare = page("Compare")
    compare.source.choose("Unity")
    play(700, ("Pad0:LeftX", 0.7))
    assert compare.mine.trail is compare.theirs.trail
    assert (compare.mine.stick.inner, compare.theirs.stick.inner) == (0.15, 0.125)
    compare.keep.click()
    bench.set_value(("sticks", "left", "inner"), 0.4)
    compare.use.click()
    assert bench.preset.stick("left").inner == 0.15


def test_a_trigger_shows_hysteresis_and_its_lines_are_dragged(bench, page, play, drag):
    plot = page("Triggers").plots["TriggerL"]
    for travel in (0.48, 0.9, 0.48, 0.1):
        play(300, ("Pad0:TriggerL", travel))
    shaded = [colour_at(plot, t, 0.96) != theme().canvas for t in (-1.05, -0.75, -0.45, -0.15)]
    assert shaded == [False, True, True, False]
    drag(plot, (-1.5, 0.525), (-1.5, 0.81))
    assert bench.preset.triggers.press == pytest.approx(0.8, abs=0.01)


def test_the_task_is_played_with_the_pad_and_scored(page, play):
    course = page("Try it")
    assert not course.start.isEnabled()
    play(20, ("Pad0:ButtonA", 1))
    course.start.click()
    attempt = course.plot.attempt
    while not attempt.finished and attempt.seconds < 60:
        way = LEGS[attempt.leg].target - attempt.at
        thumb = way / abs(way) * min(1, 0.2 + 3 * abs(way))
        play(33, ("Pad0:LeftX", thumb.real), ("Pad0:LeftY", thumb.imag))
    assert course.scores.rows[0][0] == f"{attempt.score.aim_seconds:.1f} s"


def test_the_task_ends_when_the_pad_goes(page, play, session, clock):
    course = page("Try it")
    play(20, ("Pad0:ButtonA", 1))
    course.start.click()
    session.push(Event(clock.now, Kind.UNPLUG, "Pad0"))
    play(50)
    assert (course.plot.attempt, course.start.isEnabled()) == (None, False)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_draws_a_map_of_its_own_for_each_kind(bench, page, shape):
    view = page("Shape")
    bench.set_value(("sticks", "left", "shape"), shape)
    pictures = set()
    for index in range(view.map.count()):
        view.map.setCurrentIndex(index)
        pictures.add(bytes(view.plots["left"].grab().toImage().constBits()))
    assert len(pictures) == view.map.count()


def test_every_plot_is_saved_as_png_and_svg(workspace, page, session, tmp_path):
    apply_theme(LIGHT)
    session.tell(News.THEME)
    workspace.example.click()
    for title in workspace.pages:
        plots = page(title).findChildren(Plot)
        assert len(workspace.save_menu.actions()) == len(plots)
        for plot in plots:
            plot.save(tmp_path / "plot.PNG")
            plot.save(tmp_path / "plot.svg")
            image = QImage(str(tmp_path / "plot.PNG"))
            assert (image.size(), image.pixelColor(1, 1)) == (plot.size() * 2, LIGHT.canvas)
            assert plot.title in "".join(
                ElementTree.parse(tmp_path / "plot.svg").getroot().itertext()
            )
    with pytest.raises(InputError, match="must end in"):
        plot.save(tmp_path / "plot.gif")


def test_it_fits_a_small_window(workspace):
    assert workspace.minimumSizeHint().width() <= 760
    assert workspace.minimumSizeHint().height() <= 300


def test_a_crowded_trace_keeps_its_spikes():
    value = np.zeros(100_000)
    value[[5, 70_000]] = 1, -1
    x, y = stepped(np.arange(100_000.0), value, 100_000, 100)
    assert (y.max(), y.min(), x[-1]) == (1, -1, 100_000)
    assert len(x) <= 400
