import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from core.events import POLL_GAP
from tests.xvfb import wait_until
from workbench.capture import client
from workbench.clock import now_us

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")

PARENT = """
import sys, time
from workbench.capture.client import PadCapture
from workbench.capture.virtual_pad import VirtualPad
capture = PadCapture()
capture.start()
pad = VirtualPad(capture)
while not pad.settled:
    capture.poll()
    time.sleep(0.01)
print(capture.pid, flush=True)
sys.stdin.read()
"""


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


@linux_only
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_killed_child_unplugs_its_pads_says_so_and_can_restart(rig, name):
    pad = rig.attach()
    pad.set(ButtonA=1)
    rig.take(pad)
    os.kill(rig.capture.pid, signal.Signals[name])
    rig.until(lambda: rig.capture.problem)
    assert f"signal {signal.Signals[name].value}" in rig.capture.problem
    assert rig.story() == [("Pad0", "unplug")]
    rig.capture.restart()
    assert (rig.attach().pad, rig.capture.problem) == ("Pad0", "")


@linux_only
def test_a_frozen_child_does_not_hold_time_back_and_its_gap_is_recorded(rig):
    rig.attach()
    os.kill(rig.capture.pid, signal.SIGSTOP)
    later = now_us() + 100_000
    rig.until(lambda: rig.capture.read_until_us > later + 100_000)
    os.kill(rig.capture.pid, signal.SIGCONT)
    wait_until(lambda: any(e.name == POLL_GAP and e.value >= 100 for e in rig.capture.poll()))
    rig.until(lambda: rig.capture.health.max_ms >= 100)


@linux_only
def test_a_hung_child_is_reported_and_killed(rig, monkeypatch):
    rig.attach()
    pid = rig.capture.pid
    monkeypatch.setattr(client, "_HUNG_US", 300_000)
    os.kill(pid, signal.SIGSTOP)
    rig.until(lambda: rig.capture.problem)
    assert rig.capture.problem == "Pad capture stopped answering."
    wait_until(lambda: has_ended(pid))


@linux_only
def test_stopping_unplugs_and_ends_the_process(rig):
    rig.attach()
    pid = rig.capture.pid
    time.sleep(0.5)
    rig.capture.stop()
    assert rig.story() == [("Pad0", "unplug")]
    assert not rig.capture.problem
    wait_until(lambda: has_ended(pid))


@linux_only
@pytest.mark.parametrize("killed", [True, False])
def test_the_child_ends_with_its_parent(killed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        pid = int(parent.stdout.readline())
        assert not has_ended(pid)
        if killed:
            parent.kill()
    wait_until(lambda: has_ended(pid))


def test_sdl_that_will_not_load_is_explained(rig, tmp_path, monkeypatch):
    (tmp_path / "sdl2.py").write_text("raise ImportError('libSDL2.so:\\n wrong ELF class')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    rig.capture.restart()
    rig.until(lambda: rig.capture.problem)
    assert rig.capture.problem.endswith("SDL would not load: libSDL2.so: wrong ELF class.")


def test_unreadable_mappings_are_named_and_pads_still_work(rig, feelbench_home):
    (feelbench_home / "gamecontrollerdb.txt").mkdir()
    rig.capture.restart()
    assert rig.attach().pad == "Pad0"
    assert "gamecontrollerdb.txt" in rig.capture.problem
