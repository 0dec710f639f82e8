import pytest
from PySide6.QtCore import QPoint, Qt

from ui.play.workspace import PlayWorkspace
from workbench.document import Document
from workbench.preset_files import built_in_preset
from workbench.take_files import find_take, read_take

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def workspace(bench, shown):
    bench.show_take(read_take(find_take("first-run")), "example")
    return shown(PlayWorkspace(bench))


@pytest.fixture
def presses(workspace):
    return workspace.tools.widget(0).panel


def verdict_column(presses):
    table = presses.table
    return [table.index(row, 2).data().split()[1] for row in range(table.rowCount())]


def test_the_list_sorts_and_filters(presses):
    presses.view.sortByColumn(3, Qt.SortOrder.DescendingOrder)
    assert verdict_column(presses)[:2] == ["early", "late"]
    presses.lost_only.setChecked(True)
    assert verdict_column(presses) == ["early", "late"]


def test_the_list_the_histogram_and_the_level_select_the_same_press(
    qtbot, bench, presses, workspace, settle
):
    histogram = presses.histogram
    qtbot.mouseClick(histogram, LEFT, pos=QPoint(histogram.width() - 2, 40))
    settle()
    assert (bench.session.selected.verdict.word, presses.view.currentIndex().row()) == ("late", 0)
    qtbot.mouseClick(
        presses.view.viewport(), LEFT, pos=QPoint(30, presses.view.rowViewportPosition(1) + 5)
    )
    settle()
    assert bench.session.selected.verdict.word == "coyote"
    assert workspace.playground.ghost[1].t_us == bench.session.selected.fired_us


def test_a_slider_marks_the_rescued_press_and_moves_its_ghost(bench, presses, workspace, settle):
    bench.session.select(bench.session.review.press(0))
    settle()
    fell_to = workspace.playground.ghost[-1]
    bench.set_value(("jump", "coyote_ms"), 150)
    assert presses.table.index(0, 4).data() == "rescued"
    assert "1 rescued" in presses.summary.text()
    assert workspace.playground.ghost[-1].y < fell_to.y


def test_a_live_verdict_appears_where_it_happened(bench, workspace, play):
    bench.session.go_live()
    play(930, ArrowRight=1)
    play(200, Space=1)
    (mark,) = workspace.playground.marks
    assert mark.press.verdict.word == "late"
    assert 8.3 < mark.feet.x() < 10
    workspace.controls.reset.click()
    assert bench.session.live.game.body.x == 2.5


def test_switching_coyote_time_off_loses_the_coyote_jump(bench, presses, workspace):
    workspace.controls.switches[0].click()
    assert verdict_column(presses)[:2] == ["late", "late"]
    assert bench.preset.jump.coyote_ms == 100


def test_the_whole_first_example_is_marked_in_the_level(bench, workspace):
    assert len(workspace.playground.marks) == len(bench.session.review)


def test_a_preset_without_a_jump_says_so(bench, workspace):
    assert "jump: Space" in workspace.controls.keys.text()
    bench.open_document(Document(built_in_preset("fighter")))
    assert "no jump in this preset" in workspace.controls.keys.text()
