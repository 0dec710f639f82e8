"""A tick's cost under mashing, how it grows, and checking a long move list."""

import statistics
import time
import timeit
from random import Random

from core.combos.check import check_preset
from core.combos.script import completed, take_of
from core.combos.simulation import mash_script
from core.engine import Engine
from core.moves.matchers import MATCHERS
from core.review.reviewer import review_take
from tests.bench.harness import Result, best_seconds
from tests.builders import make_preset
from tests.stepping import events_by_tick

FRAME_SECONDS = 1 / 60
BUTTONS = {"a": "KeyJ", "b": "KeyK", "c": "KeyL", "d": "KeyU"}


def run():
    for matcher in MATCHERS:
        preset, tenfold = many_moves(100, matcher), many_moves(1000, matcher)
        take, longer = mashing(preset, 60), mashing(preset, 600)
        share = _p99_tick(longer, preset) / FRAME_SECONDS
        what = f"{matcher}: p99 tick with 100 moves under mashing, of a 60 Hz frame"
        yield Result(what, f"{share:.1%}", "under 5%", share < 0.05)
        base = _review_seconds(take, preset)
        for name, case in {"moves": (take, tenfold), "take's length": (longer, preset)}.items():
            ratio = _review_seconds(*case) / base
            what = f"{matcher}: a review with ten times the {name}"
            yield Result(what, f"{ratio:.1f}x", "at most 10x", ratio <= 10)
    few, many = (best_seconds(lambda n=n: check_preset(many_moves(n)), 1) for n in (100, 1000))
    yield Result(
        "check, 100 and 1000 moves",
        f"{few:.2f} and {many:.1f} s",
        "1 and 30 s",
        few < 1 and many < 30,
    )


def many_moves(count, matcher="lookback"):
    random = Random(1)
    moves = [
        {
            "name": f"move {index}",
            "input": "".join(random.choices("12346789", k=random.randint(2, 6)))
            + f" {random.choice(list(BUTTONS))}",
            "priority": random.randint(0, 9),
            "duration_ms": 300,
            "cancels": [{"into": f"move {random.randrange(count)}", "from_ms": 100, "to_ms": 250}],
        }
        for index in range(count)
    ]
    actions = [{"name": name, "bindings": [key], "buffer_ms": 67} for name, key in BUTTONS.items()]
    return make_preset(tick_hz=60, actions=actions, combos={"matcher": matcher}, moves=moves)


def mashing(preset, seconds):
    return take_of(completed(mash_script(preset, Random(2), seconds), 0), preset, "Mashing")


def _review_seconds(take, preset):
    """`timeit` pauses the garbage collector, as the application does."""
    return min(timeit.repeat(lambda: review_take(take, preset), timer=time.process_time, number=1))


def _p99_tick(take, preset):
    engine, by_tick, times = Engine(preset), events_by_tick(take, preset), []
    for tick in range(max(by_tick) + 1):
        start = time.perf_counter()
        engine.step(tick, by_tick.get(tick, ()))
        times.append(time.perf_counter() - start)
    return statistics.quantiles(times, n=100)[-1]
