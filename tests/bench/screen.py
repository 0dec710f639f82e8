"""A real window on a private X server, for the benchmarks that draw."""

import os
import tempfile
import time
from contextlib import contextmanager

from tests.xvfb import xvfb


@contextmanager
def private_screen():
    """Points this process and its children at a new display and an empty data folder."""
    with xvfb() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(display.env, FEELBENCH_HOME=home)
        yield display


@contextmanager
def application():
    from PySide6.QtWidgets import QApplication

    with private_screen() as display:
        app = QApplication([])
        yield app, display
        app.shutdown()


def spin(app, seconds):
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def painted_ms(app, change):
    """How long a change takes, with every repaint that it causes."""
    start = time.perf_counter()
    change()
    app.processEvents()
    return (time.perf_counter() - start) * 1000


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
