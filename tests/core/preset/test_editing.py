import pytest

from core import InputError
from core.preset.conflicts import binding_conflicts
from core.preset.editing import with_action_renamed, with_new_action, without_action
from core.preset.paths import Difference, differences, with_assignments, with_value
from core.preset.switches import Switches
from tests.builders import make_preset
from workbench.preset_files import built_in_preset

BALANCED = built_in_preset("balanced")


def after(*assignments, preset=BALANCED):
    return with_assignments(preset, assignments)


def test_a_path_reaches_list_items_by_name_in_any_letter_case():
    assert after("Actions.Dash.buffer_ms=250").action("dash").buffer_ms == 250
    assert after("actions.jump.bindings=keyz, pad:buttony").jump_action.bindings == (
        "KeyZ",
        "Pad:ButtonY",
    )


def test_a_name_may_hold_a_dot():
    preset = make_preset(actions=[{"name": "ui.accept"}])
    assert after("actions.ui.accept.buffer_ms=5", preset=preset).actions[0].buffer_ms == 5


def test_changes_are_validated_together():
    assert after("sticks.left.inner=0.97", "sticks.left.outer=1").stick("left").inner == 0.97
    with pytest.raises(InputError, match="must be below outer"):
        after("sticks.left.inner=0.97")


def test_an_unknown_path_suggests_the_nearest():
    with pytest.raises(InputError, match=r"did you mean 'jump\.coyote_ms'"):
        after("jump.coyote=1")


def test_differences_name_values_items_and_order():
    changed = with_new_action(after("jump.coyote_ms=5"), "grab")
    found = list(differences(BALANCED, changed))
    assert found == [
        Difference(("actions", "grab"), None, changed.action("grab")),
        Difference(("jump", "coyote_ms"), 100, 5),
    ]
    turned = with_value(BALANCED, ("actions",), BALANCED.actions[::-1])
    assert [each.after for each in differences(BALANCED, turned)] == [("shoot", "dash", "jump")]


def test_moves_and_the_jump_follow_a_renamed_action():
    renamed = with_action_renamed(with_action_renamed(BALANCED, "shoot", "Fire 1"), "jump", "hop")
    assert renamed.move("fireball").input == '236 "Fire 1"'
    assert renamed.jump_action.name == "hop"


def test_an_action_that_a_move_needs_is_not_removed():
    with pytest.raises(InputError, match="in the input of fireball, uppercut"):
        without_action(BALANCED, "shoot")
    assert without_action(with_action_renamed(BALANCED, "jump", "hop"), "hop").jump_action is None


def test_conflicts_see_that_any_pad_includes_each_pad():
    preset = make_preset(
        actions=[
            {"name": "a", "bindings": ["Pad0:ButtonA", "KeyW"]},
            {"name": "b", "bindings": ["Pad1:ButtonA", "Pad0:ButtonB"]},
            {"name": "c", "bindings": ["Pad:ButtonB"]},
        ]
    )
    assert {conflict.text for conflict in binding_conflicts(preset)} == {
        "KeyW is bound to a and the direction up",
        "Pad0:ButtonB is bound to b and c",
        "Pad:ButtonB is bound to b and c",
    }


@pytest.mark.parametrize(
    ("switch", "left"),
    [("coyote", (0, 600, True)), ("buffer", (150, 0, True)), ("repeat", (150, 600, False))],
)
def test_each_switch_turns_off_only_its_own_thing(switch, left):
    preset = Switches(**{switch: False}).applied_to(built_in_preset("deepnight"))
    assert (preset.jump.coyote_ms, preset.jump_action.buffer_ms, preset.jump_action.repeat) == left


def test_later_assignments_see_a_rename_and_no_item_is_lost_to_one():
    preset = make_preset(actions=[{"name": "a"}, {"name": "b"}, {"name": "c"}])
    renamed = with_assignments(preset, ["actions.a.name=x=y", "actions.x=y.buffer_ms=3"])
    assert renamed.action("x=y").buffer_ms == 3
    with pytest.raises(InputError, match="unknown parameter"):
        with_assignments(preset, ["actions.a.name=x", "actions.a.buffer_ms=3"])
    with pytest.raises(InputError, match="duplicate name 'b'"):
        with_assignments(preset, ["actions.a.name=b", "actions.c.buffer_ms=3"])
