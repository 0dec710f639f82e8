"""Keys and mouse through a real X server, since Qt's test events have no scan code or time."""

import json
import subprocess
import sys
from collections import namedtuple
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pytest

from tests.xvfb import require, xvfb

Said = namedtuple("Said", "name value t_us x y seen_us")
W_POSITION = 25


class Probe:
    def __init__(self, display, output):
        self.display = display
        self._lines = SimpleQueue()
        self.reader = Thread(target=lambda: [self._lines.put(line) for line in output])
        self.reader.start()

    def until(self, name):
        said = []
        while (one := Said(*json.loads(self._lines.get(timeout=20)))).name != name:
            said.append(one)
        return said

    def do(self, commands=""):
        """Runs xdotool, and returns what the window said in answer."""
        self.display.xdotool(f"{commands} key F1")
        return self.until("mark")

    def story(self, commands=""):
        return [(said.name, said.value) for said in self.do(commands)]

    def focus(self, title):
        self.display.focus(title)
        # Qt takes a moment to believe a change of focus.
        return self.story("sleep 0.2")


@pytest.fixture
def probe():
    require("xdotool")
    command = [sys.executable, Path(__file__).with_name("probe.py")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with xvfb() as display, subprocess.Popen(command, env=display.env, **pipes) as process:
        probe = Probe(display, process.stdout)
        try:
            probe.focus("Probe")
            yield probe
        finally:
            process.kill()
            probe.reader.join()
        assert "Traceback" not in process.stderr.read()


def tap(name):
    return [(name, 1), (name, 0)]


def test_keys_are_named_by_position_and_a_hold_is_one_hold(probe):
    names = {"w": "KeyW", "space": "Space", "KP_Enter": "NumpadEnter", "Prior": "PageUp"}
    story = [said for said in probe.story(f"key {' '.join(names)}") if said[0] != "slider"]
    assert story == [edge for name in names.values() for edge in tap(name)]
    # The second hold outlasts the X server's wait before it repeats a key.
    for seconds in (0.6, 0.9):
        down, up = probe.do(f"keydown w sleep {seconds} keyup w")
        assert up.t_us - down.t_us >= seconds * 1e6 - 5000
    probe.display.run("setxkbmap", "fr")
    assert probe.story(f"key {W_POSITION}") == tap("KeyW")
    assert probe.story("key F3 sleep 0.1") == [("FOCUS_LOST", 0)]
    assert probe.story(f"key {W_POSITION}") == [("typed", "z")]


def test_keys_keep_their_spacing_through_a_stall(probe):
    down, up = probe.do("key F2 keydown w sleep 0.2 keyup w")
    assert up.t_us - down.t_us >= 195_000
    assert down.t_us < up.t_us <= up.seen_us


def test_game_keys_pass_widgets_and_shortcuts_by_unless_asked(probe):
    assert probe.story("key Up w") == tap("ArrowUp") + tap("KeyW")
    assert probe.story("key ctrl+s") == [("ControlLeft", 1), ("save", 0), ("ControlLeft", 0)]
    assert ("ArrowUp", 1) not in probe.story("key ctrl+Up")
    assert ("KeyW", 1) in probe.story("key alt+w")
    assert probe.story("key F6 Up") == [("ArrowUp", 1), ("slider", 0), ("ArrowUp", 0)]


@pytest.mark.parametrize("opener", ["F4", "F5"], ids=["menu", "dialog"])
def test_a_menu_or_dialog_lets_go_of_held_keys(probe, opener):
    probe.display.xdotool(f"keydown s key {opener}")
    assert [said.name for said in probe.until("FOCUS_LOST")] == ["KeyS"]
    probe.display.xdotool("keyup s key s sleep 0.2 key Escape sleep 0.2")
    assert [said for said in probe.focus("Probe") if said[1]] == []
    assert probe.story("key s") == tap("KeyS")


def test_floating_docks_are_ours_and_other_windows_are_not(probe):
    probe.focus("Floating")
    assert probe.story("key s") == tap("KeyS")
    assert probe.story("mousemove 600 100 click 3")[-2:] == tap("Pointer2")
    assert probe.story("keydown s") == [("KeyS", 1)]
    assert probe.focus("Other") == [("FOCUS_LOST", 0)]
    assert probe.story("keyup s key s") == []


def test_the_mouse_counts_only_over_or_from_a_play_area(probe):
    probe.do("mousemove 50 60")
    assert probe.story("click --repeat 2 --delay 20 1 click 2 click 8") == [
        *tap("Pointer0") * 2,
        *tap("Pointer1"),
        *tap("Pointer3"),
    ]
    drag = probe.do("mousedown 1 mousemove 150 70 mouseup 1")
    assert [(said.value, said.x, said.y) for said in drag] == [
        (1, 50, 60),
        (1, 150, 70),
        (0, 150, 70),
    ]
    from_slider = probe.do("mousemove 150 80 mousedown 1 mousemove 50 60 mouseup 1")
    assert {said.name for said in from_slider} == {"slider"}
