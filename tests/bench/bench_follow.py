"""The loop with a running game: a slider's way out to its file, and its log's way back in."""

import os
import statistics
import tempfile
from pathlib import Path
from unittest.mock import patch

from core.firings import FiringReporter
from core.preset.paths import with_value
from core.take.writer import dump_events
from core.ticks import US_PER_SECOND
from tests.bench.harness import Result, best_seconds
from tests.bench.play import platformer_take
from tests.stepping import step_every_tick
from workbench.clock import now_us
from workbench.document import Document
from workbench.preset_files import built_in_preset, read_preset
from workbench.session import Session
from workbench.take_files import write_take

SHORT_MINUTES, LONG_MINUTES = 3, 60
APPENDS, APPEND_US = 1000, 50_000


def run():
    with tempfile.TemporaryDirectory() as name, patch.dict(os.environ, FEELBENCH_HOME=name):
        yield _export(Path(name))
        short, long = (_following(Path(name), m) for m in (SHORT_MINUTES, LONG_MINUTES))
    for what, brief, lengthy in zip(("read", "read and judged"), short, long, strict=True):
        yield Result(
            f"50 ms of play appended and {what}: a log of {LONG_MINUTES} minutes, "
            f"against one of {SHORT_MINUTES}",
            f"{lengthy / brief:.1f}x (mean {lengthy * 1000:.2f} ms against {brief * 1000:.2f} ms)",
            "under 2x",
            lengthy < 2 * brief,
        )


def _export(folder):
    session, path = Session(Document(built_in_preset("fighter"))), folder / "feel.json"
    session.export_on_every_change(path)

    def slide(ms):
        session.set_preset(with_value(session.document.preset, ("jump", "coyote_ms"), ms))
        assert read_preset(path).jump.coyote_ms == ms

    times = [best_seconds(lambda ms=ms: slide(ms), 1) for ms in range(1, 101)]
    session.close()
    return Result(
        "a slider change, until it is read back from the exported file",
        f"worst {max(times) * 1000:.0f} ms (median {statistics.median(times) * 1000:.0f} ms)",
        "100 ms",
        max(times) <= 0.1,
    )


def _game_log(minutes, preset):
    """With `fired` lines, as the C# runtime writes it."""
    take, reporter = platformer_take(minutes, preset), FiringReporter(preset.tick_hz)
    take.append([line for tick in step_every_tick(take, preset) for line in reporter.firings(tick)])
    return take


def _following(folder, minutes):
    """The mean seconds to read what is appended after so many minutes, and to judge it too."""
    preset, path, clock = built_in_preset("balanced"), folder / f"{minutes}.jsonl", [now_us()]
    take, more = _game_log(minutes, preset), _game_log(1, preset)
    write_take(path, take)
    session = Session(Document(preset), lambda: clock[0])
    session.follow(path)

    def frame():
        clock[0] += APPEND_US
        return best_seconds(session.update, 1), best_seconds(session.news, 1)

    while len(session.shown.take) < len(take) or session.jobs.running:
        frame()
        session.jobs.wait()
    start_us, presses, times = (minutes * 60 + 3) * US_PER_SECOND, len(session.review), []
    with path.open("ab", buffering=0) as file:
        for t_us in range(0, APPENDS * APPEND_US, APPEND_US):
            events = more.events(slice(more.row_after(t_us), more.row_after(t_us + APPEND_US)))
            moved = (event._replace(t_us=event.t_us + start_us, detail=None) for event in events)
            file.write(dump_events(moved))
            times.append(frame())
    assert len(session.review) > presses
    session.close()
    return statistics.mean(read for read, _ in times), statistics.mean(map(sum, times))
