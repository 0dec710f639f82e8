import pytest

from core.errors import InputError
from core.preset.model import MAX_ACTIONS
from tests.workbench.formats.engine_files import (
    GODOT,
    SAMPLES,
    exported,
    godot_action,
    godot_project,
    imported,
    key,
    mentions,
)
from workbench.formats.importers import import_filters


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_saved_on_windows_gives_the_same_result(tmp_path, name):
    saved = SAMPLES[name].replace("\n", "\r\n").encode("utf-8-sig")
    stem, suffix = name.split(".")
    assert imported(tmp_path, f"{stem}.{suffix.upper()}", saved) == imported(
        tmp_path, name, SAMPLES[name]
    )


def test_an_unknown_suffix_is_refused_with_the_known_ones(tmp_path):
    with pytest.raises(InputError, match=r"notes.txt: .*\.inputactions.*\.godot.*\.cmd"):
        imported(tmp_path, "notes.txt", "")


def test_the_first_dialog_filter_takes_every_format():
    assert import_filters()[0] == "Engine files (*.inputactions *.godot *.cmd)"


def test_what_is_past_a_presets_limits_is_named_and_survives_a_merge(tmp_path):
    many_keys = [key(code) for code in (*range(48, 58), *range(65, 91), *range(4194317, 4194356))]
    actions = [godot_action("n" * 300, *many_keys), godot_action('""')]
    actions += [godot_action(f"act{number}") for number in range(MAX_ACTIONS - 1)]
    preset, left_out = imported(tmp_path, GODOT, godot_project(*actions))
    assert (len(preset.actions), len(preset.actions[0].bindings)) == (MAX_ACTIONS, 64)
    assert mentions(left_out, "limit", "'act254'")
    assert mentions(left_out, "64 bindings", "F24")
    assert not exported(preset, tmp_path / GODOT).changed


def test_the_jump_is_found_under_a_longer_name(tmp_path):
    text = godot_project(godot_action("jumpsuit"), godot_action("PlayerJump"))
    assert imported(tmp_path, GODOT, text).preset.jump.action == "PlayerJump"
