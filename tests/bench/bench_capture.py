"""Pad capture beside a 16 ms QTimer poller, both reading 5 ms taps from SDL's virtual pad."""

import os
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

from core.controls import PAD_AXES, PAD_BUTTONS, STICK_OF_AXIS
from tests.bench.harness import Result
from workbench.capture.child import sdl
from workbench.capture.child.poller import Poller
from workbench.capture.child.virtual_device import VirtualDevice
from workbench.capture.client import PadCapture
from workbench.capture.messages import Attach, Play
from workbench.capture.virtual_pad import Step, VirtualPad, raw_steps
from workbench.clock import now_us

TAPS, TAP_US, TAP_EVERY_US = 1000, 5_000, 23_000
FRAME_MS = 16
SCRIPT = [
    Step(tap * TAP_EVERY_US + at_us, {"ButtonA": value})
    for tap in range(1, TAPS + 1)
    for at_us, value in ((0, 1), (TAP_US, 0))
]


class TimerPoller:
    """The usual design: SDL polled from the UI thread, once a frame."""

    def __init__(self):
        self.times, self.events = [], []
        self._poller = Poller()
        self.pad = VirtualDevice(Attach(0, "Timer", True, len(PAD_BUTTONS), len(PAD_AXES), 0))

    def poll(self):
        self.pad.advance(now_us())
        t_us, events = self._poller.poll()
        self.times.append(t_us)
        self.events += events


def each_frame(work, until=lambda: False, seconds=120, stalls=()):
    """Runs Qt's loop. Each stall is a start and a length in seconds, spent holding the GIL."""
    loop, start, stalls = QEventLoop(), time.perf_counter(), list(stalls)

    def frame():
        work()
        if stalls and time.perf_counter() - start >= stalls[0][0]:
            end = time.perf_counter() + stalls.pop(0)[1]
            while time.perf_counter() < end:
                pass
        if until() or time.perf_counter() - start > seconds:
            loop.quit()

    timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(frame)
    timer.start()
    loop.exec()
    timer.stop()


def presses(events):
    return sum(event.name.endswith(":ButtonA") and event.value == 1 for event in events)


def taps_under_stalls(capture, pad):
    sdl.start()
    timer = TimerPoller()
    each_frame(timer.poll, seconds=4)
    timer_p99 = np.percentile([b - a for a, b in pairwise(timer.times)], 99) / 1000
    events, healths = [], []

    def frame():
        timer.poll()
        events.extend(capture.poll())
        healths.append(capture.health)

    pad.play(SCRIPT, every_step=False)
    timer.pad.scripts.append(Play(0, raw_steps(SCRIPT), every_step=False))
    stalls = [(at, 4 if at == 10 else 0.2) for at in range(1, 24) if not 10 < at < 15]
    each_frame(frame, lambda: pad.settled, stalls=stalls)
    sdl.stop()
    lost = TAPS - presses(events)
    longest = max(health.max_ms for health in healths)
    yield Result(
        "Taps of 5 ms lost while the UI stalls",
        f"{lost} of {TAPS}, longest poll gap {longest:.1f} ms; "
        f"the timer lost {TAPS - presses(timer.events)}",
        "none",
        lost == 0,
    )
    p99 = max(health.p99_ms for health in healths)
    yield Result(
        "p99 poll gap in the worst ten seconds of that",
        f"1/{timer_p99 / p99:.1f} of the unstalled timer's ({p99:.2f} and {timer_p99:.1f} ms)",
        "at most 1/8",
        p99 * 8 <= timer_p99,
    )


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return time.process_time() + (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def idle_cost(capture, what, seconds=5):
    if sys.platform == "linux":
        before = cpu_seconds(capture.pid)
        each_frame(capture.poll, seconds=seconds)
        share = (cpu_seconds(capture.pid) - before) / seconds
        yield Result(f"Both processes, {what}", f"{share:.1%} of a core", "under 5%", share < 0.05)


def four_pads(capture, first, reports=3000):
    pads, events = [first, *(VirtualPad(capture) for _ in range(3))], []
    script = [
        Step(i * 1000, dict.fromkeys(STICK_OF_AXIS, i / reports)) for i in range(1, reports + 1)
    ]
    for pad in pads:
        pad.play(script, every_step=False)
    each_frame(lambda: events.extend(capture.poll()), lambda: all(pad.settled for pad in pads))
    share = sum(event.name.endswith(":LeftX") for event in events) / (len(pads) * reports)
    yield Result("Reports seen from four pads at 1 kHz", f"{share:.1%}", "over 90%", share > 0.9)


def run():
    _application = QCoreApplication.instance() or QCoreApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["FEELBENCH_HOME"] = home
        capture = PadCapture()
        capture.start()
        try:
            each_frame(capture.poll, seconds=2)
            yield from idle_cost(capture, "polling with no pad")
            pad = VirtualPad(capture)
            each_frame(capture.poll, lambda: pad.settled)
            yield from idle_cost(capture, "polling a pad at rest")
            yield from taps_under_stalls(capture, pad)
            yield from four_pads(capture, pad)
        finally:
            capture.stop()
