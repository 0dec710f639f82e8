"""The whole window: a slider on a ten-minute take, and play with every panel open."""

import math
import statistics
import subprocess
import time

from core.events import Kind
from core.review.sweep import frame_steps
from tests.bench.harness import Result
from tests.bench.play import fighting_take, platformer_take
from tests.bench.screen import application, painted_ms, percentile, spin
from workbench.capture.virtual_pad import Step, VirtualPad
from workbench.clock import now_us
from workbench.document import Document
from workbench.open_take import Origin
from workbench.preset_files import built_in_preset
from workbench.session import Session

FRAME_MS = 1000 / 60
PLAY_SECONDS = 6
PLATFORMER_SLIDERS = {
    ("jump", "coyote_ms"): 300,
    ("actions", "jump", "buffer_ms"): 600,
    ("actions", "shoot", "buffer_ms"): 600,
    ("moves", "fireball", "step_ms"): 500,
}
FIGHTER_SLIDERS = {("moves", "fireball", "step_ms"): 500, ("actions", "punch", "buffer_ms"): 300}


def run():
    with application() as (app, display):
        from ui.window.app import open_window

        session = Session(Document(built_in_preset("balanced")))
        window = open_window(session)
        display.focus("Feelbench")
        yield from sliders(app, window, "fighter", fighting_take, FIGHTER_SLIDERS)
        yield from sliders(app, window, "balanced", platformer_take, PLATFORMER_SLIDERS)
        yield from playing(app, window, session, display)
        window.bench.frames.stop()
        session.close()


def judged(app, bench):
    while bench.session.jobs.running:
        bench.session.jobs.wait()
        bench.frame()
    app.processEvents()


def sliders(app, window, name, make_take, most_by_path):
    bench, session, preset = window.bench, window.bench.session, built_in_preset(name)
    bench.edit(lambda _: preset, "Open")
    session.add_take(make_take(10, preset, seed=7), "ten minutes", Origin.MADE)
    spin(app, 0.5)
    judged(app, bench)

    def move(path, ms):
        bench.set_value(path, ms)
        judged(app, bench)
        assert session.review.preset is session.preset

    for path, most in most_by_path.items():
        first, *stops = frame_steps(most, 60)
        move(path, first)
        times = [painted_ms(app, lambda ms=ms, path=path: move(path, ms)) for ms in stops]
        bench.edit(lambda _: preset, "Reset")
        judged(app, bench)
        yield Result(
            f"{name}: {'.'.join(path)} to repainted verdicts, {len(session.review):,} presses",
            f"median {statistics.median(times):.1f} ms, p95 {percentile(times, 0.95):.1f} ms",
            "one frame, 16.7 ms",
            statistics.median(times) <= FRAME_MS,
        )


def playing(app, window, session, display):
    from PySide6.QtCore import QEvent, QObject

    class Paints(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                paints.append((now_us() - session.live.origin_us, session.live.tick))
            return False

    window.docks["pad"].show()
    pad, paints, watcher = VirtualPad(session.capture), [], Paints()
    spin(app, 0.5)
    window.timeline.canvas.installEventFilter(watcher)
    circling = [
        Step(ms * 1000, {"LeftX": math.cos(ms / 200), "LeftY": math.sin(ms / 200)})
        for ms in range(PLAY_SECONDS * 1000)
    ]
    play_tabs = window.workspaces["Play"].panel.tools
    views = [("Play", tab) for tab in range(play_tabs.count())]
    for workspace, tab in [*views, *((title, 0) for title in list(window.workspaces)[1:])]:
        window.show_workspace(workspace)
        play_tabs.setCurrentIndex(tab)
        session.begin_new_take()
        spin(app, 0.5)
        pad.play(circling)
        keys = ["key", "space", "sleep", "0.113", "key", "j", "sleep", "0.2"] * int(
            PLAY_SECONDS / 0.35
        )
        paints.clear()
        start, busy = time.perf_counter(), time.process_time()
        with subprocess.Popen(["xdotool", *keys], env=display.env):
            spin(app, PLAY_SECONDS)
        seconds = time.perf_counter() - start
        rate, load = len(paints) / seconds, (time.process_time() - busy) / seconds
        delays, in_time = key_delays(session, paints)
        title = f"{workspace}, {play_tabs.tabText(tab)}" if workspace == "Play" else workspace
        yield Result(
            f"playing in {title}, with a pad at 1 kHz",
            f"{rate:.1f} frames a second at {load:.0%} of a core; "
            f"{in_time} of {len(delays)} keys "
            f"drawn in the next frame, median {statistics.median(delays):.1f} ms after the key",
            "60, and the next frame",
            rate >= 59 and in_time >= 0.95 * len(delays),
        )


def key_delays(session, paints):
    """The time from each key to the paint that shows it, and how many made their tick's frame."""
    fired = [e for e in session.live.take.events() if e.kind is Kind.CONTROL and e.value]
    delays, in_time = [], 0
    for key in (event for event in fired if event.name in ("Space", "KeyJ")):
        tick = -(-key.t_us * 60 // 1_000_000)
        if shown := next((paint for paint in paints if paint[1] >= tick), None):
            delays.append((shown[0] - key.t_us) / 1000)
            in_time += shown[1] == tick
    return delays, in_time
