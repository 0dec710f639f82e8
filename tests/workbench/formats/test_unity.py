import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from core.preset.codec import preset_from
from core.preset.model import Stick
from core.preset.paths import with_value
from core.sticks import shape_stick
from tests.workbench.formats.engine_files import (
    UNITY,
    UNITY_TEXT,
    binding,
    bindings_of,
    composite,
    exported,
    imported,
    mentions,
    unity_asset,
    unity_map,
)
from workbench.formats.exporters import plan_export
from workbench.formats.importers import import_file


def records(path):
    return json.loads(path.read_bytes())["maps"][0]["bindings"]


def merged(folder, path, value, text=UNITY_TEXT):
    preset = imported(folder, UNITY, text).preset
    return exported(with_value(preset, tuple(path.split(".")), value), folder / UNITY)


def test_maps_composites_and_processors_are_read(tmp_path):
    preset, left_out = imported(tmp_path, UNITY, UNITY_TEXT)
    assert bindings_of(preset) == {
        "Jump": ("Space", "Pad:ButtonA"),
        "Dash": ("ShiftLeft", "ShiftRight"),
        "jump (Menu)": ("Pointer2",),
    }
    assert preset.jump.action == "Jump"
    assert (preset.directions.stick, preset.directions.up) == ("left", ("KeyW", "Pad:DPadUp"))
    assert [(each.inner, each.outer) for each in preset.sticks] == [(0.285, 0.845), (0.125, 0.925)]
    assert mentions(left_out, "Player/Jump", "<XRController>/trigger", "Hold(duration=0.1)")
    assert mentions(left_out, "Player/Look", "<Gamepad>/rightStick")
    assert mentions(left_out, "Player/Look", "InvertVector2")
    assert mentions(left_out, "Player/Dash", "<Keyboard>/z in OneModifier")
    assert not mentions(left_out, "StickDeadzone")


@pytest.mark.parametrize(
    ("on_binding", "on_action", "inner", "outer"),
    [
        ("StickDeadzone", "", 0.225, 0.865),
        ("", "stickDeadzone(min=0,max=1)", 0.225, 0.925),
        (
            "StickDeadzone(min=0.5,max=1)",
            "Scale(factor=2),StickDeadzone(min=.5,max=1)",
            0.725,
            0.925,
        ),
    ],
)
def test_deadzones_stack_and_zero_means_the_default(tmp_path, on_binding, on_action, inner, outer):
    move = binding("Move", "<Gamepad>/leftStick", processors=on_binding)
    text = unity_asset(unity_map("Player", move, Move={"processors": on_action}))
    stick = imported(tmp_path, UNITY, text).preset.stick("left")
    assert (stick.inner, stick.outer) == (inner, outer)
    merged(tmp_path, "sticks.left.inner", 0.2, text)
    assert import_file(tmp_path / UNITY).preset.stick("left").inner == 0.2
    assert (tmp_path / UNITY).read_text().lower().count("stickdeadzone") == 1


@given(st.floats(0.13, 0.5), st.floats(0.55, 0.92), st.floats(0, 1))
def test_the_exported_processor_after_unitys_own_gives_the_presets_shape(
    tmp_path_factory, inner, outer, tilt
):
    preset = preset_from({"feelbench_preset": 1, "sticks": [{"inner": inner, "outer": outer}]})
    plan = plan_export(preset, "unity", tmp_path_factory.getbasetemp() / "never written")
    processor = json.loads(plan.files[0].content)["maps"][0]["bindings"][0]["processors"]
    least, most = (float(each[4:]) for each in processor[len("StickDeadzone(") : -1].split(","))
    own = shape_stick(Stick(inner=0.125, outer=0.925), tilt, 0.0)
    in_unity = shape_stick(Stick(inner=least, outer=most), *own)
    assert in_unity == pytest.approx(shape_stick(preset.stick("left"), tilt, 0.0), abs=1e-3)


def test_a_deadzone_smaller_than_unitys_own_is_listed_and_never_written_as_zero(tmp_path):
    plan = merged(tmp_path, "sticks.left.inner", 0.05)
    assert records(tmp_path / UNITY)[0]["processors"] == "StickDeadzone(min=0.00001,max=0.9)"
    assert mentions(plan.left_out, "sticks.left", "inner 0.125 (not 0.05)")


def test_a_platformers_one_axis_is_movement_and_can_gain_another(tmp_path):
    keys = composite("Run", "1DAxis", Negative="<Keyboard>/a", Positive="<Keyboard>/d")
    stick = binding("Run", "<Gamepad>/leftStick/x", processors="AxisDeadzone(min=0.25,max=1)")
    text = unity_asset(unity_map("Player", *keys, stick))
    preset = imported(tmp_path, UNITY, text).preset
    assert (preset.directions.left, preset.directions.up) == (("KeyA",), ())
    assert (preset.stick("left").shape, preset.stick("left").inner) == ("scaled_axial", 0.325)
    merged(tmp_path, "directions.up", ["KeyI"], text)
    assert import_file(tmp_path / UNITY).preset.directions.up == ("KeyI",)


@pytest.mark.parametrize("path", ["<DualShockGamepad>/cross", "<Gamepad>{Player1}/buttonSouth"])
def test_a_particular_pad_is_read_as_any_pad_and_listed(tmp_path, path):
    preset, left_out = imported(tmp_path, UNITY, unity_asset(unity_map("A", binding("Go", path))))
    assert bindings_of(preset) == {"Go": ("Pad:ButtonA",)}
    assert mentions(left_out, "any pad", path)


def test_a_rebinding_changes_the_path_alone(tmp_path):
    merged(tmp_path, "actions.Jump.bindings", ["KeyX", "Pad:ButtonA"])
    assert (tmp_path / UNITY).read_text() == UNITY_TEXT.replace("/space", "/x")


def test_a_new_key_joins_its_composite_and_control_scheme(tmp_path):
    merged(tmp_path, "directions.up", ["KeyW", "Pad:DPadUp", "ArrowUp"])
    after = records(tmp_path / UNITY)
    new = after.pop(6)
    assert after == json.loads(UNITY_TEXT)["maps"][0]["bindings"]
    assert (new["name"], new["path"], new["groups"]) == ("up", "<Keyboard>/upArrow", "Desk")
    assert new["isPartOfComposite"]


def test_unbinding_one_side_of_the_dpad_keeps_the_other_three(tmp_path):
    merged(tmp_path, "directions.up", ["KeyW"])
    paths = [each["path"] for each in records(tmp_path / UNITY) if "dpad" in each["path"]]
    assert paths == [f"<Gamepad>/dpad/{side}" for side in ("down", "left", "right")]


def test_an_action_is_not_written_over_a_vector_of_the_same_name(tmp_path):
    (tmp_path / UNITY).write_text(UNITY_TEXT)
    preset = preset_from(
        {"feelbench_preset": 1, "actions": [{"name": "look", "bindings": ["KeyQ"]}]}
    )
    assert mentions(exported(preset, tmp_path / UNITY).left_out, "something else", "'look'")
    assert "<Keyboard>/q" not in (tmp_path / UNITY).read_text()


def test_a_layout_that_cannot_be_kept_is_announced(tmp_path):
    one_line = json.dumps(json.loads(UNITY_TEXT))
    assert mentions(merged(tmp_path, "sticks.left.inner", 0.3, one_line).left_out, "laid out again")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"maps": [\n}', "line 2, column 1: broken JSON"),
        ('{"feelbench_preset": 1}', 'it has no "maps"'),
        ('{"maps": [{"name": "A", "bindings": [{"path": 3}]}]}', r"maps\[0\].bindings\[0\].path"),
        ('{"maps": []}', "no input actions"),
    ],
)
def test_bad_files_are_refused_with_place_and_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=f"inputactions: .*{message}"):
        imported(tmp_path, UNITY, text)
