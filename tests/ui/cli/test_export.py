import subprocess
import sys

import pytest

from tests.workbench.formats.engine_files import GODOT, GODOT_TEXT
from ui.cli import main
from workbench.formats.importers import import_file
from workbench.preset_files import read_preset


def export(path, *options):
    return main(["export", "balanced", "-o", str(path), *options])


def test_json_is_the_default_and_takes_changes(tmp_path, capsys):
    assert export(tmp_path / "feel.json", "--set", "jump.coyote_ms=150") == 0
    assert read_preset(tmp_path / "feel.json").jump.coyote_ms == 150
    assert capsys.readouterr().out.count("Wrote ") == 2


def test_a_merge_shows_the_difference_and_the_losses_before_it_writes(tmp_path, capsys):
    (path := tmp_path / GODOT).write_text(GODOT_TEXT)
    assert export(path) == 0
    out = capsys.readouterr().out
    assert out.index("+shoot={") < out.index("jump.coyote_ms (100)") < out.index("Wrote ")
    assert import_file(path).preset.action("shoot").bindings[0] == "KeyJ"
    assert export(path) == 0
    assert "No change to" in capsys.readouterr().out


def test_a_dry_run_writes_nothing(tmp_path, capsys):
    (path := tmp_path / GODOT).write_text(GODOT_TEXT)
    assert export(path, "--dry-run") == 0
    assert "+shoot={" in capsys.readouterr().out
    assert path.read_text() == GODOT_TEXT


def test_json_goes_over_a_project_only_by_force(tmp_path, capsys):
    (path := tmp_path / GODOT).write_text(GODOT_TEXT)
    assert export(path, "--to", "json") == 2
    assert "--force" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], GODOT_TEXT)
    assert export(path, "--to", "json", "--force") == 0
    assert read_preset(path).name == "balanced"


def test_a_project_that_cannot_be_read_is_never_replaced(tmp_path, capsys):
    (path := tmp_path / GODOT).write_text("<<<<<<< HEAD\n" + GODOT_TEXT)
    assert export(path, "--force") == 2
    assert "line 3" in capsys.readouterr().err
    assert path.read_text().endswith(GODOT_TEXT)


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("", "must be a file or folder"),
        ("-", "must be a file or folder"),
        ("new/", "no such folder"),
        ("new/feel.json", "its folder does not exist"),
        ("Feel.cs", "use --to csharp"),
        ("hero.cmd", "can only be imported"),
    ],
)
def test_an_output_that_is_likely_a_slip_writes_nothing(
    output, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert export(output) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_read_only_file_stops_the_whole_export(tmp_path, capsys):
    assert export(f"{tmp_path}/new/", "--to", "csharp") == 0
    (source := tmp_path / "new" / "FeelEngine.cs").unlink()
    (preset := tmp_path / "new" / "feel.json").chmod(0o444)
    assert export(preset.parent, "--to", "csharp", "--set", "name=a=b", "--force") == 2
    assert "feel.json: is read-only" in capsys.readouterr().err
    assert (source.exists(), read_preset(preset).name) == (False, "balanced")
    preset.chmod(0o644)
    assert export(preset, "--set", "name=a=b") == 0
    assert read_preset(preset).name == "a=b"


def test_a_json_export_loads_no_parser_and_no_toolkit(tmp_path):
    script = (
        "import sys; from ui.cli import main; main(['export', 'balanced', '-o', sys.argv[1]]);"
        "print(sorted({'lark', 'PySide6', 'sdl2'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", script, tmp_path / "feel.json"]
    assert subprocess.check_output(command, text=True).endswith("\n[]\n")


def test_directions_that_find_no_place_are_listed(tmp_path, capsys):
    output = str(tmp_path / "a.inputactions")
    assert main(["export", "strict", "-o", output, "--set", "actions.dash.name=Move"]) == 0
    assert "none was added: directions" in capsys.readouterr().out
