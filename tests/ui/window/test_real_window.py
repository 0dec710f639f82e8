"""The installed command, on a real X server, with real key events."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from core.events import Kind
from core.review.reviewer import review_take
from tests.xvfb import wait_until, xvfb
from workbench.preset_files import read_preset
from workbench.recorder import automatic_folder, automatic_takes, recover_takes
from workbench.take_files import read_take


@pytest.fixture(scope="module")
def display():
    with xvfb() as display:
        yield display


def children_of(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


def is_running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(")")[2].split()[0] != "Z"


@contextmanager
def feelbench(display, folder):
    command = [Path(sys.executable).with_name("feelbench")]
    with subprocess.Popen(command, env=display.env, cwd=folder, stderr=subprocess.PIPE) as app:
        try:
            display.focus_program(app.pid)
            wait_until(lambda: children_of(app.pid))
            (capture,) = children_of(app.pid)
            yield app
            app.wait(30)
        finally:
            app.kill()
        assert b"Traceback" not in app.stderr.read()
    wait_until(lambda: not is_running(capture))


def recorded_text():
    return "".join(path.read_text() for path in automatic_folder().glob("*.jsonl"))


def test_fix_a_jump_play_export_and_quit(display, tmp_path):
    with feelbench(display, tmp_path) as app:
        display.xdotool("key bracketright sleep 0.3 key ctrl+Return key space")
        wait_until(lambda: '"fired"' in recorded_text())
        display.xdotool("key ctrl+s")
        display.focus("Save preset")
        display.xdotool("key ctrl+a type zz.json")
        display.xdotool("key Return")
        wait_until((tmp_path / "zz.json").exists)
        display.focus("Feelbench")
        display.xdotool("key ctrl+q")
    assert app.returncode == 0
    assert read_preset(tmp_path / "zz.json").jump.coyote_ms == 134
    take = read_take(*automatic_takes())
    assert [p.verdict.word for p in review_take(take, take.last_preset()).all_presses()] == [
        "direct"
    ]
    assert "KeyZ" not in take.names(Kind.CONTROL), "text typed into a field was recorded"


def test_a_killed_window_leaves_its_take_and_no_process(display, tmp_path):
    with feelbench(display, tmp_path) as app:
        display.xdotool("key space")
        wait_until(lambda: '"fired"' in recorded_text())
        app.send_signal(signal.SIGKILL)
    assert read_take(*recover_takes()).names(Kind.FIRED) == ["jump"]


def test_two_windows_at_once_each_keep_their_own_take(display, tmp_path):
    with feelbench(display, tmp_path) as first:
        display.xdotool("key space")
        wait_until(lambda: '"fired"' in recorded_text())
        with feelbench(display, tmp_path) as second:
            display.xdotool("key j")
            wait_until(lambda: '"KeyJ"' in recorded_text())
            display.xdotool("key ctrl+q")
        display.focus_program(first.pid)
        display.xdotool("key ctrl+q")
    assert (first.returncode, second.returncode, recover_takes()) == (0, 0, [])
    keys = [{"Space", "KeyJ"} & {*read_take(p).names(Kind.CONTROL)} for p in automatic_takes()]
    assert sorted(map(sorted, keys)) == [["KeyJ"], ["Space"]]
