"""Opening a large take, and what ten times the take costs in `review`, `sweep` and the window."""

import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from tests.bench.harness import Result, best_seconds
from tests.bench.play import platformer_take
from tests.bench.screen import private_screen
from workbench.open_take import OpenTake, Origin
from workbench.preset_files import built_in_preset
from workbench.take_files import read_take, write_take

MINUTES = 6.5
"""Ten times this is a million events."""
WINDOW = """
import os
from ui.bench import Bench
publish = Bench.publish
def publish_until_judged(bench):
    publish(bench)
    if bench.session.review and len(bench.session.review):
        from PySide6.QtWidgets import QApplication
        QApplication.processEvents()
        os._exit(0)
Bench.publish = publish_until_judged
from ui.cli import program
program()
"""
WAYS = {
    "review": ["-m", "ui", "review"],
    "review --json": ["-m", "ui", "review", "--json"],
    "sweep": ["-m", "ui", "sweep"],
    "the window": ["-c", WINDOW],
}


def run():
    with tempfile.TemporaryDirectory() as folder, private_screen():
        small, large = Path(folder, "small.jsonl"), Path(folder, "large.jsonl")
        script = f"from {__name__} import write_takes; write_takes({str(small)!r}, {str(large)!r})"
        # In a process of its own: a child's peak memory is counted from its parent's.
        subprocess.run([sys.executable, "-c", script], check=True)
        for name, arguments in WAYS.items():
            (seconds, mb), (more_seconds, more_mb) = (
                cost(arguments, path) for path in (small, large)
            )
            yield Result(
                f"ten times the take through {name}",
                f"{more_seconds / seconds:.1f} times the time "
                f"({seconds:.2f} to {more_seconds:.2f} s), "
                f"{more_mb / mb:.1f} times the memory ({mb:.0f} to {more_mb:.0f} MB)",
                "at most 10",
                max(more_seconds / seconds, more_mb / mb) <= 10,
            )
        yield from opening(large)


def write_takes(small, large):
    for path, minutes in ((small, MINUTES), (large, 10 * MINUTES)):
        write_take(Path(path), platformer_take(minutes, built_in_preset("balanced"), seed=3))


def cost(arguments, path):
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments, path], stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def opening(path):
    def line_by_line():
        with path.open(encoding="utf-8") as file:
            for line in file:
                json.loads(line)

    def open_take():
        return OpenTake(read_take(path), "", Origin.FILE).indexed()

    theirs, ours = best_seconds(line_by_line), best_seconds(open_take)
    tracemalloc.start()
    events = len((opened := open_take()).take)
    held = tracemalloc.get_traced_memory()[0] / len(opened.take)
    tracemalloc.stop()
    yield Result(
        f"opening and indexing {events:,} events, against json.loads on each line",
        f"{theirs / ours:.1f}x ({ours:.2f} s against {theirs:.2f} s)",
        "3x",
        theirs / ours >= 3,
    )
    yield Result(
        "memory held, with the timeline's index",
        f"{held:.1f} bytes an event",
        "at most 48",
        held <= 48,
    )
