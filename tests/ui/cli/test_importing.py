import pytest

from tests.workbench.formats.engine_files import MUGEN, MUGEN_TEXT
from ui.cli import main
from workbench.preset_files import read_preset


@pytest.fixture
def source(tmp_path):
    (path := tmp_path / MUGEN).write_text(MUGEN_TEXT)
    return path


def run_import(source, output, *options):
    return main(["import", str(source), "-o", str(output), *options])


def test_the_preset_is_written_and_what_was_left_out_is_printed(source, tmp_path, capsys):
    assert run_import(source, tmp_path / "hero.json") == 0
    assert read_preset(tmp_path / "hero.json").move("boom").input == "[4] 6 a+b"
    assert "'holdfwd'" in capsys.readouterr().out


def test_an_existing_file_is_replaced_only_by_force(source, tmp_path, capsys):
    (tuned := tmp_path / "tuned.json").write_text('{"feelbench_preset": 1}')
    assert run_import(source, tuned) == 2
    assert "--force" in capsys.readouterr().err
    assert read_preset(tuned).name == "Untitled"
    assert run_import(source, tuned, "--force") == 0
    assert read_preset(tuned).name == "hero"


def test_the_source_is_never_replaced_under_any_name(source, tmp_path, capsys):
    (tmp_path / "sub").mkdir()
    assert run_import(source, tmp_path / "sub" / ".." / MUGEN, "--force") == 2
    assert "is the file being imported" in capsys.readouterr().err
    assert source.read_text() == MUGEN_TEXT


def test_a_missing_file_is_one_line_and_writes_nothing(tmp_path, capsys):
    assert run_import(tmp_path / MUGEN, tmp_path / "hero.json") == 2
    assert capsys.readouterr().err == f"feelbench: {tmp_path / MUGEN}: No such file or directory\n"
    assert not list(tmp_path.iterdir())
