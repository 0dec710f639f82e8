"""What must hold for every engine that can be both read and written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.controls import HALF_AXES, KEYS, PAD_BUTTONS, POINTERS, TOUCHES, TRIGGERS
from core.preset.codec import preset_from
from core.preset.model import SIDES
from core.preset.paths import with_value
from tests.builders import make_preset
from tests.workbench.formats.engine_files import (
    GODOT,
    SAMPLES,
    UNITY,
    bindings_of,
    exported,
    imported,
    mentions,
)
from workbench.formats.importers import import_file
from workbench.preset_files import built_in_names, built_in_preset

pytestmark = pytest.mark.parametrize("name", [UNITY, GODOT])

SAVED_AS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "blank lines after": lambda text: f"{text}\n\n".encode(),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
}
EVERY_BINDING = (
    *(*KEYS, *POINTERS, *TOUCHES),
    *(f"Pad:{part}" for part in (*PAD_BUTTONS, *TRIGGERS, *HALF_AXES)),
)
_COMMON = "KeyW KeyA Space ShiftLeft ShiftRight Pointer2 Pad:ButtonA Pad:TriggerR".split()  # noqa: SIM905
_DPAD = [f"Pad:DPad{side.title()}" for side in SIDES]
_bindings = st.lists(st.sampled_from([*_COMMON, *_DPAD]), unique=True, max_size=5)
_names = st.sampled_from(["JUMP", "dash"]) | st.text(max_size=8).map("a{}".format)
presets = st.fixed_dictionaries(
    {
        "feelbench_preset": st.just(1),
        "actions": st.lists(
            st.fixed_dictionaries({"name": _names, "bindings": _bindings}),
            unique_by=lambda action: action["name"].casefold(),
            max_size=4,
        ),
        "directions": st.fixed_dictionaries(
            {"stick": st.sampled_from(["left", "right", "none"]), **dict.fromkeys(SIDES, _bindings)}
        ),
    }
).map(preset_from)


def assert_holds_bindings(path, preset):
    held = import_file(path).preset
    by_name = {name.casefold(): set(bindings) for name, bindings in bindings_of(held).items()}
    for action in preset.actions:
        assert by_name[action.name.casefold()] == set(action.bindings)
    assert held.directions.stick == preset.directions.stick
    for side in SIDES:
        assert set(getattr(held.directions, side)) == set(getattr(preset.directions, side))


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_merging_keeps_the_way_the_file_was_saved(tmp_path, name, save):
    preset = imported(tmp_path, name, SAMPLES[name]).preset
    changed = with_value(preset, ("directions", "left"), ["KeyQ", "Pad:ButtonY"])
    exported(changed, tmp_path / name)
    expected = save((tmp_path / name).read_text())

    assert imported(tmp_path, name, save(SAMPLES[name])).preset == preset
    untouched = exported(preset, tmp_path / name)
    assert (untouched.changed, untouched.diff, untouched.left_out) == ([], "", [])
    exported(changed, tmp_path / name)
    assert (tmp_path / name).read_bytes() == expected


@settings(max_examples=60)
@given(first=presets, second=presets, start_from_sample=st.booleans())
def test_any_bindings_and_names_are_read_back_after_any_merge(
    tmp_path_factory, name, first, second, start_from_sample
):
    path = tmp_path_factory.getbasetemp() / name
    path.write_text(SAMPLES[name] if start_from_sample else "")
    for preset in (first, second):
        exported(preset, path)
        assert_holds_bindings(path, preset)
        assert not exported(preset, path).changed


def test_every_binding_is_either_kept_or_named(tmp_path, name):
    actions = [{"name": f"on {each}", "bindings": [each]} for each in EVERY_BINDING]
    plan = exported(preset_from({"feelbench_preset": 1, "actions": actions}), tmp_path / name)
    held = bindings_of(import_file(tmp_path / name).preset)
    for each in EVERY_BINDING:
        is_named = mentions(plan.left_out, "Not bound", f" {each} of ")
        assert held[f"on {each}"] == (() if is_named else (each,))
    assert sum(map(len, held.values())) > 140


def test_built_in_presets_keep_their_bindings(tmp_path, name):
    for built_in in built_in_names():
        path = tmp_path / f"{built_in}.{name}"
        exported(built_in_preset(built_in), path)
        assert_holds_bindings(path, built_in_preset(built_in))


def test_what_the_format_cannot_hold_is_named(tmp_path, name):
    preset = preset_from(
        {
            "feelbench_preset": 1,
            "sticks": [{"shape": "hybrid", "exponent": 2, "curve": [{"x": 0.5, "y": 0.2}]}],
            "directions": {"socd_x": "last"},
            "actions": [{"name": "jump", "buffer_ms": 80, "order": "wait"}],
            "jump": {"coyote_ms": 90},
            "moves": [{"name": "hop", "input": "2 jump"}],
        }
    )
    text = "\n".join(exported(preset, tmp_path / name).left_out)
    for lost in ("hybrid", "exponent", "curve", "socd_x", "buffer_ms", "order", "coyote_ms", "hop"):
        assert lost in text


def test_a_file_without_movement_gains_it_only_once_directions_are_changed(tmp_path, name):
    text = SAMPLES[name].replace("Move", "Aim").replace("move_", "aim_")
    preset = imported(tmp_path, name, text).preset
    plan = exported(preset, tmp_path / name)
    assert not plan.changed
    assert mentions(plan.left_out, "no movement", "directions")
    preset = with_value(preset, ("directions", "up"), ["KeyI"])
    exported(preset, tmp_path / name)
    assert_holds_bindings(tmp_path / name, preset)


def test_a_merge_says_what_each_action_loses_and_gains(tmp_path, name):
    preset = make_preset(actions=[{"name": "jump", "bindings": ["Space", "KeyZ"]}])
    assert exported(preset, tmp_path / name).changes == []
    actions = [{"name": "jump", "bindings": ["Space", "KeyX"]}, {"name": "roll"}]
    changed = make_preset(actions=actions, sticks=[{"name": "left", "inner": 0.25}])
    assert exported(changed, tmp_path / name).changes == [
        "'jump' loses KeyZ; gains KeyX",
        "'roll' is new",
        "sticks.left.inner goes from 0.15 to 0.25",
    ]
