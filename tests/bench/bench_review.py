"""Judging again after a slider move, and a full sweep, on an hour of play."""

import statistics
from collections import deque

from core.preset.paths import with_changes, with_value
from core.review.reviewer import Reviewer, review_take
from core.review.sweep import frame_steps, sweep
from tests.bench.harness import Result, best_seconds
from tests.bench.play import platformer_take
from tests.stepping import events_by_tick, step_ticks
from workbench.preset_files import built_in_preset

SLIDERS = {("jump", "coyote_ms"): 300, ("actions", "jump", "buffer_ms"): 600}
CELLS_TIMED = 5


def run():
    for name in ("balanced", "deepnight"):
        preset = built_in_preset(name)
        take = platformer_take(60, preset)
        yield from _slider(name, take, preset)
        yield _sweep(name, take, preset)


def _slider(name, take, preset):
    by_tick = events_by_tick(take, preset)
    stepping = best_seconds(lambda: deque(step_ticks(by_tick, preset), 0), 1)
    reviewer = Reviewer(take)
    presses = len(reviewer.review(preset))
    for path, most in SLIDERS.items():
        stops = [with_value(preset, path, ms) for ms in frame_steps(most, preset.tick_hz)]
        reviewer.review(stops[0])
        times = [best_seconds(lambda stop=stop: reviewer.review(stop), 1) for stop in stops[1:]]
        mean = statistics.mean(times)
        yield Result(
            f"{name}, {presses:,} presses: {path[-1]} moved a frame, against stepping every tick",
            f"{stepping / mean:.0f}x (mean {mean * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms; "
            f"stepping {stepping:.1f} s)",
            "20x",
            stepping / mean >= 20,
        )


def _sweep(name, take, preset):
    def whole_sweep():
        return sweep([(take, review_take(take, preset))])

    result = whole_sweep()
    seconds = best_seconds(whole_sweep, 1)
    cells = [(c, b) for c in result.coyotes_ms for b in result.buffers_ms]
    sample = [with_changes(preset, result.changes(*c)) for c in cells[:: len(cells) // CELLS_TIMED]]
    one = statistics.mean(best_seconds(lambda p=p: review_take(take, p), 1) for p in sample)
    ratio = one * len(cells) / seconds
    return Result(
        f"{name}: sweep of {len(cells)} cells, against a review for each",
        f"{ratio:.0f}x ({seconds:.1f} s; a review {one:.1f} s, mean of {len(sample)} cells)",
        "50x",
        ratio >= 50,
    )
