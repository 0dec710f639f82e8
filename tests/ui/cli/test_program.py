import os
import subprocess
import sys
from pathlib import Path

import pytest

from ui.cli import main, review

COMMAND = [sys.executable, "-m", "ui", "review", "late-jump"]


def run(**streams):
    done = subprocess.run(COMMAND, stderr=subprocess.PIPE, text=True, **streams)
    return done.returncode, done.stderr


def test_a_wrong_option_gets_one_line(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["review", "late-jump", "--horizon", "-1"])
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("feelbench: argument --horizon: must be")
    assert line.endswith("see feelbench review --help")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        assert run(stdout=full) == (2, "feelbench: standard output: No space left on device\n")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_reader_that_has_gone_ends_it_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert run(stdout=pipe) == (141, "")
    assert run(preexec_fn=lambda: os.close(1)) == (0, "")


def test_running_out_of_memory_gets_one_line(monkeypatch, capsys):
    monkeypatch.setattr(review, "review_take", lambda *_: bytearray(sys.maxsize))
    assert main(["review", "late-jump"]) == 2
    assert "ran out of memory" in capsys.readouterr().err


def test_help_is_also_a_command(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["help", "sweep"])
    assert capsys.readouterr().out.startswith("usage: feelbench sweep")
