"""The one clock that every event is stamped with. It reads the same in all processes."""

import time


def now_us() -> int:
    return time.perf_counter_ns() // 1000
