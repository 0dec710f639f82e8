"""A frame of the timeline with a whole take in view, beside pyqtgraph on the same data."""

import statistics

import numpy as np

from core.controls import PAD_AXES
from core.events import Kind
from core.take.model import Columns, Header, Take
from core.take.series import control_series
from tests.bench.harness import Result
from tests.bench.screen import application, painted_ms
from tests.builders import make_preset
from workbench.document import Document
from workbench.open_take import Origin
from workbench.session import Session

SIZE, HOUR_US, FRAMES = (1300, 400), 3_600_000_000, 60
AXES = [f"Pad0:{axis}" for axis in PAD_AXES]
BUTTONS = [f"Key{letter}" for letter in "EFGHIL"]


def twelve_lanes(events):
    """An hour. Nine events in ten are motion, and the rest are presses."""
    random = np.random.default_rng(events)
    take, block = Take(Header(1, 60)), Columns.zeros(events)
    block.t_us[:] = np.sort(random.integers(0, HOUR_US, events))
    block.channel[:] = random.choice(12, events, p=[0.15] * 6 + [0.1 / 6] * 6)
    for name in AXES + BUTTONS:
        rows = np.flatnonzero(block.channel == take.channel_id(Kind.CONTROL, name))
        wave = np.sin(block.t_us[rows] / random.uniform(2e6, 9e7)) + random.normal(
            0, 0.1, len(rows)
        )
        motion = wave.clip(0 if "Trigger" in name else -1, 1)
        block.value[rows] = motion if name in AXES else np.arange(len(rows)) % 2
    take.extend(block)
    return take


def view_at(frame):
    """Each frame has another view, so that nothing drawn before can be used again."""
    return -frame * 1e6, HOUR_US + frame * 3e6


def ours_ms(app, take):
    from ui.bench import Bench
    from ui.timeline.canvas import TimelineCanvas

    session = Session(Document(make_preset(directions={"stick": "none"})))
    session.add_take(take, "hour", Origin.MADE)
    bench = Bench(session)
    bench.publish()
    session.jobs.wait()
    canvas = TimelineCanvas(bench)
    canvas.resize(*SIZE)
    canvas.show()
    bench.frame()
    app.processEvents()
    assert len(canvas.lanes) == 12

    def show(frame):
        canvas.view.fit(*view_at(frame))
        canvas.repaint()

    times = [painted_ms(app, lambda frame=frame: show(frame)) for frame in range(FRAMES)]
    canvas.close()
    return statistics.median(times)


def pyqtgraph_ms(app, take):
    import pyqtgraph

    plot = pyqtgraph.PlotWidget()
    plot.setClipToView(True)
    plot.setDownsampling(auto=True, mode="peak")
    plot.disableAutoRange()
    for lane, name in enumerate(AXES + BUTTONS):
        t_us, values = control_series(take, name)
        plot.plot(t_us.astype(float), values * 0.4 + lane)
    plot.setYRange(-1, 12)
    plot.resize(*SIZE)
    plot.show()
    app.processEvents()

    def show(frame):
        plot.setXRange(*view_at(frame))
        plot.viewport().update()

    times = [painted_ms(app, lambda frame=frame: show(frame)) for frame in range(FRAMES)]
    plot.close()
    return statistics.median(times)


def run():
    with application() as (app, _):
        million = twelve_lanes(1_000_000)
        ours, theirs = ours_ms(app, million), pyqtgraph_ms(app, million)
        yield Result(
            "12 lanes, 1M events, against pyqtgraph's clip and peak downsampling",
            f"{theirs / ours:.1f}x ({ours:.1f} ms against {theirs:.1f} ms)",
            "4x",
            theirs / ours >= 4,
        )
        larger = ours_ms(app, twelve_lanes(10_000_000))
        yield Result(
            "10M events against 1M",
            f"{larger / ours:.2f} times the frame time ({larger:.1f} ms)",
            "at most 1.5",
            larger / ours <= 1.5,
        )
