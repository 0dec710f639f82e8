import pytest
from PySide6.QtCore import Qt

from core.events import Event, Kind
from ui.parameters.actions import ActionsGroup
from ui.parameters.bindings import BindingsEditor
from ui.parameters.form import PresetForm
from ui.parameters.panel import ParameterPanel

COYOTE, INNER = ("jump", "coyote_ms"), ("sticks", "left", "inner")


@pytest.fixture
def editors(bench, shown):
    return shown(PresetForm(bench, [COYOTE, INNER])).editors


def test_a_slider_steps_by_frames_and_stores_the_smallest_ms(bench, editors):
    editors[COYOTE].slider.setValue(5)
    assert (bench.preset.jump.coyote_ms, editors[COYOTE].frames.text()) == (84, "5 frames")


def test_a_typed_value_is_kept_and_gives_the_keys_back(qtbot, bench, editors):
    field = editors[COYOTE].field
    field.setFocus()
    field.selectAll()
    qtbot.keyClicks(field, "83")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert (bench.preset.jump.coyote_ms, editors[COYOTE].frames.text()) == (83, "4 frames")
    assert not field.hasFocus()


def test_a_drag_is_one_undo_step_and_reset_goes_back_to_what_was_opened(bench, editors):
    slider = editors[COYOTE].slider
    for stops in ((7, 8, 9), (12,)):
        slider.setSliderDown(True)
        for stop in stops:
            slider.setValue(stop)
        slider.setSliderDown(False)
    bench.undo_stack.undo()
    assert (bench.preset.jump.coyote_ms, slider.value()) == (150, 9)
    bench.undo_stack.redo()
    editors[COYOTE].reset.click()
    assert (bench.preset.jump.coyote_ms, bench.session.document.dirty) == (100, False)


def test_a_value_that_breaks_a_rule_is_refused_with_the_reason(qtbot, bench, editors, settle):
    with qtbot.waitSignal(bench.said) as said:
        editors[INNER].slider.setValue(99)
    settle()
    assert "must be below outer" in said.args[0]
    assert editors[INNER].slider.value() == 15


@pytest.mark.parametrize(
    ("pressed", "added"),
    [(("KeyZ", 1), ["KeyZ"]), (("Pad1:RightY", -0.9), ["Pad:RightY-"]), (("Escape", 1), [])],
)
def test_pressing_a_control_binds_it(bench, shown, play, pressed, added):
    editor = shown(BindingsEditor(bench, ("actions", "jump", "bindings")))
    editor.listen.click()
    play(20, ("Pad0:LeftX", 0.2))
    play(20, pressed)
    assert list(bench.preset.jump_action.bindings) == ["Space", "Pad:ButtonA", *added]
    assert not editor.listen.isChecked()


def test_a_conflict_shows_until_the_binding_is_removed(bench, shown, clock, settle):
    editor = shown(BindingsEditor(bench, ("actions", "jump", "bindings")))
    editor.listen.click()
    bench.session.push(Event(clock.now, Kind.CONTROL, "KeyJ", 1.0))
    settle()
    assert editor.conflicts.text() == "⚠ KeyJ is bound to jump and shoot."
    editor.chips[-1].click()
    assert not editor.conflicts.isVisible()


def test_actions_are_added_renamed_and_removed(bench, shown, monkeypatch):
    group, names = shown(ActionsGroup(bench)), iter(["a & b", "grab"])
    monkeypatch.setattr(
        "ui.parameters.actions.QInputDialog.getText", lambda *_, **__: (next(names), True)
    )
    group.ask_to_add()
    assert group.foldouts["a & b"].is_open
    group.ask_to_rename("a & b")
    assert list(group.foldouts) == ["jump", "dash", "shoot", "grab"]
    group.remove("grab")
    assert list(group.foldouts) == ["jump", "dash", "shoot"]


def test_every_group_opens_within_the_panels_width(bench, shown, settle):
    panel = shown(ParameterPanel(bench), (300, 700))
    panel.put_first(list(panel.groups))
    settle()
    assert panel.widget().minimumSizeHint().width() <= panel.viewport().width()


def test_the_playgrounds_physics_can_be_changed(bench, shown):
    panel = shown(ParameterPanel(bench))
    panel.put_first(["physics"])
    panel.groups["physics"].contents.editors["gravity"].field.setValue(80)
    assert (bench.session.live.game.physics.gravity, bench.session.document.dirty) == (80, False)
