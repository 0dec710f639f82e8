"""One stick as it was measured: its rim against a true circle, and where it rests."""

import math

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from core.sticklab.report import RIM_BINS, StickReport
from core.take.series import StickSeries
from ui.sticks.plot import Plot, dashed
from ui.theme import faded, theme

_ANGLES = np.arange(RIM_BINS + 1) * math.tau / RIM_BINS


class RimPlot(Plot):
    limits = (-1.08, -1.08, 1.08, 1.08)

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.report = StickReport()
        self.trail: StickSeries | None = None

    def draw(self, painter: QPainter) -> None:
        colours, rest, rim = theme(), self.report.rest, self.report.rim
        painter.setPen(QPen(colours.grid, 1))
        painter.drawLine(self.place(-1, 0), self.place(1, 0))
        painter.drawLine(self.place(0, -1), self.place(0, 1))
        painter.setPen(dashed(colours.muted))
        painter.drawEllipse(QRectF(self.place(-1, -1), self.place(1, 1)))
        if rim:
            radii = np.append(rim.radii, rim.radii[0])
            x, y = radii * np.cos(_ANGLES), radii * np.sin(_ANGLES)
            self.trace(painter, x, y, QPen(colours.accent, 1.5))
        if rest:
            painter.setPen(QPen(colours.warning, 1))
            painter.setBrush(colours.warning)
            painter.drawEllipse(self.place(rest.x, rest.y), 2.5, 2.5)
        if self.trail:
            self.trace(painter, self.trail.x, self.trail.y, QPen(faded(colours.text, 0.5), 1))
            painter.setPen(QPen(colours.text, 1.5))
            painter.setBrush(faded(colours.text, 0))
            painter.drawEllipse(self.place(self.trail.x[-1], self.trail.y[-1]), 5, 5)
        key = [("— rim", colours.accent), ("● rest", colours.warning), ("- - full", colours.muted)]
        self.write_key(painter, 0, key)
