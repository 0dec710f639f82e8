"""The response curve: output length against raw length."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen

from core.preset.model import Stick
from core.preset.paths import Change
from core.sticklab import editing
from core.sticklab.engine_defaults import changes_to
from core.sticklab.maps import response
from core.sticks import SHAPES, shape_stick
from core.take.series import StickSeries
from ui.bench import Bench
from ui.sticks.handles import Handle, HandlePlot
from ui.sticks.plot import dashed
from ui.theme import theme
from ui.widgets.basics import tip

_RAW = np.linspace(0, 1, 201)
_HELP = (
    "Drag a square to change the response. Double-click to add a point or take one away.\n"
    "Keys: Tab picks a square, the arrows move it, Insert adds a point, Delete removes it."
)


class CurvePlot(HandlePlot):
    limits = (0.0, 1.0, 1.0, 0.0)
    is_square = False
    footer_lines = 2
    axis_width = 4

    def __init__(self, bench: Bench, editable: bool = True) -> None:
        super().__init__(bench, "Response", editable)
        self.stick = Stick()
        self.other: Stick | None = None
        """Drawn instead of the diagonal response, for comparing."""
        self._position: tuple[float, float] | None = None
        self.setToolTip(tip(_HELP if editable else ""))

    def show_setting(self, stick: Stick, other: Stick | None = None) -> None:
        self.stick, self.other = stick, other
        self.set_title(f"Output length, {stick.name} stick")
        self.update()

    def show_trail(self, trail: StickSeries | None) -> None:
        position = (float(trail.x[-1]), float(trail.y[-1])) if trail else None
        if position != self._position:
            self._position = position
            self.update()

    def handles(self) -> list[Handle]:
        stick = self.stick
        handles = [
            Handle(
                f"Curve point {index + 1}",
                f"{point.x:.2f}, {point.y:.2f}",
                editing.point_place(stick, point),
                partial(self._point_moved_to, index),
            )
            for index, point in enumerate(stick.curve)
        ]
        if not handles:
            at, value = editing.bend_place(stick), f"{stick.exponent:.2f}"
            handles.append(
                Handle("Exponent", value, at, lambda x, y: changes_to(editing.with_bend(stick, y)))
            )
        if shape_stick(stick, stick.inner / 2, 0.0) == (0, 0):
            inner = partial(self._edge_moved_to, editing.with_inner)
            handles.append(Handle("Inner deadzone", f"{stick.inner:.2f}", (stick.inner, 0), inner))
        if SHAPES[stick.shape].uses_outer:
            outer = partial(self._edge_moved_to, editing.with_outer)
            handles.append(Handle("Outer edge", f"{stick.outer:.2f}", (stick.outer, 1), outer))
        return handles

    def draw(self, painter: QPainter) -> None:
        colours = theme()
        self.draw_levels(painter)
        self.write_axis(painter, "0", "raw length", "1")
        second = response(self.other or self.stick, _RAW, diagonal=not self.other)
        self.trace(painter, _RAW, second.clip(0, 1), dashed(colours.special))
        self.trace(painter, _RAW, response(self.stick, _RAW), QPen(colours.accent, 1))
        first_name, second_name = ("A", "B") if self.other else ("on an axis", "diagonal")
        key = [(f"— {first_name}", colours.accent), (f"- - {second_name}", colours.special)]
        self.write_key(painter, 1, key)
        if self._position:
            raw, output = self._position, shape_stick(self.stick, *self._position)
            painter.setPen(QPen(colours.canvas, 1))
            painter.setBrush(colours.warning)
            lengths = (min(math.hypot(*position), 1) for position in (raw, output))
            painter.drawEllipse(self.place(*lengths), 4.5, 4.5)
        self.draw_handles(painter)

    def add_point(self) -> None:
        self._set(editing.with_widest_gap_split(self.stick), "Add a curve point")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.handle_at(event.position())
        if index is not None and index < len(self.stick.curve):
            self._set(editing.without_point(self.stick, index), "Remove a curve point")
        elif self.editable:
            added = editing.with_point_added(self.stick, *self.value_at(event.position()))
            self._set(added, "Add a curve point")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Insert:
            self.add_point()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._set(editing.without_point(self.stick, self.chosen), "Remove a curve point")
        else:
            super().keyPressEvent(event)

    def _point_moved_to(self, index: int, raw: float, output: float) -> list[Change]:
        return changes_to(editing.with_point_moved(self.stick, index, raw, output))

    def _edge_moved_to(
        self, moved: Callable[[Stick, float], Stick], raw: float, output: float
    ) -> list[Change]:
        return changes_to(moved(self.stick, round(raw, 2)))

    def _set(self, stick: Stick, text: str) -> None:
        self.bench.change(changes_to(stick), text)
