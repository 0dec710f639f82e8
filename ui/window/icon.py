"""The application's icon: a jump's arc from just past a ledge."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPainterPath, QPen, QPixmap

from ui.theme import DARK

_SIZE = 128


def icon() -> QIcon:
    picture = QPixmap(_SIZE, _SIZE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(DARK.window)
        painter.drawRoundedRect(picture.rect(), 24, 24)
        painter.fillRect(QRectF(12, 92, 36, 16), DARK.muted)
        painter.fillRect(QRectF(48, 92, 22, 16), DARK.forgiven)
        arc = QPainterPath(QPointF(62, 80))
        arc.quadTo(QPointF(72, 22), QPointF(98, 34))
        painter.strokePath(arc, QPen(DARK.warning, 9, c=Qt.PenCapStyle.RoundCap))
        painter.setBrush(DARK.accent)
        painter.drawRoundedRect(QRectF(88, 22, 26, 34), 6, 6)
    return QIcon(picture)
