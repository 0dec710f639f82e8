import pytest

from core.errors import InputError
from tests.workbench.formats.engine_files import (
    MUGEN,
    MUGEN_TEXT,
    bindings_of,
    command,
    imported,
    mentions,
)


def test_commands_become_moves_with_their_times(tmp_path):
    preset, left_out = imported(tmp_path, MUGEN, MUGEN_TEXT)
    wave, boom = preset.moves
    assert (wave.input, wave.step_ms, wave.total_ms) == ("236 x | 236 ~x", 200, 200)
    assert (boom.input, boom.step_ms, boom.total_ms, boom.charge_ms) == ("[4] 6 a+b", 100, 500, 750)
    assert {each.name: each.buffer_ms for each in preset.actions} == {"a": 50, "b": 50, "x": 50}
    assert mentions(left_out, "Not imported", "'holdfwd'")
    assert mentions(left_out, "[statedef]")


@pytest.mark.parametrize(
    ("steps", "move_input", "note"),
    [
        ("F, F", "66", None),
        ("D, >~D, D, a", "22 a", None),
        ("B,DB,D,DF,F,UF,U,UB,N,s", "412369875 s", None),
        ("D, a|b", "2 a | 2 b", None),
        ("~30$D, U, a,", "[2] 8 a", None),
        ("~30D, U, a", "[2] 8 a", "directions beside it"),
        ("/$D, b", "2 b", "held step"),
        ("$F, x", "6 x", "four-way"),
        ("a, >b", "a b", "between steps"),
        ("x+F", "6 x", "step of its own"),
        ("~30a", "~a", "How long"),
        ("L, R", "46", "back and forward"),
    ],
)
def test_steps(tmp_path, steps, move_input, note):
    preset, left_out = imported(tmp_path, MUGEN, command("it", steps))
    assert preset.move("it").input == move_input
    assert mentions(left_out, note, "'it'") if note else not mentions(left_out, "'it'")


@pytest.mark.parametrize(
    "steps", ["", "/a", "~F", "~a+~b", "D, Q", "a," * 33, "a|b," * 5, "F+a," * 17]
)
def test_a_command_with_no_equivalent_is_named_and_the_rest_are_imported(tmp_path, steps):
    preset, left_out = imported(tmp_path, MUGEN, command("odd", steps) + command("jab", "x"))
    assert [move.name for move in preset.moves] == ["jab"]
    assert mentions(left_out, "Not imported", "'odd'")


def test_a_direction_held_for_a_button_gets_time_to_be_pressed(tmp_path):
    move = imported(tmp_path, MUGEN, command("it", "/F, a", "time = 1")).preset.move("it")
    assert (move.step_ms, move.total_ms) == (250, 250)


def test_a_longer_command_outranks_the_ones_it_ends_with(tmp_path):
    text = command("jab", "x") + command("both", "x+y") + command("wave", "D, DF, F, x")
    jab, both, wave = imported(tmp_path, MUGEN, text).preset.moves
    assert jab.priority < both.priority < wave.priority


def test_remap_moves_a_button_to_anothers_controls_or_turns_it_off(tmp_path):
    text = "[REMAP]\nx = a\na =\n" + command("both", "x+a")
    preset = imported(tmp_path, MUGEN, text).preset
    assert bindings_of(preset) == {"a": (), "x": ("KeyJ", "Pad:ButtonA")}


def test_what_one_move_cannot_hold_is_listed(tmp_path):
    text = command("it", "a", "time = 6\nbuffer.hitpause = 1") + command("it", "D, a", "time = 900")
    text += command("it", "F, a", "time = soon\nbuffer.time = 9")
    preset, left_out = imported(tmp_path, MUGEN, text)
    assert preset.move("it").total_ms == 5000
    for note in ("buffer.hitpause", "the longest", "cut to 5000", "whole number", "A buffer is"):
        assert mentions(left_out, note, "'it'")


def test_names_and_comments_in_another_encoding_stay_apart(tmp_path):
    text = "; 必殺技\n" + command("波動", "a") + command("昇竜", "b") + command("a;b", "c")
    preset, _ = imported(tmp_path, MUGEN, text.encode("shift_jis"))
    assert [move.input for move in preset.moves] == ["a", "b", "c"]
    assert preset.moves[2].name == "a;b"


def test_moves_past_the_limit_are_named(tmp_path):
    text = "".join(command(f"n{number}", "a") for number in range(1001))
    preset, left_out = imported(tmp_path, MUGEN, text)
    assert len(preset.moves) == 1000
    assert mentions(left_out, "limit", "'n1000'")


def test_a_batch_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"hero.cmd: .*no \[Command\]"):
        imported(tmp_path, MUGEN, "@echo off\nset a=b\n")
