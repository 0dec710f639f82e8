import pytest

from core.errors import InputError
from core.preset.codec import preset_from
from core.preset.paths import with_value
from tests.workbench.formats.engine_files import (
    GODOT,
    GODOT_TEXT,
    axis,
    bindings_of,
    button,
    click,
    exported,
    godot_action,
    godot_project,
    imported,
    key,
    mentions,
)
from workbench.formats.importers import import_file


def changed_lines(plan):
    return [line for line in plan.diff.splitlines()[2:] if line[0] in "+-"]


def test_actions_movement_deadzones_and_tick_rate_are_read(tmp_path):
    preset, left_out = imported(tmp_path, GODOT, GODOT_TEXT)
    assert (preset.name, preset.tick_hz) == ("Moth", 120)
    assert bindings_of(preset) == {
        "jump": ("Space", "Pad0:ButtonA"),
        "dash": ("ShiftLeft", "ShiftRight", "Pad:TriggerR"),
        "save": (),
    }
    directions, stick = preset.directions, preset.stick("left")
    assert (directions.stick, directions.left, directions.up) == ("left", ("KeyA",), ("ArrowUp",))
    assert (stick.shape, stick.inner, stick.outer) == ("scaled_radial", 0.3, 1)
    assert (preset.triggers.deadzone, preset.triggers.press) == (0, 0.4)
    assert mentions(left_out, "'jump'", "mouse wheel")
    assert mentions(left_out, "'save'", "Control+KeyS")
    assert mentions(left_out, "deadzone", "'move_up' (0.35)")


@pytest.mark.parametrize(
    ("event", "bindings"),
    [
        (key(90, more=',"keycode":89'), ("KeyY",)),
        (key(4194309), ("Enter",)),
        (key(4194343), ("F12",)),
        (key(4194438), ("Numpad0",)),
        (key(4194326, more=',"location":2,"ctrl_pressed":true'), ("ControlRight",)),
        (click(2), ("Pointer2",)),
        (button(9, device=1), ("Pad1:ShoulderL",)),
        (axis(3, -1.0), ("Pad:RightY-",)),
        (axis(4, -1.0), ()),
        (button(40), ()),
        ("null", ()),
    ],
)
def test_events(tmp_path, event, bindings):
    preset, left_out = imported(tmp_path, GODOT, godot_project(godot_action("act", event)))
    assert bindings_of(preset) == {"act": bindings}
    assert mentions(left_out, "'act' has no equivalent") == (not bindings)


def test_a_key_named_by_character_is_listed_as_a_guess(tmp_path):
    text = godot_project(godot_action("act", key(90, "keycode"), key(88)))
    assert mentions(imported(tmp_path, GODOT, text).left_out, "US keyboard: KeyZ of 'act'")


def test_names_that_differ_only_in_case_are_both_kept_and_merge_back(tmp_path):
    text = godot_project(godot_action("Fire", key(74)), godot_action("fire", key(75)))
    preset, left_out = imported(tmp_path, GODOT, text)
    assert bindings_of(preset) == {"Fire": ("KeyJ",), "fire (2)": ("KeyK",)}
    assert mentions(left_out, "Renamed", "fire (2)")
    exported(with_value(preset, ("actions", "fire (2)", "bindings"), ["KeyL"]), tmp_path / GODOT)
    assert import_file(tmp_path / GODOT).preset.action("fire (2)").bindings == ("KeyL",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("config_version=4\n[input]\n", "only Godot 4"),
        ('config_version=5\n[input]\njump={\n"events": [', "line 4.*ends too soon"),
        ("config_version=5\n[input]\njump=3\n", "line 3: the action 'jump' must look like"),
        ('[input]\njump={"deadzone": nan}', "line 2.*deadzone from 0 to 1"),
        ("[input]\njump={]", "line 2, column 7"),
        ("[server]\nport=80\n", "not a Godot project"),
        ("config_version=5\n", "no input actions"),
    ],
)
def test_bad_files_are_refused_with_place_and_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=f"project.godot: .*{message}"):
        imported(tmp_path, GODOT, text)


def test_a_rebinding_changes_one_event_and_keeps_those_without_an_equivalent(tmp_path):
    preset = imported(tmp_path, GODOT, GODOT_TEXT).preset
    preset = with_value(preset, ("actions", "jump", "bindings"), ["Space", "KeyZ"])
    removed, added = changed_lines(exported(preset, tmp_path / GODOT))
    assert removed == f"-, {button(0, device=0)}"
    assert '"keycode":0,"physical_keycode":90,' in added


def test_a_new_deadzone_goes_to_the_movement_actions_alone(tmp_path):
    menu = godot_action("ui_left", axis(0, -1.0), deadzone=0.5)
    preset = imported(tmp_path, GODOT, GODOT_TEXT.replace("save=", f"{menu}save=")).preset
    plan = exported(with_value(preset, ("sticks", "left", "inner"), 0.1), tmp_path / GODOT)
    assert changed_lines(plan)[1::2] == ['+"deadzone": 0.1,'] * 4
    assert menu in (tmp_path / GODOT).read_text()


def test_a_trigger_action_gets_the_raw_travel_of_a_press_as_its_deadzone(tmp_path):
    actions = [{"name": "fire", "bindings": ["Pad:TriggerR"]}]
    triggers = {"deadzone": 0.2, "press": 0.5}
    preset = preset_from({"feelbench_preset": 1, "actions": actions, "triggers": triggers})
    exported(preset, tmp_path / GODOT)
    assert 'fire={\n"deadzone": 0.6,' in (tmp_path / GODOT).read_text()


@pytest.mark.parametrize(
    "before",
    [
        "config_version=5",
        "config_version=5\n[input] ; none yet\n[other]\nkey=1\n",
        '[input]\nold={"events": []} ; stays\n',
        "[input]\njump={}\n",
    ],
)
def test_an_action_is_added_to_any_shape_of_file(tmp_path, before):
    (tmp_path / GODOT).write_text(before)
    actions = [{"name": "jump", "bindings": ["Space"]}]
    exported(preset_from({"feelbench_preset": 1, "actions": actions}), tmp_path / GODOT)
    assert import_file(tmp_path / GODOT).preset.action("jump").bindings == ("Space",)
    assert set(before.splitlines()) - set((tmp_path / GODOT).read_text().splitlines()) <= {
        "jump={}"
    }


def test_events_may_be_a_typed_array(tmp_path):
    text = f'[input]\njump={{"events": Array[InputEvent]([{key(32)}])}}'
    preset = imported(tmp_path, GODOT, text).preset
    exported(
        with_value(preset, ("actions", "jump", "bindings"), ["Space", "KeyZ"]), tmp_path / GODOT
    )
    assert bindings_of(import_file(tmp_path / GODOT).preset) == {"jump": ("Space", "KeyZ")}


def test_a_name_cannot_add_settings(tmp_path):
    name = 'a"={}\n[autoload]\nb\\'
    exported(preset_from({"feelbench_preset": 1, "actions": [{"name": name}]}), tmp_path / GODOT)
    assert r'"a\"={}\u000a[autoload]\u000ab\\"={' in (tmp_path / GODOT).read_text().splitlines()


def test_a_comment_in_another_encoding_survives_a_merge(tmp_path):
    comment = "; ジャンプ\n".encode("shift_jis")
    preset = imported(tmp_path, GODOT, comment + GODOT_TEXT.encode()).preset
    assert exported(with_value(preset, ("sticks", "left", "inner"), 0.1), tmp_path / GODOT).changed
    assert (tmp_path / GODOT).read_bytes().startswith(comment)
