"""How the level and the player look. Everything is drawn in tiles."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.playground import level
from core.playground.body import HALF_WIDTH, TALL, Pose
from ui.theme import faded, theme

_BEAM_TILES, _WALL_TILES = 4, 100


def draw_level(painter: QPainter) -> None:
    colours = theme()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.bad)
    for x in (0, level.WIDTH - 1):
        painter.fillRect(QRectF(x, -_WALL_TILES, 1, _WALL_TILES), colours.grid)
    for y, tiles in enumerate(level.TILES):
        for x, tile in enumerate(tiles):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, tile == level.HAZARD)
            if tile == level.SOLID:
                painter.fillRect(QRectF(x, y, 1, 1), colours.grid)
                if y and level.TILES[y - 1][x] != level.SOLID:
                    painter.fillRect(QRectF(x, y, 1, 0.12), colours.muted)
            elif tile == level.HAZARD:
                for left in (x, x + 0.5):
                    spike = (left, y + 1), (left + 0.25, y + 0.15), (left + 0.5, y + 1)
                    painter.drawPolygon([QPointF(*corner) for corner in spike])


def draw_player(painter: QPainter, feet: QPointF, facing: int, pose: int) -> None:
    colours = theme()
    colour = colours.bad if pose == Pose.HURT else colours.special if pose else colours.accent
    box = _box(feet)
    if pose == Pose.DASH:
        for step in (1, 2, 3):
            painter.fillRect(box.translated(-facing * step * 0.5, 0), faded(colour, 0.4 / step))
    if pose == Pose.SHOOT:
        beam = QRectF(feet.x(), box.center().y() - 0.06, facing * _BEAM_TILES, 0.12)
        painter.fillRect(beam.normalized(), colours.warning)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, 0.12, 0.12)
    painter.setBrush(colours.canvas)
    painter.drawEllipse(QPointF(feet.x() + facing * 0.14, box.top() + 0.26), 0.09, 0.09)


def draw_ghost(painter: QPainter, feet: QPointF) -> None:
    painter.setPen(line(theme().special))
    painter.setBrush(faded(theme().special, 0.25))
    painter.drawRoundedRect(_box(feet), 0.12, 0.12)


def line(colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """A pen one pixel wide, whatever the scale."""
    return QPen(colour, 0, style)


def _box(feet: QPointF) -> QRectF:
    return QRectF(feet.x() - HALF_WIDTH, feet.y() - TALL, 2 * HALF_WIDTH, TALL)
