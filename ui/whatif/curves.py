"""Success against one window while the other stays as it is."""

from collections.abc import Sequence
from math import ceil, floor
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.numeric import Floats
from core.review.sweep_result import Place, Sweep
from ui.theme import theme
from ui.whatif.sweep_plot import Align, Key, SweepPlot, diamond, index_at, ring, write

_MIDDLE = Align.AlignLeft | Align.AlignVCenter


class _Curve(SweepPlot):
    field: ClassVar[str]
    """The part of a `Place` that runs along the plot."""

    def axis(self, sweep: Sweep) -> Sequence[int]:
        raise NotImplementedError

    def place_at(self, sweep: Sweep, point: QPointF) -> Place:
        share = (point.x() - self.area.left()) / self.area.width()
        return self.present._replace(**{self.field: index_at(share, len(self.axis(sweep)))})

    def _draw_success(self, painter: QPainter, area: QRectF, success: Floats) -> None:
        low = min(floor(success.min() * 10), 9) / 10
        self._draw_scale(painter, area, "Presses that fire", f"{low:.0%}", "100%")
        points = _draw_line(painter, area, (success - low) / (1 - low), theme().accent)
        if self.looking:
            x = points[getattr(self.looking, self.field)].x()
            painter.setPen(theme().muted)
            painter.drawLine(QPointF(x, self.area.top()), QPointF(x, self.area.bottom()))
        if self.best:
            diamond(painter, points[getattr(self.best, self.field)])
        ring(painter, points[getattr(self.present, self.field)])
        self.draw_legend(painter, self.best is not None)

    def _draw_scale(self, painter: QPainter, area: QRectF, title: str, low: str, high: str) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        write(painter, self._title_point(area), title, _MIDDLE, theme().text)
        for y, text, side in (
            (area.top(), high, Align.AlignVCenter),
            (area.bottom() + 2, low, Align.AlignBottom),
        ):
            write(painter, QPointF(area.left() - 4, y), text, Align.AlignRight | side)
        painter.setPen(theme().grid)
        painter.drawLine(area.topLeft(), area.topRight())
        painter.drawLine(area.bottomLeft(), area.bottomRight())

    def _title_point(self, area: QRectF) -> QPointF:
        return QPointF(area.left(), area.top() - self.area.top() / 2 + 1)


class CoyoteCurve(_Curve):
    field = "row"
    steps: ClassVar[dict[int, Place]] = {Key.Key_Left: Place(-1, 0), Key.Key_Right: Place(1, 0)}

    def __init__(self) -> None:
        super().__init__("Success against coyote time")

    def axis(self, sweep: Sweep) -> Sequence[int]:
        return sweep.coyotes_ms

    def draw(self, painter: QPainter, sweep: Sweep) -> None:
        self.draw_x_labels(painter, sweep.coyotes_ms, "Coyote")
        self._draw_success(painter, self.area, sweep.success[:, self.present.column])


class BufferCurve(_Curve):
    """Has the cost below the gain."""

    field = "column"
    steps: ClassVar[dict[int, Place]] = {Key.Key_Left: Place(0, -1), Key.Key_Right: Place(0, 1)}

    def __init__(self) -> None:
        super().__init__("Success and staleness against buffer")

    def axis(self, sweep: Sweep) -> Sequence[int]:
        return sweep.buffers_ms

    def draw(self, painter: QPainter, sweep: Sweep) -> None:
        area, row = self.area, self.present.row
        lower = (area.height() + area.top()) / 2
        self.draw_x_labels(painter, sweep.buffers_ms, "Buffer")
        self._draw_staleness(painter, area.adjusted(0, lower, 0, 0), sweep)
        self._draw_success(painter, area.adjusted(0, 0, 0, -lower), sweep.success[row])

    def _draw_staleness(self, painter: QPainter, area: QRectF, sweep: Sweep) -> None:
        mean, worst = sweep.mean_stale_ms[self.present.row], sweep.worst_stale_ms[self.present.row]
        high = max(ceil(worst.max() / 50), 1) * 50
        self._draw_scale(painter, area, "Staleness", "0 ms", f"{high} ms")
        x, y = area.right(), self._title_point(area).y()
        for text, values, style in (
            ("worst", worst, Qt.PenStyle.DotLine),
            ("mean", mean, Qt.PenStyle.SolidLine),
        ):
            write(painter, QPointF(x, y), text, Align.AlignRight | Align.AlignVCenter)
            x -= self.fontMetrics().horizontalAdvance(text) + 22
            _draw_line(painter, area, values / high, theme().special, style)
            painter.drawLine(QPointF(x, y), QPointF(x + 17, y))
            x -= 10


def _draw_line(
    painter: QPainter,
    area: QRectF,
    heights: Floats,
    colour: QColor,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> list[QPointF]:
    width = area.width() / len(heights)
    points = [
        QPointF(area.left() + (index + 0.5) * width, area.bottom() - height * area.height())
        for index, height in enumerate(heights.tolist())
    ]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 2, style))
    painter.drawPolyline(points)
    return points
