import csv
import io
import json
import subprocess
import sys

import pytest

from core import dump_preset
from tests.builders import (
    FIGHTER_ACTIONS,
    airborne,
    control,
    fact,
    fired,
    make_preset,
    take_bytes,
    tap,
)
from ui.cli import COMMANDS, main


@pytest.fixture
def take(tmp_path):
    path = tmp_path / "play.jsonl"
    path.write_bytes(take_bytes(airborne(1000, 2000), tap(1120), tap(2500), tick_hz=60))
    return str(path)


def test_the_table_says_why_and_sums_up(take, capsys):
    assert main(["review", take]) == 0
    _, late, _, total = capsys.readouterr().out.splitlines()
    assert late.split()[:4] == ["1120.0", "jump", "late", "150"]
    assert late.endswith("a coyote time of 150 ms would have caught it.")
    assert total.startswith("Under balanced, 2 presses: 1 fired, 1 lost. No baseline")


def test_json_under_a_changed_value_against_a_named_baseline(take, capsys):
    main(["review", take, "--set", "jump.coyote_ms=150", "--baseline", "Strict", "--json"])
    first = json.loads(capsys.readouterr().out)["presses"][0]
    assert first == {
        "action": "jump",
        "t_ms": 1120,
        "tick": 68,
        "released_ms": 1130,
        "verdict": "coyote",
        "fired_ms": 1133.333,
        "needed_ms": 150,
        "move": None,
        "change": "rescued",
        "uncertain": False,
        "reason": "Fired on coyote time, 150 ms (9 frames) after leaving the ground.",
    }


def test_names_stay_text_in_a_spreadsheet_and_a_terminal(take, tmp_path, capsys):
    name = '=cmd("x"),\n\x1b[2J'
    preset = tmp_path / "odd.json"
    preset.write_bytes(dump_preset(make_preset(actions=[{"name": name, "bindings": ["Space"]}])))
    main(["review", take, "--preset", str(preset), "--csv"])
    assert next(csv.DictReader(io.StringIO(capsys.readouterr().out)))["action"] == f"'{name}"
    main(["review", take, "--preset", str(preset)])
    assert "\x1b" not in capsys.readouterr().out


def reviewed(tmp_path, preset, lines, *options):
    (tmp_path / "p.json").write_bytes(dump_preset(preset))
    (tmp_path / "t.jsonl").write_bytes(take_bytes(*lines))
    main(["review", str(tmp_path / "t.jsonl"), "--preset", str(tmp_path / "p.json"), *options])


def test_a_carriage_return_in_a_name_does_not_end_a_csv_row(tmp_path, capsys):
    preset = make_preset(actions=[{"name": "a\r=b", "bindings": ["Space"]}])
    reviewed(tmp_path, preset, [tap(0)], "--csv")
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out, newline=""))
    assert [row["action"] for row in rows] == ["a\r=b"]


def test_wide_characters_keep_columns_straight(tmp_path, capsys):
    reviewed(tmp_path, make_preset(actions=[{"name": "跳ぶ", "bindings": ["Space"]}]), [tap(0)])
    assert capsys.readouterr().out.splitlines()[1].startswith("0.0  跳ぶ    direct")


def test_what_the_rules_pass_over_is_named(tmp_path, capsys):
    lines = tap(0, "KeyZ"), tap(0, "KeyW"), control(0, "KeyQ", 0), fact(5, "grounded", False)
    lines += fact(6, "playground.x", 1), fired(7, "Punch"), fired(8, "jmup")
    reviewed(tmp_path, make_preset(actions=FIGHTER_ACTIONS), lines, "--json")
    expected = {"controls": ["KeyZ"], "facts": ["grounded"], "fired": ["jmup"]}
    assert json.loads(capsys.readouterr().out)["unjudged"] == expected
    reviewed(tmp_path, make_preset(actions=FIGHTER_ACTIONS), lines)
    assert "Pressed, but bound to nothing: KeyZ\n" in capsys.readouterr().out


def test_a_press_that_only_waited_for_a_chord_shows_no_window(tmp_path, capsys):
    moves = [{"name": "jab", "input": "punch"}, {"name": "throw", "input": "punch+kick"}]
    preset = make_preset(actions=FIGHTER_ACTIONS, moves=moves, combos={"chord_ms": 30})
    reviewed(tmp_path, preset, [tap(100, "KeyJ")])
    assert capsys.readouterr().out.splitlines()[1].split()[2:5] == ["buffered", "Fired", "jab"]


def test_a_wrong_move_is_explained_by_its_near_candidate(tmp_path, capsys):
    moves = [
        {"name": "jab", "input": "punch"},
        {"name": "poke", "input": "26 punch", "priority": 1},
    ]
    lines = tap(100, "ArrowDown"), control(150, "ArrowRight", 1), tap(400, "KeyJ")
    reviewed(tmp_path, make_preset(actions=FIGHTER_ACTIONS, moves=moves), lines)
    row = capsys.readouterr().out.splitlines()[1]
    assert "Fired jab." in row
    assert "poke" in row
    assert "250 ms" in row


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["review", "nowhere.jsonl"], "nowhere.jsonl: No such file"),
        (["review", "late-jump", "--preset", "kind"], "kind: no such file, and no such built-in"),
        (
            ["review", "late-jump", "--set", "jump.coyote_ms=-1"],
            "--set: jump.coyote_ms: '-1' is negative",
        ),
        (["review", "latejump"], "did you mean 'late-jump'"),
        (["review", "late-jump", "--preset", ""], "the preset's name is empty"),
        (["review", "late-jump", "--baseline", ""], "the preset's name is empty"),
        (
            ["reveiw"],
            "reveiw: no such file, built-in preset, example or command; did you mean 'review'?",
        ),
    ],
)
def test_bad_input_gets_one_line_on_stderr(arguments, message, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.parametrize("command", COMMANDS)
def test_a_headless_command_has_examples_and_loads_neither_qt_nor_sdl(command):
    script = (
        "import sys, atexit; from ui.cli import main\n"
        "atexit.register(lambda: print({'PySide6', 'sdl2'} & set(sys.modules)))\n"
        f"main([{command!r}, '--help'])"
    )
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert f"examples:\n  feelbench {command} " in out
    assert out.endswith("set()\n")


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out.startswith("feelbench 0.")
