import pytest
from PySide6.QtCore import QPoint, Qt

from ui.combos.selection import select_move

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def editor(lab, tab):
    return tab(lab.editor)


@pytest.fixture
def retype(qtbot):
    def retype(field, text):
        field.selectAll()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Qt.Key.Key_Return)

    return retype


def test_notation_is_checked_as_typed_and_applied_only_when_valid(editor, bench, retype):
    retype(editor.notation, "214 kik")
    assert "character 5: unknown action 'kik'" in editor.notation.reading.text()
    assert bench.preset.move("fireball").input == "236 punch"
    retype(editor.notation, "214 kick")
    assert editor.notation.reading.text() == "↓ ↙ ← kick"
    assert bench.preset.move("fireball").input == "214 kick"


def test_a_move_is_entered_by_performing_it(editor, bench, quarter_circle):
    select_move(bench, "stomp")
    editor.perform.click()
    quarter_circle()
    assert bench.preset.move("stomp").input == editor.notation.text() == "236 punch"
    assert not editor.perform.isChecked()
    assert not bench.before_news


def test_renaming_keeps_the_selection_and_a_taken_name_is_refused(editor, bench, retype, settle):
    retype(editor.name, "<b>wave</b>")
    assert (
        bench.session.selected_move == bench.preset.move("cleave").cancels[0].into == "<b>wave</b>"
    )
    retype(editor.name, "JAB")
    settle()
    assert editor.name.text() == "<b>wave</b>"


@pytest.mark.parametrize(
    ("track", "frame", "expected"),
    [(0, 36, range(39)), (1, 12, range(15, 30)), (1, 20, range(15, 33)), (1, 30, range(12, 33))],
    ids=["duration", "start", "whole", "stop"],
)
def test_a_drag_moves_by_frames_and_is_one_undo_step(editor, bench, qtbot, track, frame, expected):
    tracks, before = editor.tracks, bench.preset
    y = round(tracks.box(track, range(0)).center().y())
    first, *later = (QPoint(round(tracks.x_of(frame + by)), y) for by in range(4))
    qtbot.mousePress(tracks, LEFT, pos=first)
    for point in later:
        qtbot.mouseMove(tracks, point)
    qtbot.mouseRelease(tracks, LEFT, pos=later[-1])
    assert tracks.spans[track].ages == expected
    bench.undo_stack.undo()
    assert bench.preset == before


def test_the_keyboard_moves_and_resizes_a_window(editor, qtbot):
    qtbot.keyClick(editor.tracks, Qt.Key.Key_Down)
    qtbot.keyClick(editor.tracks, Qt.Key.Key_Left)
    qtbot.keyClick(editor.tracks, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert editor.tracks.span.ages == range(11, 30)


def test_windows_are_added_set_up_and_removed(editor, bench, retype):
    editor.add_cancel.click()
    editor.details.into.textActivated.emit("jab")
    retype(editor.details.own_input, "8")
    cancel = bench.preset.move("fireball").cancels[1]
    assert (cancel.into, cancel.input) == ("jab", "8")
    editor.add_preinput.click()
    editor.details.allow_menu.aboutToShow.emit()
    editor.details.allow_menu.actions()[0].trigger()
    assert bench.preset.move("fireball").preinputs[0].allow == ("meteor",)
    editor.remove.click()
    assert not bench.preset.move("fireball").preinputs


def test_the_list_copies_reorders_and_removes(lab, bench):
    before = bench.preset
    lab.moves.copy.click()
    lab.moves.up.click()
    assert [cells[0] for cells in lab.moves.table.rows[8:10]] == ["fireball 2", "fireball"]
    lab.moves.remove.click()
    assert (bench.preset, bench.session.selected_move) == (before, "fireball")
