"""Dragging a deadzone ring in the whole window, while a virtual pad streams at 1 kHz."""

import math
import os
import tempfile
import time

import numpy as np

from tests.bench.harness import Result

FRAME_MS = 1000 / 60
SECONDS = 8


def circling():
    from workbench.capture.virtual_pad import Step

    for ms in range((SECONDS + 2) * 1000):
        x, y = 0.8 * math.cos(ms / 160), 0.8 * math.sin(ms / 160)
        yield Step(ms * 1000, {"LeftX": x, "LeftY": y, "RightX": y, "RightY": x})


def drag_times_ms():
    """For each frame: the pad's events, the mouse move, judging the take again, and painting."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from tests.xvfb import wait_until
    from ui.sticks.stick_plot import StickPlot
    from ui.window.app import open_window
    from workbench.capture.virtual_pad import VirtualPad
    from workbench.document import Document
    from workbench.preset_files import DEFAULT_PRESET, built_in_preset
    from workbench.session import Session

    application = QApplication.instance() or QApplication([])
    session = Session(Document(built_in_preset(DEFAULT_PRESET)))
    window = open_window(session)
    window.resize(1366, 768)
    window.show_workspace("Sticks")
    try:
        session.capture.start()
        VirtualPad(session.capture).play(circling(), every_step=False)
        wait_until(lambda: application.processEvents() or len(session.live.take) > 1000)
        window.bench.frames.stop()
        plot = next(each for each in window.findChildren(StickPlot) if each.isVisible())
        QTest.mousePress(plot, Qt.MouseButton.LeftButton, pos=plot.place(0.15, 0).toPoint())
        times, inners, events = [], set(), len(session.live.take)
        began = time.perf_counter()
        while (start := time.perf_counter()) - began < SECONDS:
            QTest.mouseMove(plot, plot.place(0.1 + len(times) % 30 * 0.02, 0).toPoint())
            window.bench.frame()
            application.processEvents()
            times.append((time.perf_counter() - start) * 1000)
            inners.add(plot.stick.inner)
            time.sleep(max(FRAME_MS - times[-1], 0) / 1000)
        assert len(inners) > 20, "the ring did not move"
        return times, (len(session.live.take) - events) / SECONDS
    finally:
        session.close()


def run():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["FEELBENCH_HOME"] = home
        times, events_a_second = drag_times_ms()
    median, p95 = np.percentile(times, [50, 95]) / FRAME_MS
    yield Result(
        f"dragging a ring, with {events_a_second:.0f} pad events a second",
        f"median {median:.2f} and p95 {p95:.2f} of a 60 Hz frame",
        "p95 within one frame",
        p95 <= 1,
    )
