from PySide6.QtCore import Qt

from core.preset.model import Preset
from ui.theme import LIGHT, apply_theme
from workbench.document import Document
from workbench.news import News

FIREBALL = 8


def came_out(table):
    return [cells[1] for cells in table.rows]


def test_training_follows_live_play(lab, play):
    play(50, ArrowDown=1)
    play(50, ArrowRight=1)
    assert lab.moves.lit[FIREBALL][1] == 2
    play(50, ArrowDown=0)
    play(300, KeyJ=1)
    assert lab.history.lines[1:3] == [("3", "→  "), ("3", "↘  ")]
    assert lab.meter.status.text().endswith("of 36. Cancels into: meteor.")
    assert came_out(lab.attempts.table) == ["fireball"]


def test_it_says_which_keys_play(lab):
    assert lab.keys.text() == (
        "To play, move: Left, Right, Up, Down · punch: J · kick: K · slash: L"
    )


def test_switching_sides_mirrors_the_motion(lab, quarter_circle):
    lab.meter.side.click()
    quarter_circle(forward="ArrowLeft")
    assert lab.meter.side.text().startswith("Facing left")
    assert came_out(lab.attempts.table) == ["fireball"]


def test_a_near_miss_is_mended_by_its_button_and_undone(lab, bench, example):
    example("overlap")
    lab.attempts.table.setCurrentIndex(lab.attempts.table.model().index(2, 0))
    assert bench.session.selected.number == 2
    [apply] = lab.attempts.why.buttons
    assert apply.text() == "Set uppercut's step window to 217 ms"
    apply.click()
    assert came_out(lab.attempts.table) == ["fireball", "uppercut", "uppercut"]
    assert bench.session.selected_move == "uppercut"
    bench.undo_stack.undo()
    assert came_out(lab.attempts.table) == ["fireball", "uppercut", "fireball"]


def test_a_click_leaves_the_arrow_keys_to_the_game(lab, qtbot, bench):
    table = lab.moves.table
    qtbot.mouseClick(
        table.viewport(),
        Qt.MouseButton.LeftButton,
        pos=table.visualItemRect(table.topLevelItem(1)).center(),
    )
    assert bench.session.selected_move == "cross"
    assert lab.focusWidget() is not table


def test_the_matchers_are_compared_again_as_a_slider_moves(lab, tab, bench, example):
    example("fourth-forward")
    table = tab(lab.matchers).table
    assert table.rows[1][1:] == ("jab", "rush", "rush", "≠ differs")
    bench.set_value(("moves", "rush", "step_ms"), 17)
    assert table.rows[1][1:] == ("jab", "jab", "jab", "")


def test_a_drill_gives_a_rate_and_hands_its_timing_to_the_simulation(
    lab, tab, quarter_circle, settle
):
    drill = tab(lab.drill)
    quarter_circle()
    drill.start.click()
    for first_gap_ms in [50] * 8 + [250] * 2 + [50]:
        quarter_circle(first_gap_ms)
    assert drill.status.text() == "fireball: 8 of 10 (80%)."
    assert drill.gaps.rows[0] == ("↓ to ↘", "90 ms", "84 ms", "50 to 250 ms", "10")
    assert drill.why.lines[0][0] == "Came out instead: jab ×2."
    drill.fit.click()
    settle()
    simulation = lab.simulation.panel
    assert simulation.summary.text().startswith("Simulated: 63 ms between steps, spread 51 ms")
    assert (len(simulation.table.rows), simulation.curve.move) == (20, "fireball")


def test_a_finding_follows_edits_and_opens_on_the_timeline(lab, tab, bench):
    findings = tab(lab.findings)
    assert findings.summary.text() == "No faults, 3 notes."
    bench.set_value(("moves", "clinch", "priority"), -1)
    assert findings.list.item(0).text().startswith("Fault: clinch can never fire")
    findings.open.click()
    review = bench.session.review
    assert [review.preset.moves[run.move].name for run in review.moves.runs] == ["front kick"]


def test_every_tab_copes_with_an_empty_preset_and_a_new_theme(lab, tab, bench):
    bench.open_document(Document(Preset(1)))
    apply_theme(LIGHT)
    bench.session.tell(News.THEME)
    for index in range(lab.tabs.count()):
        assert not tab(lab.tabs.widget(index)).grab().isNull()
    lab.moves.add.click()
    assert lab.tabs.currentWidget() is lab.editor
    assert lab.editor.notation.text() == "236"
    assert lab.minimumSizeHint().width() < 760
    assert lab.minimumSizeHint().height() < 300
