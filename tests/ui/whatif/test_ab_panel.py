import pytest
from hypothesis import given
from msgspec.structs import replace
from PySide6.QtCore import Qt

from core.preset.paths import differences
from tests.builders import JUMP, make_preset
from tests.strategies import presets
from ui.whatif.ab_panel import ABPanel
from ui.whatif.difference_rows import difference_rows
from workbench.document import Document
from workbench.preset_files import built_in_preset, write_preset


@pytest.fixture
def panel(bench, shown):
    return shown(ABPanel(bench))


def choose(panel, text):
    next(each for each in panel.b_menu.actions() if text in each.text()).trigger()


def test_f6_swaps_before_the_tab_has_ever_been_seen(qtbot, bench, window, session):
    window.show_workspace("Combos")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    for name in ("strict", "balanced", "strict"):
        qtbot.keyClick(window, Qt.Key.Key_F6)
        assert (session.preset.name, bench.preset.name) == (name, "balanced")


def test_a_copy_of_a_stays_as_it_was(panel, bench):
    choose(panel, "copy")
    assert panel.hint.isVisible()
    assert not panel.trial_button.isEnabled()
    bench.set_value(("jump", "coyote_ms"), 150)
    assert panel.table.rows == [("Coyote time", "150 ms", "100 ms")]


def test_b_from_a_file_and_a_bad_file_changes_nothing(qtbot, panel, bench, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.whatif.ab_panel.pick_file", lambda *_: tmp_path / "b.json")
    with qtbot.waitSignal(bench.failed):
        choose(panel, "file")
    assert panel.b.name == "strict"
    write_preset(tmp_path / "b.json", built_in_preset("celeste"))
    panel.b_on.click()
    choose(panel, "file")
    assert bench.session.preset.name == "celeste"


def test_editing_a_puts_it_back_on(panel, bench, session, settle):
    panel.swap()
    bench.set_value(("jump", "coyote_ms"), 150)
    settle()
    assert session.preset is bench.preset
    assert panel.a_on.isChecked()


def test_a_blind_trial_from_start_to_results(panel, session, play, settle):
    panel.trial_button.click()
    view = panel.round_view
    assert (view.playing.text(), view.answers[0].isEnabled()) == ("X is on", False)
    for _ in range(2):
        play(50, Space=1)
        play(1500, Space=0)
        panel.swap()
    view.answers[session.preset.name == "balanced"].click()
    assert view.heading.text() == "Blind trial, round 2"
    view.end_button.click()
    settle()
    assert panel.report_view.table.rows[:2] == [
        ("Preferred in rounds", "0", "1"),
        ("Presses", "1", "1"),
    ]
    assert (session.audition, session.blind) == (None, False)


@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize("way", ["close", "open another"])
def test_leaving_puts_a_back(panel, bench, session, settle, blind, way):
    (panel.start_trial if blind else panel.swap)()
    if way == "close":
        panel.close()
    else:
        bench.open_document(Document(built_in_preset("celeste")))
    settle()
    assert (session.preset, session.blind, panel.trial) == (bench.preset, False, None)


def test_differences_are_worded_as_the_parameters_are():
    dash = {"name": "dash"}
    a = make_preset(actions=[JUMP, dash, {"name": "name"}])
    b = make_preset(name="b", actions=[dash, {**JUMP, "bindings": [], "repeat": True}])
    assert difference_rows(a, b) == [
        ("Bindings (jump)", "Space", "none"),
        ("Hold to repeat (jump)", "off", "on"),
        ("Actions: name", "present", "absent"),
        ("Order of actions", "jump, dash", "dash, jump"),
    ]


@given(presets(), presets())
def test_every_difference_has_a_row_that_shows_it(a, b):
    rows = difference_rows(a, b)
    assert len(rows) == len(list(differences(a, replace(b, name=a.name))))
    assert all(before != after for _, before, after in rows)
