"""Lanes for what a take holds as it is: buttons, axes and facts."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from core.controls import value_range
from core.events import GROUND, LOCK, POLL_GAP, Event, Kind
from core.review.result import Review
from core.review.spans import coyote_windows
from core.take.index import TakeIndex
from core.take.model import Channel
from core.take.track import Track
from core.ticks import tick_at
from ui.theme import faded, theme
from ui.timeline.lane import Drawing, Lane
from ui.timeline.viewport import GUTTER
from ui.widgets.basics import one_line

_MOST_LABELLED = 120


class TrackLane(Lane):
    def __init__(self, channel: Channel) -> None:
        super().__init__(channel.name)
        self.channel = channel

    def track(self, index: TakeIndex) -> Track:
        return index.track(self.channel)

    def events_in_view(self, drawing: Drawing, most: int = _MOST_LABELLED) -> list[Event]:
        """None at all if there are too many to tell apart."""
        view = drawing.view
        rows = self.track(drawing.index).between(int(view.start_us), int(view.stop_us))
        return drawing.index.take.events(rows.astype(np.int64)) if len(rows) <= most else []

    def describe(self, index: TakeIndex, review: Review | None, t_us: int, reach_us: float) -> str:
        event = self.track(index).event_at(t_us)
        return (
            f"{self.title}: {_value_text(event)} since {event.t_us / 1000:.1f} ms"
            if event
            else self.title
        )


class ButtonLane(TrackLane):
    height = 14

    def colour(self) -> QColor:
        return theme().muted

    def draw(self, drawing: Drawing, top: float) -> None:
        high = drawing.envelope(self.track(drawing.index)).high
        drawing.fill((high > 0) & drawing.known, top + 3, self.height - 6, self.colour())


class LockLane(ButtonLane):
    def __init__(self) -> None:
        super().__init__(Channel(Kind.FACT, LOCK))

    def colour(self) -> QColor:
        return theme().special


class GroundLane(TrackLane):
    height = 18

    def __init__(self) -> None:
        super().__init__(Channel(Kind.FACT, GROUND))

    def draw(self, drawing: Drawing, top: float) -> None:
        low, high = drawing.envelope(self.track(drawing.index))
        drawing.fill((high > 0) & drawing.known, top + 10, 6, faded(theme().muted, 0.45))
        drawing.fill((low > 0) & drawing.known, top + 10, 6, theme().muted)
        if not (review := drawing.review):
            return
        tick_hz, view = review.preset.tick_hz, drawing.view
        take_offs = review.trace.take_offs_between(
            tick_at(int(view.start_us) - review.preset.jump.coyote_ms * 1000, tick_hz),
            tick_at(int(view.stop_us), tick_hz) + 1,
        )
        if len(take_offs) > _MOST_LABELLED:
            return
        for first, last in coyote_windows(review, take_offs):
            left, right = drawing.tick_x(first, tick_hz), drawing.tick_x(last, tick_hz)
            drawing.painter.fillRect(
                QRectF(left, top + 2, right - left, 14), faded(theme().forgiven, 0.35)
            )
            drawing.write(right + 3, top + 8, "coyote", (right - left) * 6, theme().forgiven)


class AxisLane(TrackLane):
    height = 30

    def bounds(self, low: float, high: float) -> tuple[float, float]:
        """The values at the lane's top and bottom, given those in view."""
        least, most = value_range(self.channel.name)
        return (least, most) if self.channel.name.endswith("Y") else (most, least)

    def draw(self, drawing: Drawing, top: float) -> None:
        low, high = drawing.envelope(self.track(drawing.index))
        at_top, at_bottom = self.bounds(float(low.min()), float(high.max()))
        rows = round((self.height - 4) * drawing.pixel_ratio)
        scale = (rows - 1) / (at_bottom - at_top or 1.0)
        ends = [((v - at_top) * scale + 0.5).astype(np.int16) for v in (low, high)]
        first, last = ends if scale > 0 else ends[::-1]
        heights = np.arange(rows, dtype=np.int16)[:, None]
        last = np.where(drawing.known, last + (drawing.pixel_ratio >= 2), np.int16(-1))
        drawing.fill(
            (heights >= first) & (heights <= last), top + 2, self.height - 4, theme().accent
        )


class FactLane(AxisLane):
    """A fact of a game's own, which is not judged. It is scaled to fit what is in view."""

    height = 22

    def bounds(self, low: float, high: float) -> tuple[float, float]:
        return max(high, 0.0), min(low, 0.0)

    def draw(self, drawing: Drawing, top: float) -> None:
        events = self.events_in_view(drawing)
        if not any(event.detail is not None for event in events):
            super().draw(drawing, top)
        starts = [max(drawing.view.x(float(event.t_us)), GUTTER) for event in events]
        for event, x, stop in zip(
            events, starts, [*starts[1:], GUTTER + drawing.view.width], strict=False
        ):
            if event.detail is not None:
                drawing.painter.fillRect(QRectF(x, top + 3, 1, self.height - 6), theme().accent)
            drawing.write(
                x + 3, top + self.height / 2, _value_text(event), stop - x - 12, theme().text
            )


class PollGapLane(TrackLane):
    """Where pads went unread, so that a press may really have come that much earlier."""

    height = 14

    def __init__(self) -> None:
        super().__init__(Channel(Kind.FACT, POLL_GAP))
        self.title = "pads unread"

    def draw(self, drawing: Drawing, top: float) -> None:
        view, columns = drawing.view, drawing.index.take.columns
        rows = self.track(drawing.index).between(int(view.start_us), int(view.stop_us))
        rows = rows[:: len(rows) // (4 * drawing.columns) + 1]
        stops, gaps_ms = columns.t_us[rows], columns.value[rows]
        starts = stops - (gaps_ms.clip(0, 1e9) * 1000).astype(np.int64)
        drawing.fill(drawing.covered(starts, stops), top + 4, 6, faded(theme().warning, 0.7))

    def describe(self, index: TakeIndex, review: Review | None, t_us: int, reach_us: float) -> str:
        return "Pads were not polled here, so their times are uncertain by the length of the mark."


def _value_text(event: Event) -> str:
    return f"{event.value:.4g}" if event.detail is None else one_line(str(event.detail)[:80])
