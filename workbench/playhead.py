"""The point in the shown take that the views draw, and its replay."""

from core.ticks import tick_at, tick_time


class Playhead:
    def __init__(self) -> None:
        self.t_us = 0
        self.following = False
        """It stays at the end of a take that is growing."""
        self.playing = False
        self.speed = 1.0

    def seek(self, t_us: int) -> None:
        self.t_us, self.following = max(t_us, 0), False

    def step(self, ticks: int, tick_hz: int) -> None:
        """Moves to a neighbouring tick, and pauses there."""
        here = tick_at(self.t_us + (ticks > 0), tick_hz) - (ticks > 0)
        self.seek(tick_time(here + ticks, tick_hz))
        self.playing = False

    def advance(self, elapsed_us: int, end_us: int) -> None:
        if self.following:
            self.t_us, self.playing = end_us, False
        elif self.playing:
            self.t_us = min(self.t_us + round(elapsed_us * self.speed), end_us)
            self.playing = self.t_us < end_us
