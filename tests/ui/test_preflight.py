import os
import signal
import socket
import subprocess
import sys

import pytest

from tests.xvfb import xvfb
from ui import preflight
from ui.preflight import Library, window_problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems need no check")


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


def test_no_display_is_explained():
    assert "There is no display" in window_problem()


@pytest.mark.parametrize("platform", ["offscreen", "offscreen:size=1", "xcb;offscreen"])
def test_offscreen_needs_no_display(monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert window_problem() == ""


def test_a_display_is_asked_whether_it_answers(monkeypatch):
    with xvfb() as display:
        monkeypatch.setenv("DISPLAY", display.name)
        assert window_problem() == ""
        monkeypatch.setenv("DISPLAY", f"{display.name}.9")
        assert f"DISPLAY='{display.name}.9' does not answer" in window_problem()
        monkeypatch.setenv("DISPLAY", display.name)
        monkeypatch.setattr(preflight, "_ANSWER_SECONDS", 0.1)
        os.kill(display.pid, signal.SIGSTOP)
        try:
            assert "does not answer" in window_problem()
        finally:
            os.kill(display.pid, signal.SIGCONT)


def test_wayland_is_tried_without_x11(monkeypatch, tmp_path):
    monkeypatch.setitem(preflight._BY_PLATFORM, "wayland", ())
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "w")
    assert "WAYLAND_DISPLAY='w' does not answer" in window_problem()
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(str(tmp_path / "w"))
        compositor.listen()
        assert window_problem() == ""


def test_missing_libraries_are_named_with_their_packages(monkeypatch):
    absent = [Library(f"libabsent{n}.so.0", f"libabsent{n}", "absent-libs") for n in (1, 2)]
    monkeypatch.setattr(preflight, "_ALWAYS", (*preflight._ALWAYS, *absent))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    assert window_problem().splitlines()[1:] == [
        "  Debian or Ubuntu: sudo apt install libabsent1 libabsent2",
        "  Fedora: sudo dnf install absent-libs",
    ]


def test_the_check_imports_no_qt():
    code = "import sys, ui.preflight as p; p.window_problem(); sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
