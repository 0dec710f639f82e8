"""Which stretch of time is in view."""

from dataclasses import dataclass

from core.numeric import Real

GUTTER = 112
"""The width of the lanes' names, left of the time axis."""

_NARROWEST_US = 5_000


@dataclass
class Viewport:
    start_us: float = 0.0
    span_us: float = 4_000_000.0
    width: int = 1
    """Of the time axis."""

    @property
    def stop_us(self) -> float:
        return self.start_us + self.span_us

    @property
    def us_per_pixel(self) -> float:
        return self.span_us / self.width

    def x(self, t_us: Real) -> Real:
        return GUTTER + (t_us - self.start_us) / self.us_per_pixel

    def time_at(self, x: float) -> int:
        return round(self.start_us + (x - GUTTER) * self.us_per_pixel)

    def zoom(self, factor: float, around_us: float, widest_us: float) -> None:
        span = min(max(self.span_us / factor, _NARROWEST_US), max(widest_us, self.span_us))
        self.start_us = around_us - (around_us - self.start_us) * span / self.span_us
        self.span_us = span

    def fit(self, start_us: float, stop_us: float) -> None:
        span = max(stop_us - start_us, _NARROWEST_US)
        self.start_us, self.span_us = start_us - span * 0.01, span * 1.02

    def place(self, t_us: float, share: float) -> None:
        """Pans so that a time is a share of the way across."""
        self.start_us = t_us - self.span_us * share

    def holds(self, t_us: float) -> bool:
        return self.start_us <= t_us <= self.stop_us
