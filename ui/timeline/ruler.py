"""The time axis and the tick grid."""

from math import ceil, floor, log10

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from core.ticks import US_PER_SECOND, tick_at, tick_time
from ui.theme import faded, theme
from ui.timeline.viewport import Viewport

HEIGHT = 18

_LABEL_PIXELS, _TICK_PIXELS = 100, 7
_CLOCK_STEPS_S = (15, 30, 60, 120, 300, 600, 1200, 1800, 3600)


def time_text(t_us: float, step_us: float = 1000) -> str:
    """A time, with the digits that tell it from another a step away."""
    if step_us >= US_PER_SECOND:
        minutes, seconds = divmod(round(t_us / US_PER_SECOND), 60)
        hours, minutes = divmod(minutes, 60)
        if hours:
            return f"{hours}:{minutes:02}:{seconds:02}"
        return f"{minutes}:{seconds:02}" if minutes else f"{seconds} s"
    return f"{t_us / 1000:,.{0 if step_us >= 1000 else 1}f} ms"


def draw_grid(painter: QPainter, view: Viewport, tick_hz: int, height: int) -> None:
    """A line at every tick once those are far enough apart, and labelled lines at round times."""
    colours, start_us = theme(), max(view.start_us, 0)
    if US_PER_SECOND / tick_hz / view.us_per_pixel >= _TICK_PIXELS:
        ticks = range(tick_at(int(start_us), tick_hz), tick_at(int(view.stop_us), tick_hz))
        xs = [view.x(float(tick_time(tick, tick_hz))) for tick in ticks]
        painter.setPen(faded(colours.grid, 0.45))
        painter.drawLines([QLineF(x, HEIGHT, x, height) for x in xs])
    step = _round_step(_LABEL_PIXELS * view.us_per_pixel)
    for count in range(ceil(start_us / step), floor(view.stop_us / step) + 1):
        x = view.x(count * step)
        painter.setPen(colours.grid)
        painter.drawLine(QLineF(x, 2, x, height))
        painter.setPen(colours.muted)
        painter.drawText(QPointF(x + 4, HEIGHT - 5), time_text(count * step, step))


def _round_step(least_us: float) -> float:
    if least_us > 10 * US_PER_SECOND:
        hours = ceil(least_us / US_PER_SECOND / 3600)
        steps_s = (*_CLOCK_STEPS_S, hours * 3600)
        return float(next(s * US_PER_SECOND for s in steps_s if s * US_PER_SECOND >= least_us))
    decade = 10.0 ** floor(log10(least_us))
    return next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= least_us)
