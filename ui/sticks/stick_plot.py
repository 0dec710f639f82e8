"""One stick: raw and shaped position, with trails, over what its setting does everywhere."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from core.numeric import Floats
from core.preset.model import Stick
from core.preset.paths import Change
from core.rules.moment import vector_of
from core.sticklab.editing import with_inner, with_outer
from core.sticklab.engine_defaults import changes_to
from core.sticklab.maps import HEAT_MAPS
from core.sticks import SHAPES, shape_stick
from core.take.series import StickSeries
from ui.bench import Bench
from ui.sticks.backdrop import SECTORS, backdrop, heat_colours
from ui.sticks.handles import Handle, HandlePlot
from ui.sticks.plot import CENTRE, dashed
from ui.theme import faded, theme

_LARGEST_MAP_PX = 512
_TRAIL_POINTS, _TRAIL_SHADES = 90, 3
_WEDGE_HANDLE, _SECTOR_HANDLE = 0.8, 0.9
_ARROWS = dict(zip((1, 2, 3, 4, 6, 7, 8, 9), "↙↓↘←→↖↑↗", strict=True))
_NO_MOTION = "No stick motion in this take. Move a stick, or play the worn pad."


class StickPlot(HandlePlot):
    footer_lines = 2

    def __init__(self, bench: Bench, title: str, editable: bool = True) -> None:
        super().__init__(bench, title, editable)
        self.stick, self.directions = Stick(), bench.preset.directions
        self.kind = next(iter(HEAT_MAPS))
        self.trail: StickSeries | None = None

    def show_setting(self, stick: Stick, kind: str) -> None:
        setting = stick, self.bench.preset.directions, kind
        if setting != (self.stick, self.directions, self.kind):
            self.stick, self.directions, self.kind = setting
            self.update()

    def show_trail(self, trail: StickSeries | None) -> None:
        old, self.trail = self.trail, trail
        self.hint = "" if trail else _NO_MOTION
        if not (old and trail and np.array_equal(old[1:], trail[1:])) and old is not trail:
            self.update()

    def handles(self) -> list[Handle]:
        stick, shape = self.stick, SHAPES[self.stick.shape]
        handles = []
        if stick.shape.startswith("sloped"):
            handles.append(self._wedge())
        elif stick.shape != "none":
            handles.append(self._ring("Inner deadzone", stick.inner, with_inner))
        if shape.uses_outer:
            handles.append(self._ring("Outer edge", stick.outer, with_outer))
        if self.kind == SECTORS and not self.directions.four_way:
            handles.append(self._sector_edge())
        return handles

    def draw(self, painter: QPainter) -> None:
        area, colours = self.area, theme()
        size = min(round(area.width() * self.devicePixelRatio()), _LARGEST_MAP_PX) // 2 * 2
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, backdrop(self.stick, self.directions, self.kind, size))
        painter.setPen(QPen(faded(colours.text, 0.18), 1))
        painter.drawEllipse(area)
        painter.drawLine(self.place(-1, 0), self.place(1, 0))
        painter.drawLine(self.place(0, -1), self.place(0, 1))
        painter.setPen(dashed(colours.text))
        for ring in (handle for handle in self.handles() if handle.nearest):
            reach = ring.at[0]
            box = QRectF(self.place(-reach, -reach), self.place(reach, reach))
            (painter.drawEllipse if SHAPES[self.stick.shape].radial else painter.drawRect)(box)
        if self.kind == SECTORS:
            self._draw_arrows(painter)
        else:
            self._draw_scale(painter)
        self._draw_motion(painter)
        self.draw_handles(painter)

    def _ring(self, name: str, size: float, resized: Callable[[Stick, float], Stick]) -> Handle:
        def size_at(x: float, y: float) -> float:
            return math.hypot(x, y) if SHAPES[self.stick.shape].radial else max(abs(x), abs(y))

        def nearest(x: float, y: float) -> tuple[float, float]:
            here = size_at(x, y)
            return (x * size / here, y * size / here) if here else (size, 0.0)

        def moved_to(x: float, y: float) -> list[Change]:
            return changes_to(resized(self.stick, round(size_at(x, y), 2)))

        return Handle(name, f"{size:.2f}", (size, 0.0), moved_to, nearest)

    def _wedge(self) -> Handle:
        def moved_to(x: float, y: float) -> list[Change]:
            return changes_to(with_inner(self.stick, round(x / _WEDGE_HANDLE, 2)))

        at = self.stick.inner * _WEDGE_HANDLE, -_WEDGE_HANDLE
        return Handle("Inner deadzone", f"{self.stick.inner:.2f}", at, moved_to)

    def _sector_edge(self) -> Handle:
        def moved_to(x: float, y: float) -> list[Change]:
            width = round(90 - 2 * math.degrees(math.atan2(-y, abs(x))))
            return [Change(("directions", "diagonal_deg"), min(max(width, 0), 90))]

        edge = math.radians(90 - self.directions.diagonal_deg) / 2
        at = _SECTOR_HANDLE * math.cos(edge), -_SECTOR_HANDLE * math.sin(edge)
        return Handle("Diagonal width", f"{self.directions.diagonal_deg:g}°", at, moved_to)

    def _draw_arrows(self, painter: QPainter) -> None:
        has_diagonals = self.directions.diagonal_deg and not self.directions.four_way
        for numpad, arrow in _ARROWS.items():
            x, y = vector_of(numpad)
            if has_diagonals or not (x and y):
                centre = self.place(*(0.78 * each / math.hypot(x, y) for each in (x, y)))
                box = QRectF(centre - QPointF(12, 12), centre + QPointF(12, 12))
                self.write(painter, box, arrow, theme().text, CENTRE)
        text = "Hatched: no direction"
        if self.directions.stick != self.stick.name:
            text = "This stick does not give directions"
        self.write(painter, self.line(0), text, theme().muted)

    def _draw_scale(self, painter: QPainter) -> None:
        heat_map, box = HEAT_MAPS[self.kind], self.line(0)
        words = f"{heat_map.title} 0 "
        self.write(painter, box, words, theme().muted)
        bar = QRectF(box.left() + self.fontMetrics().horizontalAdvance(words), box.top() + 4, 40, 9)
        gradient = QLinearGradient(bar.topLeft(), bar.topRight())
        for stop, colour in enumerate(heat_colours()):
            gradient.setColorAt(stop, colour)
        painter.fillRect(bar, gradient)
        box.setLeft(bar.right())
        self.write(painter, box, f" {heat_map.most:g}{heat_map.unit}, hatched: dead", theme().muted)

    def _draw_motion(self, painter: QPainter) -> None:
        colours = theme()
        raw_text, shaped_text = "○ raw", "● shaped"
        if self.trail:
            kept = slice(None, None, -(1 + len(self.trail.x) // _TRAIL_POINTS))
            x, y = self.trail.x[kept], self.trail.y[kept]
            out_x, out_y = shape_stick(self.stick, x, y)
            self._draw_trail(painter, x, y, colours.text, filled=False)
            self._draw_trail(painter, out_x, out_y, colours.warning, filled=True)
            raw_text += f" {x[0]:+z.2f}, {y[0]:+z.2f}"
            shaped_text += f" {out_x[0]:+z.2f}, {out_y[0]:+z.2f}"
        self.write_key(painter, 1, [(raw_text, colours.text), (shaped_text, colours.warning)])

    def _draw_trail(
        self, painter: QPainter, x: Floats, y: Floats, colour: QColor, filled: bool
    ) -> None:
        """The newest point comes first."""
        length = len(x) // _TRAIL_SHADES + 1
        for shade, start in enumerate(range(0, len(x) - 1, length)):
            part = slice(start, start + length + 1)
            self.trace(painter, x[part], y[part], QPen(faded(colour, 1 - shade / _TRAIL_SHADES), 1))
        painter.setPen(QPen(theme().canvas, 1) if filled else QPen(colour, 1.5))
        painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
        radius = 4.5 if filled else 7
        painter.drawEllipse(self.place(x[0], y[0]), radius, radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)
