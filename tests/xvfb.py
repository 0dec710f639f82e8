"""A private X server with no window manager, and real key and mouse events for it."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest


class Display:
    def __init__(self, name, pid):
        self.name = name
        self.pid = pid

    @property
    def env(self):
        """The environment for a program whose windows should open here."""
        inherited = {key: value for key, value in os.environ.items() if key != "WAYLAND_DISPLAY"}
        return inherited | {"DISPLAY": self.name, "QT_QPA_PLATFORM": "xcb"}

    def run(self, *command):
        require(command[0])
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=30)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def xdotool(self, words):
        """Runs xdotool commands, such as 'keydown w sleep 0.1 keyup w'."""
        return self.run("xdotool", *words.split())

    def focus(self, title):
        """Waits for a window and gives it the keys, as a window manager would."""
        self._focus("--name", title)

    def focus_program(self, pid):
        self._focus("--all", "--pid", pid, "--name", "Feelbench")

    def _focus(self, *search):
        found = self.run("xdotool", "search", "--sync", "--onlyvisible", *search)
        self.xdotool(f"windowfocus --sync {found.split()[0]}")


@contextmanager
def xvfb(size="1366x768"):
    """Yields a `Display`, or skips the test if Xvfb is not installed."""
    require("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield Display(f":{number}", server.pid)
        finally:
            server.terminate()


def require(program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")


def wait_until(condition, seconds=30):
    """Waits for something that another process does."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.002)
