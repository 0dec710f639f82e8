"""The device feed under a 1 kHz stream, on a short take and on one of millions of events."""

import math
import os
import tempfile
import time
from statistics import median

import numpy as np

from core.events import Event, Kind
from core.take.model import Columns, Header, Take
from tests.bench.harness import Result, best_seconds

_FRAME_MS = 1000 / 60
_CONTROLS = ("Pad0:LeftX", "Pad0:LeftY", "Pad0:TriggerL", "Pad0:ButtonA", "Pointer0")
_SHORT, _LONG = 5_000, 5_000_000


def run():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["FEELBENCH_HOME"] = home
        (short_ms, _), (long_ms, filter_ms) = _measure(_SHORT), _measure(_LONG)
    yield Result(
        f"Feed frame at 1 kHz, {_LONG:,} events against {_SHORT:,}",
        f"{long_ms / short_ms:.2f} times ({long_ms:.1f} ms against {short_ms:.1f} ms)",
        "at most 1.5 times, and half a 60 Hz frame",
        long_ms <= min(1.5 * short_ms, _FRAME_MS / 2),
    )
    yield Result(
        f"Changing the filter on {_LONG:,} events",
        f"{filter_ms / _FRAME_MS:.1f} frames ({filter_ms:.0f} ms)",
        "at most 6 frames",
        filter_ms <= 6 * _FRAME_MS,
    )


def _measure(length):
    """The panel's own share of a frame, and of a change of filter. The take is not judged."""
    from PySide6.QtWidgets import QApplication

    from ui.bench import Bench
    from ui.devices.feed_panel import FeedPanel
    from workbench.document import Document
    from workbench.news import News
    from workbench.open_take import Origin
    from workbench.preset_files import DEFAULT_PRESET, built_in_preset
    from workbench.session import Session

    application = QApplication.instance() or QApplication([])
    session, take = Session(Document(built_in_preset(DEFAULT_PRESET))), _take_of(length)
    session.add_take(take, "Stream", Origin.FOLLOWED)
    bench = Bench(session)
    panel = FeedPanel(bench)
    panel.resize(1040, 370)
    panel.show()
    frames = []
    for _ in range(300):
        times = range(take.end_us + 1000, take.end_us + 18_000, 1000)
        take.append(
            [
                Event(t, Kind.CONTROL, c, math.sin(t / 1e6) ** 2)
                for t in times
                for c in _CONTROLS[:3]
            ]
        )
        session.playhead.t_us = take.end_us
        start = time.perf_counter()
        bench.news.emit(News.EVENTS | News.CURSOR)
        application.processEvents()
        frames.append(time.perf_counter() - start)
    filter_seconds = best_seconds(lambda: [panel.motion.click() for _ in range(2)]) / 2
    panel.close()
    session.close()
    return median(frames) * 1000, filter_seconds * 1000


def _take_of(length):
    take, block, steps = Take(Header(1, 60)), Columns.zeros(length), np.arange(length)
    channels = np.array([take.channel_id(Kind.CONTROL, control) for control in _CONTROLS])
    block.write(0, (steps * 250, channels[steps % 5], steps // 500 % 2, [], [], []))
    take.extend(block)
    return take
