"""What the benchmarks share. Each `bench_*.py` has `run()`, which yields `Result`s."""

import time
from typing import NamedTuple


class Result(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


def best_seconds(work, repeats=3):
    """The quickest of some runs, which is the one least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)
