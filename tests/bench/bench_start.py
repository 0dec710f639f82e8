"""The time to the first painted window, and what an idle one costs."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.bench.harness import Result
from tests.bench.screen import private_screen

# Each program prints a line once its first paint is over.
REPORT_PAINT = """
def reporting(widget_class):
    paint, unreported = widget_class.paintEvent, [True]
    def paintEvent(self, event):
        paint(self, event)
        if unreported and unreported.pop():
            from PySide6.QtCore import QTimer
            QTimer.singleShot(0, lambda: print(flush=True))
    widget_class.paintEvent = paintEvent
"""
BARE = f"""{REPORT_PAINT}
import os; os.environ["OPENBLAS_NUM_THREADS"] = "1"
from PySide6.QtWidgets import QApplication
import pyqtgraph
reporting(pyqtgraph.PlotWidget)
app = QApplication([])
plot = pyqtgraph.PlotWidget(); plot.resize(1366, 768); plot.show(); app.exec()
"""
OURS = f"""{REPORT_PAINT}
import gc; gc.disable()
import os; os.environ["OPENBLAS_NUM_THREADS"] = "1"
from ui.play.playground import Playground
reporting(Playground)
from ui.cli import program
"""
WITH_A_PAD = """
from workbench.capture.client import PadCapture
from workbench.capture.virtual_pad import VirtualPad
start = PadCapture.start
PadCapture.start = lambda capture: (start(capture), VirtualPad(capture))
"""
STARTS, IDLE_SECONDS = 7, 10


def started(script):
    return subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE)


def seconds_to_paint(script):
    start = time.perf_counter()
    with started(script) as process:
        assert process.stdout.readline(), "the window did not open"
        seconds = time.perf_counter() - start
        process.kill()
    return seconds


def cpu_seconds(pid):
    """Of a process and its children."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    own = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(cpu_seconds, children))


def idle_share(script):
    with started(script) as process:
        time.sleep(5)
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(process.pid) - before) / IDLE_SECONDS
        process.terminate()
    return share


def run():
    with private_screen():
        pairs = [
            (seconds_to_paint(BARE), seconds_to_paint(OURS + "program()")) for _ in range(STARTS)
        ]
        bare, ours = map(statistics.median, zip(*pairs, strict=True))
        yield Result(
            "start to first paint, against a bare PySide6 and pyqtgraph window",
            f"{ours / bare:.2f} times ({ours:.2f} s against {bare:.2f} s)",
            "at most 2",
            ours / bare <= 2,
        )
        for title, extra in (("no pad", ""), ("a pad", WITH_A_PAD)):
            share = idle_share(OURS + extra + "program()")
            yield Result(
                f"idle with {title}, both processes",
                f"{share:.1%} of a core",
                "under 5%",
                share < 0.05,
            )
