"""The sets of window lengths that a review and a sweep run side by side."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from core.preset.model import MAX_WINDOW_MS, Preset
from core.rules.windows import COYOTE, REGROUND, window_ticks, windows_ms
from core.ticks import ticks_in

PRESENT = 1
"""The set that holds only a `Cross`'s first setting: the preset's own."""


class Question(NamedTuple):
    """Whether a window covers an age. With no age, how long exactly the window is."""

    window: int
    age: int | None = None
    at_longest: bool = False
    """It is asked of the window at the horizon's end, not at its present length."""


class Cross:
    """The preset's windows, and each window on its own at every length up to a horizon past it."""

    def __init__(self, preset: Preset, horizon_ms: int) -> None:
        self.present = window_ticks(preset)
        self.longest = [
            ticks_in(min(ms + horizon_ms, MAX_WINDOW_MS), preset.tick_hz)
            for ms in windows_ms(preset)
        ]
        self.longest[REGROUND] = -1
        self._starts = list(accumulate((length + 1 for length in self.longest), initial=1))
        self.everything = (1 << self._starts[-1]) - 1

    def ticks(self, setting: int) -> Sequence[int]:
        if not setting:
            return self.present
        window = bisect_right(self._starts, setting) - 1
        ticks = self.present.copy()
        ticks[window] = setting - self._starts[window]
        return ticks

    def covering(self, window: int, age: int) -> int:
        start, stop = self._starts[window], self._starts[window + 1]
        first = min(start + max(age, 0), stop)
        if age <= self.present[window]:
            return self.everything ^ ((1 << first) - (1 << start))
        return (1 << stop) - (1 << first)

    def questions(self, asked: Mapping[tuple[int, int], int]) -> set[Question]:
        """Of what a `Fan` asked, all that could get another answer in another `Cross`."""
        questions = set()
        for (window, age), askers in asked.items():
            start, stop = self._starts[window], self._starts[window + 1]
            if askers >> stop or askers & ((1 << start) - 1):
                questions.add(Question(window, age))
            if start < stop and askers >> (stop - 1) & 1:
                questions.add(Question(window, age, at_longest=True))
        return questions

    def answers_changed_by(self, other: "Cross") -> set[Question]:
        changed = set()
        lengths = (self.present, other.present), (self.longest, other.longest)
        for at_longest, pair in zip((False, True), lengths, strict=True):
            for window, ends in enumerate(zip(*pair, strict=True)):
                if ages := range(min(ends) + 1, max(ends) + 1):
                    changed |= {Question(window), *(Question(window, a, at_longest) for a in ages)}
        return changed

    def shortest(self, settings: int, window: int, at_least: int = 0) -> int | None:
        """The least length of one window, all others as they are, that is among some settings."""
        start, stop = self._starts[window] + at_least, self._starts[window + 1]
        lengths = (settings & ((1 << stop) - 1)) >> start
        return at_least + (lengths & -lengths).bit_length() - 1 if lengths else None


class Grid:
    """Every coyote time with every length of one buffer. Both are given in rising order."""

    def __init__(
        self, preset: Preset, coyotes: Sequence[int], buffer: int, buffers: Sequence[int]
    ) -> None:
        self._present = window_ticks(preset)
        self._coyotes, self._buffer, self._buffers = coyotes, buffer, buffers
        width = len(buffers)
        self.everything = (1 << len(coyotes) * width) - 1
        self._first_column = self.everything // ((1 << width) - 1)

    def ticks(self, setting: int) -> Sequence[int]:
        row, column = divmod(setting, len(self._buffers))
        ticks = self._present.copy()
        ticks[COYOTE], ticks[self._buffer] = self._coyotes[row], self._buffers[column]
        return ticks

    def covering(self, window: int, age: int) -> int:
        width = len(self._buffers)
        if window == COYOTE:
            skipped = bisect_left(self._coyotes, age) * width
            return self.everything >> skipped << skipped
        if window == self._buffer:
            return self._first_column * ((1 << width) - (1 << bisect_left(self._buffers, age)))
        return self.everything if age <= self._present[window] else 0
