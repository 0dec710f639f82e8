import json
import subprocess
import sys

from core.sticklab.routine import perform
from core.sticklab.wear import WORN_PAD, PadWear
from tests.builders import control, take_bytes, tap
from tests.core.sticklab.rig import take_of
from ui.cli import main
from workbench.take_files import find_take, write_take


def document(capsys, *words):
    assert main(["measure", *map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_table_has_faults_settings_effects_and_limits(capsys):
    assert main(["measure", "worn-pad"]) == 0
    text = capsys.readouterr().out
    for words in ("15.7% (!)", "sticks.left.snapback_ms", "false turns", "409 counts"):
        assert words in text


def test_json_counts_false_turns_before_and_after(capsys):
    left = document(capsys, "worn-pad")["recommendation"]["false_input"][0]
    assert left["before"]["turns"] >= 4
    assert left["after"] == {"movements": 0, "moving_ms": 0, "turns": 0}


def test_each_pad_of_a_take_is_measured(capsys, tmp_path):
    write_take(tmp_path / "two.jsonl", take_of(perform(PadWear()) + perform(WORN_PAD, pad="Pad1")))
    found = document(capsys, tmp_path / "two.jsonl")
    assert [report["name"] for report in found["reports"]] == ["two Pad0", "two Pad1"]
    assert {fault["pad"] for fault in found["faults"]} == {"two Pad1"}


def test_a_saved_report_gives_the_same_settings(capsys):
    first = document(capsys, "worn-pad", "--save")
    again = document(capsys, first["saved"][0])
    assert again["recommendation"]["settings"] == first["recommendation"]["settings"]


def test_a_take_with_nothing_to_measure_says_what_to_repeat(capsys, tmp_path):
    (tmp_path / "nudge.jsonl").write_bytes(take_bytes(control(10, "Pad0:LeftX", 0.9)))
    assert main(["measure", str(tmp_path / "nudge.jsonl")]) == 1
    assert "left stick: It was not circled" in capsys.readouterr().out


def test_a_take_without_a_pad_is_refused(capsys, tmp_path):
    (tmp_path / "keys.jsonl").write_bytes(take_bytes(tap(10)))
    assert main(["measure", str(tmp_path / "keys.jsonl")]) == 2
    assert "keys.jsonl: has no pad input" in capsys.readouterr().err


def test_it_needs_neither_qt_nor_sdl():
    code = "import sys, ui.cli.measure; sys.exit(bool({'PySide6', 'sdl2'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_take_named_like_a_report_is_known_by_its_header(tmp_path):
    (path := tmp_path / "pad.json").write_bytes(find_take("worn-pad").read_bytes())
    assert main(["measure", str(path)]) == 0
