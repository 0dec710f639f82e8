"""A recording, with the false movements and turns that two settings make of it."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from core.sticklab.measure import HandsOff
from core.sticklab.phantoms import Phantoms
from core.sticklab.track import Span, runs
from ui.sticks.plot import CENTRE, RIGHT, Plot, stepped
from ui.theme import faded, theme

_LANES = ("before", "after")
_LANE_HEIGHT = 0.45
"""Lanes lie under the trace, in its units."""


class PhantomPlot(Plot):
    is_square = False
    axis_width = 8

    def __init__(self) -> None:
        super().__init__("On the recording")
        self._hands_off: HandsOff | None = None
        self._found: Sequence[Phantoms] = ()

    def show_recording(self, hands_off: HandsOff | None, found: Sequence[Phantoms] = ()) -> None:
        self._hands_off, self._found = hands_off, found
        self.update()

    def draw(self, painter: QPainter) -> None:
        if not self._hands_off:
            return
        colours, (track, lying, springing) = theme(), self._hands_off
        length = np.hypot(track.at.real, track.at.imag)
        self.limits = (0, max(length.max(), 1), track.end_us, -2.1 * _LANE_HEIGHT)
        self._fill(painter, lying + springing, self.limits[1], 0, colours.raised)
        line = stepped(track.t_us.astype(float), length, track.end_us, int(self.area.width()))
        self.trace(painter, *line, QPen(colours.accent, 1))
        self._name(painter, "push", 0.5)
        for number, (name, found) in enumerate(zip(_LANES, self._found, strict=True)):
            top = -(number + 0.2) * _LANE_HEIGHT
            bottom, middle = top - 0.8 * _LANE_HEIGHT, top - 0.4 * _LANE_HEIGHT
            self._fill(painter, [Span(0, track.end_us)], top, bottom, colours.window)
            self._fill(painter, found.movements, top, bottom, faded(colours.warning, 0.6))
            self._name(painter, name, middle)
            painter.setPen(QPen(colours.bad, 2))
            for across in {round(self.place(t_us, 0).x()) for t_us in found.turns_us}:
                at = QPointF(across, self.place(0, middle).y())
                for arm in (QPointF(4, 4), QPointF(4, -4)):
                    painter.drawLine(at - arm, at + arm)
            if not (found.movements or found.turns_us):
                lane = QRectF(self.place(0, top), self.place(track.end_us, bottom))
                self.write(
                    painter, lane.adjusted(0, -4, 0, 4), "nothing false", colours.good, CENTRE
                )
        key = [("▮ false movement", colours.warning), ("× false turn", colours.bad)]
        self.write_key(painter, 0, [*key, ("shaded: hands off", colours.muted)])
        self.write(painter, self.line(0), f"{track.end_us / 1e6:.1f} s", colours.muted, RIGHT)

    def _fill(
        self, painter: QPainter, spans: Sequence[Span], top: float, bottom: float, colour: QColor
    ) -> None:
        """Spans that share a pixel are filled as one."""
        area = self.area
        covered = np.zeros(int(area.width()) + 2, int)
        pixels = (np.reshape(spans, (-1, 2)) * area.width() / self.limits[2]).astype(int)
        np.add.at(covered, pixels[:, 0], 1)
        np.add.at(covered, pixels[:, 1] + 1, -1)
        y, height = self.place(0, top).y(), self.place(0, bottom).y() - self.place(0, top).y()
        for start, stop in runs(covered.cumsum() > 0):
            painter.fillRect(QRectF(area.left() + start, y, stop - start, height), colour)

    def _name(self, painter: QPainter, name: str, level: float) -> None:
        box = QRectF(0, self.place(0, level).y() - 10, self.area.left() - 8, 20)
        self.write(painter, box, name, theme().muted, RIGHT)
