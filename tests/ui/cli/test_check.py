import json

import pytest

from ui.cli import main
from workbench.preset_files import built_in_names


@pytest.mark.parametrize("name", built_in_names())
def test_every_built_in_preset_is_sound(name, capsys):
    assert main(["check", name]) == 0
    assert f"{name}: no faults" in capsys.readouterr().out


def test_a_fault_fails_the_check_and_comes_first(capsys):
    assert main(["check", "fighter", "--json", "--set", "moves.clinch.priority=-1"]) == 1
    report = json.loads(capsys.readouterr().out)
    fault = report["findings"][0]
    assert (report["faults"], fault["level"], fault["topic"]) == (1, "fault", "never_fires")
    assert (fault["moves"][0], fault["input"]) == ("clinch", "41236 kick")


def test_a_shared_binding_is_only_a_note(capsys):
    assert main(["check", "fighter", "--set", "actions.kick.bindings=KeyJ"]) == 0
    assert any(line.startswith("note: KeyJ") for line in capsys.readouterr().out.splitlines())


def test_a_saved_example_can_be_reviewed(tmp_path, capsys):
    main(["check", "balanced", "--json", "--takes", str(tmp_path / "new")])
    [overlap] = json.loads(capsys.readouterr().out)["findings"]
    assert main(["review", overlap["take"], "--json"]) == 0
    assert [each["move"] for each in json.loads(capsys.readouterr().out)["moves"]] == ["uppercut"]


def test_an_invalid_preset_is_one_line_naming_file_and_place(tmp_path, capsys):
    path = tmp_path / "feel.json"
    path.write_text('{"feelbench_preset": 1, "moves": [{"name": "jab", "input": "2 punch"}]}')
    assert main(["check", str(path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "feel.json: moves.jab.input: '2 punch', character 3: unknown action" in line
