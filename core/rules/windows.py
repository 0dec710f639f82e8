"""The time windows that decide whether an action fires."""

from collections.abc import Sequence

from core.preset.model import Preset
from core.ticks import ticks_in

COYOTE, REGROUND, FIRST_BUFFER = range(3)
"""Window numbers. The buffer of the action at index `i` is `FIRST_BUFFER + i`."""


def windows_ms(preset: Preset) -> list[int]:
    buffers = (action.buffer_ms for action in preset.actions)
    return [preset.jump.coyote_ms, preset.jump.reground_ms, *buffers]


def window_ticks(preset: Preset) -> list[int]:
    return [ticks_in(ms, preset.tick_hz) for ms in windows_ms(preset)]


class Windows:
    """The rules learn about a window only by asking `covers`.

    So a run holds for every setting that would have given the same answers, which is what lets a
    review reuse runs instead of repeating them.
    """

    def __init__(self, ticks: Sequence[int]) -> None:
        self.ticks = ticks

    def covers(self, window: int, age: int) -> bool:
        return age <= self.ticks[window]

    def first_tick_outside(self, window: int, since: int, limit: int) -> int:
        """The first tick at which something stamped `since` is too old, or `limit` if sooner."""
        if self.covers(window, limit - 1 - since):
            return limit
        length = self.ticks[window]
        # The answer depends on the exact length, so both of its edges are asked about.
        self.covers(window, length)
        self.covers(window, length + 1)
        return since + length + 1
