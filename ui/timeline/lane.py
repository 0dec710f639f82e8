"""What every lane is given to draw with."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from core.review.result import Press, Review
from core.take.index import TakeIndex
from core.take.track import Envelope, Track
from core.ticks import tick_time
from ui.timeline.viewport import GUTTER, Viewport


@dataclass
class Drawing:
    painter: QPainter
    view: Viewport
    index: TakeIndex
    review: Review | None
    selected: Press | None
    end_us: int
    """Nothing is known past this time."""
    pixel_ratio: float
    action_rows: dict[str, float] = field(default_factory=dict)
    """The middle of each action's lane, for links between lanes."""

    def __post_init__(self) -> None:
        view = self.view
        self.columns = max(round(view.width * self.pixel_ratio), 1)
        self._edges = np.linspace(view.start_us, view.stop_us, self.columns + 1).astype(np.int64)
        self.known = (self._edges[1:] >= 0) & (self._edges[:-1] <= self.end_us)

    def envelope(self, track: Track) -> Envelope:
        """A track's least and greatest value in each column of pixels."""
        return track.envelope(self._edges)

    def columns_at(self, times_us: NDArray[np.int64]) -> NDArray[np.intp]:
        places = (times_us - self.view.start_us) * (self.columns / self.view.span_us)
        return places.astype(np.intp).clip(0, self.columns - 1)

    def covered(
        self, starts_us: NDArray[np.int64], stops_us: NDArray[np.int64]
    ) -> NDArray[np.bool_]:
        """The columns that any of some spans touch. The briefest still gets one."""
        seen = (stops_us >= self.view.start_us) & (starts_us <= self.view.stop_us)
        opened = np.bincount(self.columns_at(starts_us[seen]), minlength=self.columns + 1)
        closed = np.bincount(self.columns_at(stops_us[seen]) + 1, minlength=self.columns + 1)
        return np.cumsum(opened - closed)[:-1] > 0

    def tick_x(self, tick: int, tick_hz: int) -> float:
        return self.view.x(float(tick_time(tick, tick_hz)))

    def fill(self, lit: NDArray[np.bool_], top: float, height: float, colour: QColor) -> None:
        """Draws a mask of one or more rows of columns, at one cost for any number of events."""
        pixels = np.atleast_2d(lit) * np.uint32(colour.rgba())
        rows, columns = pixels.shape
        image = QImage(pixels.data, columns, rows, QImage.Format.Format_ARGB32)
        self.painter.drawImage(QRectF(GUTTER, top, self.view.width, height), image)

    def write(self, x: float, middle: float, text: str, room: float, colour: QColor) -> None:
        """Writes a line of text if there is room for all of it."""
        metrics = self.painter.fontMetrics()
        if room > 8 and metrics.horizontalAdvance(text) <= room:
            self.painter.setPen(colour)
            self.painter.drawText(QPointF(x, middle + metrics.capHeight() / 2), text)


class Lane:
    height = 16

    def __init__(self, title: str) -> None:
        self.title = title

    def draw(self, drawing: Drawing, top: float) -> None:
        raise NotImplementedError

    def press_near(self, review: Review, t_us: int, reach_us: float) -> Press | None:
        """The press that a click selects."""
        return None

    def describe(self, index: TakeIndex, review: Review | None, t_us: int, reach_us: float) -> str:
        """The tooltip at a time."""
        return self.title
